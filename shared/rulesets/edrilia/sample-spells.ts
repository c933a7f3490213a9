import type { Values } from '../../forms/field';

function spell(name: string, level: number, school: string, summary: string, more: Values): Values {
  return { name, level, school, summary, ...more };
}

function bonus(value: number, type: string, ...stats: string[]): Values[] {
  return stats.map((stat) => ({ stat, value, type }));
}

const roundPerLevel = { length: 1, unit: 'rounds', perLevel: true };
const minutePerLevel = { length: 1, unit: 'minutes', perLevel: true };
const blast = { area: true, save: 'reflex', onSave: 'half', scaling: 'each' };
const cure = { range: 'touch', amountKind: 'healing', scaling: 'plus' };

export const SPELLS = {
  acidSplash: spell('Acid splash', 0, 'conjuration', 'A thrown gob of acid', {
    attack: true,
    amount: '1d3',
  }),
  rayOfFrost: spell('Ray of frost', 0, 'evocation', 'A thin, freezing beam', {
    attack: true,
    amount: '1d3',
  }),
  guidance: spell('Guidance', 0, 'divination', '+1 on one roll', {
    range: 'touch',
    length: 1,
    unit: 'minutes',
  }),
  daze: spell('Daze', 0, 'enchantment', 'A weak foe loses a turn', {
    save: 'will',
    length: 1,
    condition: 'dazed',
  }),
  alarm: spell('Alarm', 1, 'abjuration', 'Rings when a place is entered', {
    length: 2,
    unit: 'hours',
    perLevel: true,
    ritual: true,
    book: 'spellbook',
  }),
  magicMissile: spell('Magic missile', 1, 'evocation', 'Darts that never miss', {
    range: 'medium',
    amount: '1d4+1',
    scaling: 'odd',
    cap: 5,
  }),
  burningHands: spell('Burning hands', 1, 'evocation', 'A short fan of flame', {
    ...blast,
    range: 'fixed',
    feet: 15,
    amount: '1d4',
    cap: 5,
  }),
  shield: spell('Shield', 1, 'abjuration', '+4 AC', {
    ...minutePerLevel,
    range: 'personal',
    bonuses: bonus(4, 'shield', 'defense'),
  }),
  mageArmor: spell('Mage armor', 1, 'conjuration', '+4 AC', {
    range: 'touch',
    length: 1,
    unit: 'hours',
    perLevel: true,
    bonuses: bonus(4, 'armor', 'defense'),
  }),
  bless: spell('Bless', 1, 'enchantment', 'Allies take heart', {
    ...minutePerLevel,
    range: 'fixed',
    feet: 50,
    area: true,
    bonuses: bonus(1, 'morale', 'attack'),
  }),
  bane: spell('Bane', 1, 'enchantment', 'Foes lose heart', {
    ...minutePerLevel,
    range: 'fixed',
    feet: 50,
    area: true,
    save: 'will',
    bonuses: bonus(-1, 'untyped', 'attack'),
  }),
  cureLight: spell('Cure light wounds', 1, 'conjuration', 'Closes small wounds', {
    ...cure,
    amount: '1d8',
    cap: 5,
  }),
  cureModerate: spell('Cure moderate wounds', 2, 'conjuration', 'Closes deep wounds', {
    ...cure,
    amount: '2d8',
    cap: 10,
  }),
  holdPerson: spell('Hold person', 2, 'enchantment', 'Freezes a humanoid', {
    ...roundPerLevel,
    range: 'medium',
    save: 'will',
    condition: 'paralyzed',
  }),
  glitterdust: spell('Glitterdust', 2, 'conjuration', 'Sparkles that blind and betray', {
    ...roundPerLevel,
    range: 'medium',
    area: true,
    save: 'will',
    condition: 'blinded',
  }),
  falseLife: spell('False life', 2, 'necromancy', 'Borrowed vigour', {
    range: 'personal',
    amount: '1d10',
    amountKind: 'temporary',
    scaling: 'plus',
    cap: 10,
    length: 1,
    unit: 'hours',
    perLevel: true,
  }),
  scorchingRay: spell('Scorching ray', 2, 'evocation', 'A beam of fire', {
    attack: true,
    amount: '4d6',
  }),
  summonMonster: spell('Summon monster II', 2, 'conjuration', 'Calls a creature to fight', {
    ...roundPerLevel,
    time: 'rounds',
  }),
  fireball: spell('Fireball', 3, 'evocation', 'Fire in a 20-ft radius', {
    ...blast,
    range: 'long',
    amount: '1d6',
    cap: 10,
  }),
  lightningBolt: spell('Lightning bolt', 3, 'evocation', 'Lightning in a line', {
    ...blast,
    range: 'fixed',
    feet: 120,
    amount: '1d6',
    cap: 10,
  }),
  haste: spell('Haste', 3, 'transmutation', 'Allies speed up', {
    ...roundPerLevel,
    bonuses: [...bonus(1, 'dodge', 'defense', 'reflex'), ...bonus(1, 'untyped', 'attack')],
  }),
  slow: spell('Slow', 3, 'transmutation', 'Foes drag', {
    ...roundPerLevel,
    save: 'will',
    condition: 'staggered',
    bonuses: bonus(-1, 'untyped', 'defense', 'reflex', 'attack'),
  }),
  dispelMagic: spell('Dispel magic', 3, 'abjuration', 'Ends or counters a spell', {
    range: 'medium',
  }),
  iceStorm: spell('Ice storm', 4, 'evocation', 'Hail and cold in a cylinder', {
    range: 'long',
    area: true,
    amount: '5d6',
  }),
};
