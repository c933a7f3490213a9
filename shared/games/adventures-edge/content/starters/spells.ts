import type { Values } from '../../../../kernel/forms/field';
import type { Bonus } from '../../../../kernel/model/effect';
import type { SpellValues } from '../../sheet/sheet';

function spell(
  name: string,
  level: number,
  delivery: SpellValues['delivery'],
  summary: string,
  more: Partial<SpellValues>,
): Values {
  return { name, level, delivery, summary: `Example. ${summary}`, ...more };
}

function bonus(stat: string, value: number, type = 'untyped'): Bonus {
  return { stat, value, type };
}

// prettier-ignore
export const SPELLS = {
  cinder: spell('Cinder Dart', 1, 'directed', 'A coal flicked hard', { amount: '1d6' }),
  knit: spell('Knit', 1, 'touch', 'Draws a cut shut', { amount: '1d6+1', amountKind: 'healing' }),
  flinch: spell('Flinch Ward', 1, 'self', 'A reflex of hard air', { instant: true, length: 1, bonuses: [bonus('defense', 3, 'shield')] }),
  cuff: spell('Ghost Cuff', 1, 'directed', 'A slap from nobody', { feet: 30, amount: '1d8', amountKind: 'nonlethal' }),
  penny: spell('Found Penny', 1, 'touch', 'Small things go right', { length: 1, unit: 'hours', bonuses: [bonus('luck', 2)] }),
  fingers: spell('Butter Fingers', 1, 'indirect', 'Whatever is held slips out', { feet: 30, length: 1, condition: 'disarmed', lowMagic: false, list: 'Hedge Tricks' }),
  hush: spell('Hush', 2, 'indirect', 'Steals a voice', { length: 3, condition: 'silenced', scalable: true }),
  grasp: spell('Rimed Grasp', 2, 'touch', 'A hand as cold as a well', { amount: '2d6' }),
  mire: spell('Sudden Mire', 2, 'indirect', 'The ground turns to porridge', { feet: 60, shape: 'burst', across: 10, length: 1, unit: 'minutes', condition: 'bad footing', needsSight: false, list: 'Hedge Tricks' }),
  heart: spell('Second Heart', 2, 'self', 'A spare pulse takes the first blows', { amount: '2d6', amountKind: 'temporary', length: 10, unit: 'minutes' }),
  gust: spell('Ram of Wind', 2, 'directed', 'Bowls a foe over', { feet: 40, amount: '1d6', length: 1, condition: 'prone' }),
  slate: spell('Slate Skin', 3, 'self', 'Skin layers over with stone', { length: 10, bonuses: [bonus('defense', 4, 'armor')] }),
  unpick: spell('Unpick', 3, 'indirect', 'Pulls a spell apart', { interaction: 'dispel' }),
  briars: spell('Briar Snare', 3, 'indirect', 'Thorns close on the ankles', { length: 4, condition: 'grappled', scalable: true }),
  soot: spell('Soot in the Eyes', 3, 'directed', 'A puff of clinging black', { feet: 20, shape: 'cone', across: 20, length: 3, condition: 'blinded', list: 'Hedge Tricks' }),
  drum: spell('War Drum', 3, 'touch', 'A beat that the arm keeps time to', { length: 6, bonuses: [bonus('attack', 2), bonus('initiative', 2)] }),
  toll: spell('Skull Toll', 4, 'indirect', 'A bell rung inside the head', { length: 1, condition: 'stunned' }),
  rethread: spell('Rethread', 4, 'indirect', 'Bends a standing spell to a new end', { interaction: 'alter' }),
  pond: spell('Still Pond', 4, 'self', 'Nothing ripples the mind', { length: 1, unit: 'minutes', bonuses: [bonus('discipline', 4), bonus('edge', 1)] }),
  lance: spell('Storm Lance', 5, 'directed', 'A spear of white lightning', { amount: '5d6' }),
  scars: spell('Old Scars', 5, 'touch', 'Every healed hurt aches anew', { amount: '3d6', length: 2, unit: 'days', condition: 'wounded', list: 'Grave Lore' }),
  pyre: spell('Walking Pyre', 6, 'directed', 'A pillar of fire that hunts', { amount: '6d6' }),
  winter: spell('Winter Sleep', 6, 'indirect', 'A foe curls up like a dormouse', { feet: 60, length: 8, unit: 'hours', condition: 'unconscious', list: 'Grave Lore' }),
  snuff: spell('Snuff the Wick', 7, 'touch', 'A life pinched out', { condition: 'dead', list: 'Grave Lore' }),

  nettle: spell('Nettle Kiss', 1, 'touch', 'A sting that spoils the aim', { amount: '1d4', length: 2, bonuses: [bonus('attack', -1)], list: 'Hedge Tricks' }),
  hare: spell('Ears of the Hare', 1, 'self', 'Quicker off the mark when a fight begins', { length: 10, unit: 'minutes', bonuses: [bonus('initiative', 3)], list: 'Hedge Tricks' }),
  magpie: spell('One Magpie', 2, 'indirect', 'A foe’s luck turns sour', { feet: 60, length: 10, unit: 'minutes', bonuses: [bonus('luck', -4)], list: 'Hedge Tricks' }),
  stitch: spell('Field Stitch', 2, 'touch', 'Closes a gash in a hurry', { amount: '2d6+2', amountKind: 'healing', list: 'Hearth Lore' }),
  gnats: spell('Gnats in the Ear', 3, 'indirect', 'A whine that makes it hard to concentrate', { feet: 60, shape: 'spread', across: 15, length: 6, bonuses: [bonus('discipline', -4)], scalable: true, list: 'Hedge Tricks' }),
  flail: spell('Threshing Flail', 3, 'directed', 'A beating that bruises and does not kill', { feet: 40, amount: '3d8', amountKind: 'nonlethal' }),
  shutter: spell('Iron Shutter', 4, 'self', 'A plate slams down in front of a blow', { instant: true, length: 1, bonuses: [bonus('defense', 6, 'shield')], list: 'Forge Lore' }),
  tongs: spell('Hot Tongs', 4, 'directed', 'Sears the hand, which lets go of its focus', { feet: 40, amount: '3d6', length: 2, condition: 'disarmed', list: 'Forge Lore' }),
  bread: spell('Bread and Salt', 4, 'touch', 'A welcome that mends', { amount: '4d6+4', amountKind: 'healing', list: 'Hearth Lore' }),
  rust: spell('Creeping Rust', 5, 'indirect', 'A foe’s guard flakes away', { feet: 60, length: 6, bonuses: [bonus('defense', -4)], scalable: true, list: 'Forge Lore' }),
  quilt: spell('Patchwork Quilt', 5, 'touch', 'Padding that takes the first blows', { amount: '5d6', amountKind: 'temporary', length: 1, unit: 'hours', list: 'Hearth Lore' }),
  shears: spell('Pinking Shears', 6, 'indirect', 'Cuts through a stronger spell', { interaction: 'dispel' }),
  temper: spell('Temper the Steel', 6, 'touch', 'Hardens a friend for attack and defence', { length: 1, unit: 'minutes', bonuses: [bonus('attack', 3), bonus('defense', 3, 'armor')], list: 'Forge Lore' }),
  anvil: spell('Falling Anvil', 7, 'directed', 'Flattens whoever is under it', { feet: 60, amount: '7d6', length: 1, condition: 'prone', list: 'Forge Lore' }),
  home: spell('Homecoming', 7, 'touch', 'A long convalescence in one breath', { amount: '7d6+7', amountKind: 'healing', list: 'Hearth Lore' }),
  shroud: spell('Measured for a Shroud', 7, 'indirect', 'Dread drags at every roll', { length: 10, bonuses: [bonus('edge', -2)], scalable: true, list: 'Grave Lore' }),
  slag: spell('River of Slag', 8, 'directed', 'Burns, then sets around the feet', { feet: 60, shape: 'line', across: 60, amount: '8d6', length: 3, condition: 'bad footing', list: 'Forge Lore' }),
  hindsight: spell('Borrowed Hindsight', 8, 'self', 'Every move feels like a second try', { length: 10, bonuses: [bonus('edge', 2)] }),
  barrow: spell('Barrow Weight', 8, 'indirect', 'The mind is pinned under cold earth', { feet: 60, amount: '4d6', length: 3, condition: 'stunned', needsSight: false, list: 'Grave Lore' }),
  loom: spell('Break the Loom', 9, 'indirect', 'Tears down even a master’s spell', { interaction: 'dispel' }),
  keep: spell('Walking Keep', 9, 'self', 'Walls that go where the caster goes', { amount: '8d6', amountKind: 'temporary', length: 10, unit: 'minutes', bonuses: [bonus('defense', 8, 'armor')], list: 'Forge Lore' }),
  noon: spell('Splinter of Noon', 10, 'directed', 'A sliver of the sun that burns and blinds', { amount: '10d6', length: 5, condition: 'blinded' }),
  rekindle: spell('Rekindle the Hearth', 10, 'touch', 'Mends the worst hurts, and steadies the nerve', { amount: '10d6+10', amountKind: 'healing', length: 1, unit: 'hours', bonuses: [bonus('discipline', 4)], list: 'Hearth Lore' }),
};
