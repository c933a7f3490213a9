import { starterSpell } from '../../shared/games/edrilia/content/starters/spell-lookup';
import { Table } from './table';

export const SPELLS = {
  acidSplash: starterSpell('Acid splash'),
  rayOfFrost: starterSpell('Ray of frost'),
  guidance: starterSpell('Guidance'),
  daze: starterSpell('Daze'),
  alarm: { ...starterSpell('Alarm'), book: 'spellbook' },
  magicMissile: starterSpell('Magic missile'),
  burningHands: starterSpell('Burning hands'),
  shield: starterSpell('Shield'),
  mageArmor: starterSpell('Mage armor'),
  bless: starterSpell('Bless'),
  bane: starterSpell('Bane'),
  cureLight: starterSpell('Cure light wounds'),
  cureModerate: starterSpell('Cure moderate wounds'),
  holdPerson: starterSpell('Hold person', 'cleric'),
  glitterdust: starterSpell('Glitterdust'),
  falseLife: starterSpell('False life'),
  scorchingRay: starterSpell('Scorching ray'),
  summonMonster: starterSpell('Summon monster II'),
  fireball: starterSpell('Fireball'),
  lightningBolt: starterSpell('Lightning bolt'),
  haste: starterSpell('Haste'),
  slow: starterSpell('Slow'),
  dispelMagic: starterSpell('Dispel magic'),
  iceStorm: starterSpell('Ice storm'),
};

export function sorcerer(level, more = {}) {
  return {
    maxHp: 60,
    spellcraft: 12,
    classes: [{ class: 'sorcerer', level, ability: 18 }],
    ...more,
  };
}

/** Ilse (caster level 7) is up, then Mordant (5), then a guard. Both concentrate at level + 4. */
export function rivals(ilse = [SPELLS.lightningBolt], mordant = [SPELLS.lightningBolt]) {
  const table = new Table('edrilia');
  table.add('Ilse', sorcerer(7, { side: 'party' }), ilse);
  table.add('Mordant', sorcerer(5), mordant);
  table.add('Guard', { maxHp: 30 });
  table.start({ Ilse: 20, Mordant: 15, Guard: 10 });
  return table;
}

/** Ilse has readied, and Mordant has begun a spell at her. */
export function incoming(ilse, spell = SPELLS.lightningBolt, targets = ['Ilse']) {
  const table = rivals(ilse, [spell]);
  table.act('Ilse', 'Ready a counterspell', { opponent: table.id('Mordant') });
  table.next();
  table.cast('Mordant', spell.name, targets);
  return table;
}

/** A level 3 duel with Ilse on the left, nobody on the line, and Ilse's turn under way. */
export function duelling(houseRules = {}) {
  const table = rivals();
  table.houseRules(houseRules);
  table.act('Ilse', 'Start a duel', { opponent: table.id('Mordant'), level: 3 });
  table.answer();
  return table;
}

export function pushOrb(table, toward, times) {
  for (let push = 0; push < times; push += 1) table.duelAct('move', { toward });
}
