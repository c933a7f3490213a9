import type { Values } from '../../../../kernel/forms/field';
import type { Bonus } from '../../../../kernel/model/effect';
import type { SpellValues } from '../../sheet/sheet';

function spell(
  name: string,
  level: number,
  kind: SpellValues['kind'],
  summary: string,
  more: Partial<SpellValues>,
): Values {
  return { name, level, kind, summary: `Example. ${summary}`, ...more };
}

function bonus(stat: string, value: number, type = 'untyped'): Bonus {
  return { stat, value, type };
}

// prettier-ignore
export const SPELLS = {
  spark: spell('Spark Needle', 2, 'elemental', 'A stinging arc', { element: 'lightning', table: 'Shock bolt', list: 'Storm Craft' }),
  jet: spell('Millrace', 4, 'elemental', 'A jet that could turn a wheel', { element: 'water', list: 'Storm Craft' }),
  breath: spell('Cellar Breath', 5, 'elemental', 'Air cold enough to crack teeth', { element: 'cold', list: 'Winter Craft', realm: 'essence' }),
  ember: spell('Ember Spear', 6, 'elemental', 'A shaft of fire', { element: 'fire', list: 'Kiln Craft' }),
  rime: spell('Rime Spike', 7, 'elemental', 'A spike of black ice', { element: 'ice', list: 'Winter Craft' }),
  shard: spell('Shard of Nothing', 9, 'elemental', 'A splinter of raw magic', { element: 'other', realm: 'arcane' }),

  trip: spell('Rucked Earth', 1, 'base', 'The floor is tugged like a rug', { length: 1, condition: 'prone' }),
  ache: spell('Splitting Ache', 2, 'base', 'Pain that leaves no mark', { amount: '2d10', amountKind: 'nonlethal', realm: 'mentalism' }),
  tongue: spell('Leaden Tongue', 3, 'base', 'Words will not come', { length: 1, perLevel: true, condition: 'silenced', realm: 'mentalism', list: 'Quiet Ways' }),
  slumber: spell('Heavy Lids', 4, 'base', 'Sleep comes down', { length: 1, perLevel: true, condition: 'unconscious', list: 'Quiet Ways' }),
  rebuke: spell('Rebuke', 5, 'base', 'A word that staggers', { length: 2, condition: 'stunned', realm: 'channeling' }),
  cords: spell('Unseen Cords', 6, 'base', 'Wrists are drawn together', { length: 1, unit: 'minutes', condition: 'bound', realm: 'essence' }),
  feint: spell('Phantom Volley', 7, 'base', 'A foe spends the round fending off nothing', { length: 1, condition: 'parrying', realm: 'mentalism' }),
  blight: spell('Slow Blight', 8, 'base', 'A wasting that lingers', { amount: '3d10', length: 3, unit: 'days', bonuses: [bonus('actions', -15)], realm: 'channeling' }),
  knell: spell('Last Knell', 20, 'base', 'The soul is called away', { condition: 'dead', realm: 'channeling' }),

  lantern: spell('Lantern Flash', 1, 'utility', 'The staff lights the hall', { item: 'The staff Murmur', length: 10, unit: 'minutes' }),
  calm: spell('Inner Cloister', 2, 'utility', 'A quiet room inside the head', { self: true, length: 8, unit: 'hours', bonuses: [bonus('meditation', 25), bonus('resistance', 10)], realm: 'mentalism' }),
  turnBlade: spell('Turn the Blade', 3, 'utility', 'A blow slides aside', { self: true, instantaneous: true, length: 1, bonuses: [bonus('defense', 50)] }),
  mend: spell('Close the Wound', 3, 'utility', 'Flesh knits', { amount: '3d10', amountKind: 'healing', realm: 'channeling' }),
  disc: spell('Hovering Buckler', 3, 'utility', 'A disc of air that sees blows coming', { self: true, length: 1, unit: 'minutes', perLevel: true, bonuses: [bonus('defense', 20, 'shield'), bonus('initiative', 5)] }),
  oak: spell('Heart of Oak', 4, 'utility', 'Bark outside and sap within', { amount: '2d10', amountKind: 'temporary', length: 10, unit: 'minutes', bonuses: [bonus('defense', 10, 'armor')], realm: 'channeling' }),
  quicken: spell('Quicken', 5, 'utility', 'The world slows down', { length: 3, condition: 'hasted' }),
};
