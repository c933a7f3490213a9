import type { Sample, SampleScript } from '../../../features/samples/sample';
import type { Values } from '../../../kernel/forms/field';
import { starterSpell } from './starters/spell-lookup';

function saves(fortitude: number, reflex: number, will: number): Values {
  return { fortitude, reflex, will };
}

/** Its CMB and CMD follow from these. */
function build(
  creatureType: string,
  [strength, dexterity]: [number, number],
  baseAttack: number,
  flatFootedAc: number,
  perception: number,
): Values {
  return { creatureType, strength, dexterity, baseAttack, flatFootedAc, perception };
}

/** Adds a prepared caster, with this many copies of each spell. */
function addPrepared(
  script: SampleScript,
  name: string,
  values: Values,
  book: [Values, number][],
): void {
  script.add(
    name,
    values,
    book.map(([spell]) => spell),
  );
  const { spells } = script.world.sheet(script.id(name));
  const copies = spells.map(({ id, level }, index) => [id, level === 0 || (book[index]?.[1] ?? 0)]);
  script.act(name, 'Prepare spells', Object.fromEntries(copies) as Values);
}

function addParty(script: SampleScript): void {
  const side = 'party';
  addPrepared(
    script,
    'Sefa',
    {
      side,
      maxHp: 44,
      gold: 120,
      ...build('NG Medium humanoid (elf)', [10, 16], 3, 10, 6),
      xp: 49_500,
      speed: '30 ft.',
      melee: 'quarterstaff +3 (1d6)',
      ranged: 'light crossbow +6 (1d8/19-20)',
      gear: 'wand of magic missile (CL 3, 12 charges)',
      ac: 13,
      touchAc: 13,
      ...saves(4, 4, 6),
      constitution: 14,
      initiativeBonus: 6,
      spellcraft: 14,
      touchAttack: 5,
      classes: [{ class: 'wizard', level: 7, ability: 18, bonusSlots: true }],
    },
    [
      [starterSpell('Acid splash'), 1],
      [{ ...starterSpell('Alarm'), book: 'spellbook' }, 0],
      [starterSpell('Magic missile'), 3],
      [starterSpell('Shield'), 1],
      [starterSpell('Scorching ray'), 2],
      [starterSpell('Glitterdust'), 1],
      [starterSpell('Lightning bolt'), 2],
      [starterSpell('Fireball'), 1],
      [starterSpell('Haste'), 1],
      [starterSpell('Dispel magic'), 1],
      [starterSpell('Ice storm'), 1],
    ],
  );
  script.add('Brannoch', {
    side,
    maxHp: 61,
    characterLevel: 7,
    ...build('LN Medium humanoid (dwarf)', [18, 12], 7, 20, 4),
    xp: 49_500,
    speed: '20 ft.',
    melee: '+1 warhammer +13/+8 (1d8+7/x3)',
    ranged: 'throwing axe +8 (1d6+4)',
    gear: '2 potions of cure light wounds',
    ac: 21,
    touchAc: 11,
    armor: 8,
    shield: 2,
    ...saves(8, 3, 3),
    constitution: 16,
    initiativeBonus: 1,
  });
  addPrepared(
    script,
    'Mother Ysolde',
    {
      side,
      maxHp: 45,
      ...build('LG Medium humanoid (human)', [14, 10], 4, 18, 5),
      xp: 33_000,
      speed: '20 ft.',
      melee: 'mwk heavy mace +7 (1d8+2)',
      abilities: 'Channel positive energy (5/day, DC 15, 3d6)',
      ac: 18,
      armor: 6,
      shield: 2,
      ...saves(6, 2, 8),
      constitution: 13,
      spellcraft: 9,
      touchAttack: 4,
      classes: [{ class: 'cleric', level: 6, ability: 17, bonusSlots: true }],
    },
    [
      [starterSpell('Guidance'), 1],
      [starterSpell('Bless'), 2],
      [starterSpell('Cure light wounds'), 3],
      [starterSpell('Cure moderate wounds'), 2],
      [starterSpell('Hold person', 'cleric'), 2],
      [starterSpell('Dispel magic'), 1],
    ],
  );
  script.add(
    'Pim',
    {
      side,
      maxHp: 36,
      ...build('CG Small humanoid (halfling)', [10, 16], 4, 15, 10),
      xp: 33_000,
      finesse: true,
      speed: '20 ft.',
      melee: 'mwk rapier +9 (1d4/18-20)',
      ranged: 'shortbow +8 (1d4/x3)',
      abilities: 'Bardic performance (17 rounds/day, inspire courage +2)',
      ac: 17,
      touchAc: 13,
      armor: 4,
      ...saves(3, 8, 5),
      constitution: 12,
      initiativeBonus: 3,
      spellcraft: 8,
      classes: [{ class: 'bard', level: 6, ability: 17 }],
    },
    ['Daze', 'Cure light wounds', 'Glitterdust', 'Hold person', 'Haste'].map((name) =>
      starterSpell(name, 'bard'),
    ),
  );
}

function addFoes(script: SampleScript): void {
  script.add(
    'Vael',
    {
      maxHp: 52,
      cr: '5',
      ...build('NE Medium humanoid (human)', [10, 14], 3, 11, 3),
      speed: '30 ft.',
      melee: 'dagger +3 (1d4/19-20)',
      defences: 'resist electricity 10',
      gear: 'potion of cure moderate wounds, a silver bell clapper',
      ac: 13,
      touchAc: 13,
      ...saves(4, 4, 6),
      constitution: 14,
      initiativeBonus: 2,
      spellcraft: 10,
      touchAttack: 5,
      classes: [{ class: 'sorcerer', level: 6, ability: 18 }],
      notes: 'Wants the bell. Goes for the wizard first.',
    },
    [
      starterSpell('Ray of frost'),
      starterSpell('Magic missile'),
      starterSpell('Burning hands'),
      starterSpell('Mage armor'),
      starterSpell('False life'),
      starterSpell('Scorching ray'),
      starterSpell('Lightning bolt'),
      starterSpell('Slow'),
    ],
  );
  addPrepared(
    script,
    'The Sexton',
    {
      maxHp: 24,
      cr: '3',
      ...build('LE Medium humanoid (human)', [12, 12], 3, 14, 4),
      speed: '30 ft.',
      melee: 'spade +4 (1d8+1)',
      abilities: 'Channel negative energy (4/day, DC 13, 2d6)',
      ac: 15,
      armor: 4,
      ...saves(4, 2, 6),
      constitution: 12,
      spellcraft: 6,
      classes: [{ class: 'cleric', level: 4, ability: 16 }],
    },
    [
      [starterSpell('Bane'), 1],
      [starterSpell('Cure light wounds'), 2],
      [starterSpell('Summon monster II'), 2],
      [starterSpell('Hold person', 'cleric'), 1],
    ],
  );
  script.run({ type: 'addCombatants', from: 'Skeleton', values: { count: 2 } });
  script.add('Belfry Stalker', {
    hidden: true,
    maxHp: 27,
    cr: '3',
    hitDice: '5d8+5',
    ...build('CE Medium aberration', [14, 18], 3, 13, 9),
    finesse: true,
    speed: '30 ft.',
    melee: '2 claws +7 (1d6+2 plus grab)',
    defences: 'evasion',
    abilities: 'Sneak attack (+2d6)\nRend (2 claws, 1d6+3)',
    ac: 17,
    touchAc: 14,
    ...saves(3, 8, 2),
    initiativeBonus: 4,
    notes: 'Hangs among the ropes until someone stands alone.',
  });
}

/** The belfry's floor. Letters stand for those in `TOKENS`. */
const FLOOR = `
####################
#.....#......#....b#
#..Y..#......#.....#
#..................#
#.........B...2....#
#......S...1...V...#
#..................#
#...P..............#
#.....#......#..X..#
#.....#......#.....#
########....########`;
const TOKENS: Record<string, string> = {
  Y: 'Mother Ysolde',
  S: 'Sefa',
  P: 'Pim',
  B: 'Brannoch',
  V: 'Vael',
  X: 'The Sexton',
  1: 'Skeleton 1',
  2: 'Skeleton 2',
  b: 'Belfry Stalker',
};

export const sample: Sample = {
  name: 'The Drowned Belfry',
  guide: [
    'Vael is up, and Sefa has a counterspell ready. Press C, pick Lightning bolt, tick Sefa and cast it.',
    'Press Enter to identify it, and type 15 for the die. Counter with her own Lightning bolt.',
    'Type 20 on the d100 and a feedback loop forms, right through a skeleton. M shows the map, and P opens the players’ window.',
    'Press N round to Sefa. On the way the Sexton’s summons lands: pick what it brings. Each duellist’s turn pushes the orb, and hitting one (D) can push it too.',
  ],
  play(script) {
    script.run({
      type: 'renameEncounter',
      id: script.world.campaign.encounterId,
      name: 'Under the great bell',
    });
    addParty(script);
    addFoes(script);
    script.drawMap(FLOOR, TOKENS);
    script.cast('Vael', 'Mage armor', ['Vael']);
    script.start({
      'Mother Ysolde': 21,
      'The Sexton': 19,
      Sefa: 17,
      Vael: 15,
      Brannoch: 12,
      'Skeleton 1': 9,
      'Skeleton 2': 9,
      Pim: 7,
      'Belfry Stalker': 4,
    });
    script.cast('Mother Ysolde', 'Bless', ['Brannoch', 'Pim']);
    script.next(4);
    script.hurt(7, 'The Sexton');
    script.next();
    script.hurt(5, 'Brannoch');
    script.next(2);
    script.run({
      type: 'addEffect',
      ids: script.ids('Skeleton 2'),
      values: { name: 'Prone', length: 2 },
    });
    script.next(3);
    script.cast('The Sexton', 'Summon monster II');
    script.next();
    script.act('Sefa', 'Ready a counterspell', { opponent: script.id('Vael') });
    script.next();
  },
};
