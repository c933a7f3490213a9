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
  mire: spell('Sudden Mire', 2, 'indirect', 'The ground turns to porridge', { feet: 60, length: 1, unit: 'minutes', condition: 'bad footing', needsSight: false, list: 'Hedge Tricks' }),
  heart: spell('Second Heart', 2, 'self', 'A spare pulse takes the first blows', { amount: '2d6', amountKind: 'temporary', length: 10, unit: 'minutes' }),
  gust: spell('Ram of Wind', 2, 'directed', 'Bowls a foe over', { feet: 40, amount: '1d6', length: 1, condition: 'prone' }),
  slate: spell('Slate Skin', 3, 'self', 'Skin layers over with stone', { length: 10, bonuses: [bonus('defense', 4, 'armor')] }),
  unpick: spell('Unpick', 3, 'indirect', 'Pulls a spell apart', { interaction: 'dispel' }),
  briars: spell('Briar Snare', 3, 'indirect', 'Thorns close on the ankles', { length: 4, condition: 'grappled', scalable: true }),
  soot: spell('Soot in the Eyes', 3, 'directed', 'A puff of clinging black', { feet: 20, length: 3, condition: 'blinded', list: 'Hedge Tricks' }),
  drum: spell('War Drum', 3, 'touch', 'A beat that the arm keeps time to', { length: 6, bonuses: [bonus('attack', 2), bonus('initiative', 2)] }),
  toll: spell('Skull Toll', 4, 'indirect', 'A bell rung inside the head', { length: 1, condition: 'stunned' }),
  rethread: spell('Rethread', 4, 'indirect', 'Bends a standing spell to a new end', { interaction: 'alter' }),
  pond: spell('Still Pond', 4, 'self', 'Nothing ripples the mind', { length: 1, unit: 'minutes', bonuses: [bonus('discipline', 4), bonus('edge', 1)] }),
  lance: spell('Storm Lance', 5, 'directed', 'A spear of white lightning', { amount: '5d6' }),
  scars: spell('Old Scars', 5, 'touch', 'Every healed hurt aches anew', { amount: '3d6', length: 2, unit: 'days', condition: 'wounded', list: 'Grave Lore' }),
  pyre: spell('Walking Pyre', 6, 'directed', 'A pillar of fire that hunts', { amount: '6d6' }),
  winter: spell('Winter Sleep', 6, 'indirect', 'A foe curls up like a dormouse', { feet: 60, length: 8, unit: 'hours', condition: 'unconscious', list: 'Grave Lore' }),
  snuff: spell('Snuff the Wick', 7, 'touch', 'A life pinched out', { condition: 'dead', list: 'Grave Lore' }),
};
