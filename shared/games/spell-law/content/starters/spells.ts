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
  breath: spell('Cellar Breath', 5, 'elemental', 'Air cold enough to crack teeth', { element: 'cold', shape: 'cone', across: 20, list: 'Winter Craft', realm: 'essence' }),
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

  hail: spell('Fistful of Hail', 3, 'elemental', 'Ice that adds its own bruises to a hit', { element: 'ice', amount: '1d10', list: 'Winter Craft' }),
  breaker: spell('Ninth Wave', 10, 'elemental', 'A hit also knocks the target down', { element: 'water', shape: 'line', across: 60, amount: '2d10', length: 1, condition: 'prone', list: 'Storm Craft', realm: 'essence' }),
  numb: spell('Marrow Frost', 12, 'elemental', 'A hit leaves the limbs numb', { element: 'cold', amount: '2d10', length: 6, bonuses: [bonus('actions', -20)], list: 'Winter Craft' }),
  kiln: spell('Open the Kiln', 15, 'elemental', 'White heat that adds its own burns to a hit', { element: 'fire', shape: 'burst', across: 10, amount: '5d10', list: 'Kiln Craft', realm: 'essence' }),
  steeple: spell('Steeple Splitter', 20, 'elemental', 'A hit also stuns', { element: 'lightning', amount: '6d10', length: 2, condition: 'stunned', list: 'Storm Craft' }),

  doubt: spell('Seed of Doubt', 1, 'base', 'A foe fumbles at everything', { length: 1, perLevel: true, bonuses: [bonus('actions', -5)], realm: 'mentalism', list: 'Quiet Ways' }),
  mark: spell('Mark the Quarry', 4, 'base', 'A foe is easier to hit', { length: 1, perLevel: true, bonuses: [bonus('defense', -15)], realm: 'channeling' }),
  unbar: spell('Unbar the Gate', 8, 'base', 'Later spells are harder to resist', { length: 1, unit: 'minutes', bonuses: [bonus('resistance', -25)], realm: 'arcane' }),
  fret: spell('Restless Nights', 9, 'base', 'Meditation will not come', { length: 7, unit: 'days', bonuses: [bonus('meditation', -50)], realm: 'mentalism', list: 'Quiet Ways' }),
  din: spell('Din Within', 11, 'base', 'A roar in the skull that stuns', { shape: 'spread', across: 20, amount: '4d10', amountKind: 'nonlethal', length: 3, condition: 'stunned', realm: 'mentalism' }),
  shackles: spell('Glass Shackles', 13, 'base', 'Hands are locked, and the guard is down', { length: 1, perLevel: true, condition: 'bound', bonuses: [bonus('defense', -30)], realm: 'essence' }),
  vow: spell('Unwilling Vow', 16, 'base', 'A silence that lasts for days', { length: 3, unit: 'days', condition: 'silenced', realm: 'channeling' }),
  unravel: spell('Fray the Flesh', 18, 'base', 'Raw magic pulls a body apart', { amount: '10d10', realm: 'arcane' }),
  century: spell('Thorn-hedge Sleep', 25, 'base', 'A day of sleep for each level', { length: 1, unit: 'days', perLevel: true, condition: 'unconscious', realm: 'mentalism', list: 'Quiet Ways' }),

  dock: spell('Dock Leaf', 1, 'utility', 'Soothes a small hurt', { amount: '1d10', amountKind: 'healing', realm: 'channeling', list: 'Mending Ways' }),
  steady: spell('Steady Hand', 2, 'utility', 'Everything comes a little easier', { length: 1, perLevel: true, bonuses: [bonus('actions', 5)], realm: 'mentalism' }),
  rowan: spell('Rowan Charm', 6, 'utility', 'Helps a friend to resist spells', { length: 1, unit: 'minutes', perLevel: true, bonuses: [bonus('resistance', 15)], realm: 'channeling' }),
  clench: spell('Clench the Mind', 7, 'utility', 'A moment’s guard against a spell', { self: true, instantaneous: true, length: 1, bonuses: [bonus('resistance', 40)], realm: 'mentalism' }),
  bone: spell('Make Whole', 10, 'utility', 'Deep wounds close', { amount: '8d10', amountKind: 'healing', realm: 'channeling', list: 'Mending Ways' }),
  mail: spell('Mail of Air', 12, 'utility', 'Armour that weighs nothing', { length: 1, unit: 'minutes', perLevel: true, bonuses: [bonus('defense', 30, 'armor')], realm: 'essence' }),
  swift: spell('Swift on the Wing', 15, 'utility', 'Haste that lasts a round for each level', { length: 1, perLevel: true, condition: 'hasted', bonuses: [bonus('initiative', 10)], realm: 'essence' }),
  double: spell('Coat of Shadow', 17, 'utility', 'A second skin takes the first hits', { self: true, amount: '8d10', amountKind: 'temporary', length: 1, unit: 'hours', realm: 'arcane' }),
  spring: spell('First Day of Spring', 25, 'utility', 'Mends the most grievous harm', { amount: '20d10', amountKind: 'healing', realm: 'channeling', list: 'Mending Ways' }),
  mantle: spell('Mantle of Heroes', 30, 'utility', 'Better at acting, defending and resisting', { length: 1, perLevel: true, bonuses: [bonus('actions', 30), bonus('defense', 30), bonus('resistance', 30)], realm: 'channeling' }),
  ley: spell('Ley Draught', 14, 'utility', 'Deepens the night’s meditation', { self: true, length: 8, unit: 'hours', bonuses: [bonus('meditation', 50)], realm: 'arcane' }),
  prism: spell('Prism Skin', 8, 'utility', 'Turns aside a share of blows and spells', { self: true, length: 1, perLevel: true, bonuses: [bonus('defense', 15), bonus('resistance', 15)], realm: 'arcane' }),
  breakwater: spell('Breakwater', 9, 'utility', 'A shield of water for a friend', { length: 1, perLevel: true, bonuses: [bonus('defense', 25, 'shield')], realm: 'essence', list: 'Storm Craft' }),
  rally: spell('Rallying Hymn', 11, 'utility', 'Heals, and lends heart to every action', { amount: '4d10', amountKind: 'healing', length: 6, bonuses: [bonus('actions', 15)], realm: 'channeling', list: 'Mending Ways' }),
  mirror: spell('Glassy Calm', 19, 'utility', 'A mind that spells slide off', { self: true, length: 1, unit: 'minutes', perLevel: true, bonuses: [bonus('resistance', 50)], realm: 'mentalism', list: 'Quiet Ways' }),
};
