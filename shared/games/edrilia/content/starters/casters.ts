import type { Entry } from '../../../../kernel/model/entry';
import { caster } from './creature-rows';

// Name, CR, squares, Constitution, [hp, dice], [AC, touch, armor, shield], initiative, [saves].
// prettier-ignore
export const CASTERS: Entry[] = [
  caster(['Cautious Mage', '1/2', 1, 14, [9, '1d6+3'], [15, 11, 4, 0], 5, [2, 1, 3],
    'An apprentice with one good burst of flame.', 'Melee quarterstaff +0 (1d6)'], {
    touchAttack: 1, spellcraft: 7,
    trained: ['wizard', 1, 17, 'burning hands, mage armor, bleed, detect magic, resistance'],
  }),
  caster(['Battle Mage', '2', 1, 12, [19, '3d6+6'], [16, 12, 4, 0], 2, [2, 3, 3],
    'An elf who mixes rays with a rapier.', 'Melee rapier +3 (1d6)',
    'Ranged longbow +4 (1d8+1)'], {
    touchAttack: 3, spellcraft: 9,
    trained: ['wizard', 3, 17, `
      mirror image, scorching ray, magic missile, shield, shocking grasp, daze, detect magic,
      light, resistance`],
  }),
  caster(['Thunder Wizard', '6', 1, 12, [37, '7d6+10'], [19, 15, 4, 0], 7, [5, 7, 10],
    'A halfling evoker, fond of noise and lightning.',
    'Melee dagger +2 (1d3-2) or quarterstaff +2 (1d4-2)', 'Ranged dagger +7 (1d3-2)'], {
    touchAttack: 7, spellcraft: 13,
    trained: ['wizard', 7, 16, `
      black tentacles, shout, lightning bolt, protection from energy, shocking grasp,
      mirror image, scorching ray, color spray, expeditious retreat, mage armor, dancing lights,
      flare`],
  }),
  caster(['Grand Necromancer', '17', 1, 18, [170, '18d6+105'], [23, 16, 4, 0], 5, [14, 11, 17],
    'An archmage with a death spell for every occasion.', 'Melee silver dagger +9/+4 (1d4-1)'], {
    touchAttack: 10, spellcraft: 29,
    trained: ['wizard', 18, 26, `
      energy drain, time stop, wail of the banshee, horrid wilting, mind blank, finger of death,
      fireball, spell turning, waves of exhaustion, chain lightning, disintegrate,
      vampiric touch, cloudkill, magic missile, scorching ray, teleport, wall of force,
      waves of fatigue, bestow curse, dimension door, fire shield, ray of enfeeblement,
      dispel magic, fly, blindness/deafness, false life, glitterdust, resist energy,
      see invisibility, cause fear, expeditious retreat, grease, mage armor, obscuring mist,
      bleed, detect magic`],
  }),
  caster(['Storm Sorcerer', '5', 1, 12, [35, '6d6+12'], [18, 14, 4, 0], 6, [4, 5, 7],
    'An elf who opens with lightning from far off.', 'Melee spear +2 (1d8-1)',
    'Ranged longbow +6 (1d8)'], {
    touchAttack: 5, spellcraft: 10,
    trained: ['sorcerer', 6, 16, `
      lightning bolt, scorching ray, burning hands, mage armor, magic missile, obscuring mist,
      shocking grasp, acid splash, dancing lights, detect magic, light, ray of frost`],
  }),
  caster(['War Priest', '1', 1, 15, [21, '2d8+9'], [15, 10, 5, 0], 0, [5, 0, 6],
    'A dwarf who prays briefly and then draws a greatsword.', 'Melee greatsword +4 (2d6+4)',
    'Ranged light crossbow +1 (1d8)',
    'Special channel negative energy (1d6), Will DC 11 half, 3 a day'], {
    touchAttack: 1,
    trained: ['cleric', 2, 16, 'bane, magic weapon, true strike, bleed, detect magic'],
  }),
  caster(['Fire Cleric', '10', 1, 12, [75, '11d8+22'], [20, 9, 7, 3], 3, [9, 5, 13],
    'A high priest who answers most things with flame.', 'Melee heavy mace +10/+5 (1d8+1)',
    'Ranged light crossbow +8 (1d8)',
    'Special channel negative energy (6d6), Will DC 19 half, 7 a day'], {
    touchAttack: 7, spellcraft: 8,
    trained: ['cleric', 11, 21, `
      blade barrier, flame strike, spell resistance, cure serious wounds, dismissal,
      freedom of movement, wall of fire, fireball, searing light, cure moderate wounds,
      hold person, resist energy, silence, bless, burning hands, command, cure light wounds,
      magic weapon, bleed, detect magic, guidance`],
  }),
  caster(['Cavern Defender', '4', 1, 13, [31, '5d8+5'], [20, 13, 5, 2], 2, [6, 6, 9],
    'A druid of the deep places, who hardens before a fight.',
    'Melee quarterstaff +2 (1d6-1) or sickle +2 (1d6-1)', 'Ranged sling +6 (1d4-1)'], {
    touchAttack: 5, spellcraft: 7,
    trained: ['druid', 5, 18, `
      barkskin, bear's endurance, cure light wounds, obscuring mist, guidance, light`],
  }),
  caster(['Court Poet', '4', 1, 12, [31, '5d8+5'], [12, 11, 1, 0], 0, [4, 4, 5],
    'A bard and spy, quicker to charm than to stab.', 'Melee dagger +3 (1d4-1)',
    'Ranged dagger +4 (1d4-1)'], {
    touchAttack: 3, spellcraft: 10,
    trained: ['bard', 5, 18, `
      detect thoughts, invisibility, alarm, charm person, detect magic, light, resistance`],
  }),
  caster(['Drow Noble', '3', 1, 12, [20, '3d8+3'], [21, 13, 6, 2], 3, [4, 4, 6],
    'A priest who fights from inside the dark.', 'Melee rapier +4 (1d6+1)',
    'Ranged hand crossbow +5 (1d4 plus poison)',
    'Special channel negative energy (2d6), Will DC 12 half, 4 a day', 'Defence SR 14'], {
    touchAttack: 5, spellcraft: 6,
    innate: [3, 12, `
      detect magic, dancing lights, deeper darkness, faerie fire, divine favor ×1,
      dispel magic ×1, suggestion ×1`],
    trained: ['cleric', 3, 17, `
      hold person, silence, bless, cause fear, cure light wounds, bleed, resistance`],
  }),
  caster(['Drider', '7', 2, 18, [76, '9d8+36'], [20, 12, 0, 0], 2, [7, 5, 9],
    'Half drow and half spider, with webs and lightning.',
    'Melee heavy mace +9/+4 (1d8+3), bite +3 (1d4+1 plus poison)',
    'Ranged longbow +8/+3 (1d8+2)', 'Special web +7, DC 18', 'Defence SR 18'], {
    touchAttack: 7, spellcraft: 14,
    innate: [9, 16, `
      detect magic, dancing lights, darkness, faerie fire, deeper darkness ×1, dispel magic ×1,
      suggestion ×1`],
    trained: ['sorcerer', 6, 16, `
      lightning bolt, invisibility, web, mage armor, magic missile, ray of enfeeblement, bleed,
      daze, ray of frost, resistance`],
  }),
  caster(['Dryad', '3', 1, 13, [27, '6d6+6'], [17, 14, 0, 0], 4, [5, 9, 7],
    'Guards her tree with roots, charms and sleep.', 'Melee dagger +7 (1d4)',
    'Ranged longbow +8 (1d8)', 'Defence DR 5/cold iron'], {
    touchAttack: 7,
    innate: [6, 18, 'entangle, charm person ×3, deep slumber ×3, suggestion ×1'],
  }),
  caster(['Dark Naga', '8', 2, 18, [85, '10d8+40'], [22, 15, 0, 0], 5, [7, 10, 9],
    'A serpent sorcerer with a drowsy sting.',
    'Melee bite +8 (1d4+2), sting +8 (2d4+2 plus poison)'], {
    touchAttack: 11, spellcraft: 12,
    trained: ['sorcerer', 7, 17, `
      displacement, lightning bolt, cat's grace, invisibility, scorching ray,
      expeditious retreat, magic missile, ray of enfeeblement, shield, daze, detect magic,
      light, ray of frost`],
  }),
  caster(['Ogre Mage', '8', 2, 23, [92, '8d10+48'], [21, 12, 4, 0], 7, [12, 5, 10],
    'Flies in unseen, and opens with frost.', 'Melee greatsword +14/+9 (3d6+10)',
    'Ranged longbow +10 (2d6+7)', 'Defence SR 19, regeneration 5 (fire or acid)'], {
    touchAttack: 10, spellcraft: 13,
    innate: [9, 17, `
      fly, darkness, invisibility, charm monster ×1, cone of cold ×1, gaseous form ×1,
      deep slumber ×1`],
  }),
  caster(['Rakshasa', '10', 1, 22, [115, '10d10+60'], [25, 16, 0, 0], 9, [9, 12, 8],
    'A beast-headed schemer that few blades or spells can touch.',
    'Melee kukri +16/+11 (1d4+4), claw +10 (1d4+1), bite +10 (1d6+1)',
    'Defence DR 15/good and piercing, SR 25'], {
    touchAttack: 15,
    trained: ['sorcerer', 7, 17, `
      lightning bolt, suggestion, acid arrow, invisibility, charm person, mage armor,
      magic missile, shield, dancing lights, detect magic`],
  }),
  caster(['Efreeti', '8', 2, 18, [95, '10d10+40'], [21, 13, 0, 0], 7, [7, 10, 9],
    'A proud genie of fire.',
    'Melee 2 slams +15 (1d8+6 plus 1d6 fire) or falchion +16/+11 (2d6+9)'], {
    touchAttack: 12, spellcraft: 14,
    innate: [11, 15, `
      detect magic, scorching ray, invisibility ×3, wall of fire ×3, gaseous form ×1`],
  }),
  caster(['Imp', '2', 1, 10, [16, '3d10'], [17, 16, 0, 0], 3, [1, 6, 4],
    'A tiny devil that whispers from hiding.', 'Melee sting +8 (1d4 plus poison)',
    'Defence DR 5/good or silver, fast healing 2'], {
    touchAttack: 8, spellcraft: 7,
    innate: [6, 14, 'detect magic, invisibility, suggestion ×1'],
  }),
  caster(['Erinyes', '8', 1, 21, [94, '9d10+45'], [23, 17, 0, 0], 6, [11, 12, 7],
    'A winged devil who shoots from high above.', 'Melee longsword +15/+10 (1d8+8)',
    'Ranged flaming longbow +14/+14/+9 (1d8+6 plus 1d6 fire) or rope +15 touch (entangle)',
    'Defence DR 5/good, SR 19'], {
    touchAttack: 15,
    innate: [12, 21, 'true seeing, fear, greater teleport, unholy blight'],
  }),
  caster(['Dretch', '2', 1, 14, [18, '2d10+7'], [14, 11, 0, 0], 0, [5, 0, 3],
    'The least of demons, and the worst smelling.', 'Melee 2 claws +4 (1d4+1), bite +4 (1d4+1)',
    'Defence DR 5/cold iron or good'], {
    touchAttack: 3,
    innate: [2, 11, 'cause fear ×1, stinking cloud ×1'],
  }),
  caster(['Succubus', '7', 1, 20, [84, '8d10+40'], [20, 13, 0, 0], 3, [7, 9, 10],
    'Turns the party against itself.', 'Melee 2 claws +11 (1d6+1)',
    'Defence DR 10/cold iron or good, SR 18'], {
    touchAttack: 11,
    innate: [12, 27, `
      charm monster, detect thoughts, suggestion, greater teleport, vampiric touch,
      dominate person ×1`],
  }),
  caster(['Vrock', '9', 2, 25, [112, '9d10+63'], [22, 11, 0, 0], 6, [13, 10, 6],
    'A vulture demon that screeches and sheds spores.',
    'Melee 2 claws +13 (2d6+5), bite +13 (1d8+5), 2 talons +13 (1d6+5)',
    'Defence DR 10/good, SR 20'], {
    touchAttack: 10, spellcraft: 14,
    innate: [12, 16, 'greater teleport, telekinesis, heroism ×1, mirror image ×1'],
  }),
  caster(['Balor', '20', 2, 36, [370, '20d10+260'], [36, 20, 0, 0], 11, [29, 17, 25],
    'A burning lord of demons, which explodes when slain.',
    'Melee vorpal longsword +31/+26/+21/+16 (2d6+13)',
    'Melee vorpal whip +30/+25/+20 (1d4+7 plus 1d6 fire and entangle)',
    'Defence DR 15/cold iron and good, SR 31'], {
    touchAttack: 26,
    innate: [20, 27, `
      true seeing, unholy aura, dominate monster, greater dispel magic, greater teleport,
      power word stun, telekinesis, fire storm ×1, implosion ×1`],
  }),
  caster(['Vampire', '9', 1, 'undead', [102, '8d6+72'], [23, 17, 0, 0], 8, [13, 11, 12],
    'A sorcerer who drains levels and bends wills.', 'Melee slam +8 (1d4+4 plus energy drain)',
    'Special energy drain, 2 levels, DC 22; dominate, Will DC 22',
    'Defence DR 10/magic and silver, fast healing 5'], {
    touchAttack: 8, spellcraft: 13,
    trained: ['sorcerer', 8, 26, `
      greater invisibility, dispel magic, fireball, vampiric touch, false life, invisibility,
      scorching ray, web, burning hands, chill touch, expeditious retreat, mage armor,
      magic missile, acid splash, detect magic, light`],
  }),
  caster(['Lich', '12', 1, 'undead', [111, '11d6+70'], [23, 14, 4, 0], 2, [6, 7, 11],
    'A dead wizard who returns until the phylactery is broken.',
    'Melee touch +5 (1d8+5 plus paralyzing touch)', 'Special paralysis, Fortitude DC 18',
    'Defence DR 15/bludgeoning and magic'], {
    touchAttack: 7, spellcraft: 20,
    trained: ['wizard', 11, 22, `
      circle of death, globe of invulnerability, fireball, cloudkill, cone of cold,
      magic missile, waves of fatigue, dimension door, enervation, fire shield, wall of ice,
      dispel magic, suggestion, vampiric touch, darkness, mage armor, false life, scorching ray,
      see invisibility, ray of enfeeblement, shield, bleed, detect magic, ray of frost`],
  }),
  caster(['Adult Red Dragon', '14', 3, 23, [212, '17d12+102'], [29, 8, 0, 0], 4, [16, 10, 15],
    'Breathes first, then lands among the survivors.',
    'Melee bite +25 (2d8+15), 2 claws +25 (2d6+10), 2 wings +23 (1d8+5), tail slap +23 (2d6+15)',
    'Breath 50-ft cone (12d10 fire), Reflex DC 24 half, every 1d4 rounds',
    'Defence DR 5/magic, SR 25'], {
    touchAttack: 15, spellcraft: 23,
    innate: [17, 16, 'detect magic, suggestion'],
    trained: ['sorcerer', 7, 16, `
      dispel magic, haste, invisibility, resist energy, see invisibility, alarm, grease,
      magic missile, shield, true strike, light`],
  }),
];
