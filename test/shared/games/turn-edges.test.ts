import { describe, expect, test } from 'vitest';
import { Arena } from '../../support/combat';
import { DART, LANCE } from '../../support/edge';
import { BOLT, CHARM, GLOW, rollTotal } from '../../support/spell-law';

// What lasts a turn or a round, where someone waits, a fight ends or another is opened.

const ORDER = { Mage: 20, Foe: 10, Ally: 5 };
const FOE_FIRST = { Foe: 30, Mage: 20, Ally: 5 };

function law(spells = [], mage = {}, order = ORDER) {
  const table = new Arena('spell-law');
  table.add('Mage', { side: 'party', maxHp: 60, level: 10, pp: 40, ...mage }, spells);
  table.add('Foe', { maxHp: 60, level: 10, pp: 40, melee: 'axe +40' }, [CHARM]);
  table.add('Ally', { side: 'party', maxHp: 60, melee: 'sword +60' });
  table.start(order);
  return table;
}

function edge(spells, mage = {}) {
  const table = new Arena('adventures-edge');
  const stats = { casterLevel: 6, intelligence: 22, magic: 5, spellAttack: 8 };
  table.add('Mage', { side: 'party', maxHp: 20, ...stats, ...mage }, spells);
  table.add('Foe', { maxHp: 40, defense: 16 });
  table.add('Ally', { side: 'party', maxHp: 30 });
  table.start(ORDER);
  return table;
}

function settle(table) {
  while (table.question) table.answer();
}

function strike(table, name, weapon, target, result, values) {
  table.attack(name, weapon, target);
  table.roll(50);
  table.choose(result, values);
}

function elsewhere(table, act) {
  const id = table.world.campaign.encounterId;
  table.run({ type: 'addEncounter', name: 'Other' });
  act();
  table.run({ type: 'openEncounter', id });
}

/** Mage's spell has slipped a round, and has just gone off. */
function lateSpell(mage) {
  const table = law([CHARM, GLOW], mage);
  table.cast('Mage', 'Charm', ['Foe']);
  table.roll(1);
  rollTotal(table, 20);
  table.next(3);
  table.roll(50);
  settle(table);
  return table;
}

function parry(table) {
  table.cast('Foe', 'Charm', ['Mage']);
  table.roll(50);
  table.choose('Parry');
  rollTotal(table, 120);
}

describe('the end of a fight ends', () => {
  test('the −90 of a late spell', () => {
    const table = lateSpell();
    table.run({ type: 'endFight' });
    table.act('Mage', 'Meditate');
    expect(table.bonuses).toEqual([0]);
  });

  test('a parry', () => {
    const table = law([GLOW], { channeling: 50 }, FOE_FIRST);
    parry(table);
    expect(table.has('Mage', 'parrying')).toBe(true);
    table.run({ type: 'endFight' });
    expect(table.has('Mage', 'parrying')).toBe(false);
  });

  test.each([
    [1, false],
    [2, true],
  ])('a stun of %i in its first turn, unless more is left: %s', (stun, isLeft) => {
    const table = law([GLOW], {}, FOE_FIRST);
    strike(table, 'Foe', 'Axe', 'Mage', 'Hit', { stun });
    table.next();
    table.run({ type: 'endFight' });
    expect(table.has('Mage', 'stunned')).toBe(isLeft);
  });
});

describe('waiting and stepping in', () => {
  test('does not end a parry before its round', () => {
    const table = law([GLOW], { channeling: 50 }, { Ally: 30, Mage: 20, Foe: 10 });
    table.next();
    table.act('Mage', 'Wait');
    parry(table);
    table.act('Mage', 'Act now');
    expect(table.has('Mage', 'parrying')).toBe(true);
    table.next();
    expect([table.round, table.has('Mage', 'parrying')]).toEqual([2, false]);
  });

  test('does not shed the −90 of a late spell', () => {
    const table = lateSpell({ melee: 'staff +30' });
    table.act('Mage', 'Wait');
    table.act('Mage', 'Act now');
    table.attack('Mage', 'Staff', 'Foe');
    expect(table.bonuses).toEqual([-60]);
  });

  test('does not give an Edge caster a second action to ready', () => {
    const table = edge([DART]);
    table.cast('Mage', 'Dart', ['Foe']);
    table.roll(15);
    settle(table);
    table.act('Mage', 'Wait');
    table.act('Mage', 'Act now');
    expect(table.offer('Mage', 'Ready an action').blocked).toBe('This turn’s action is used');
  });

  test('leaves them their action after an instant spell', () => {
    const table = edge([DART, { name: 'Flinch', level: 1, delivery: 'self', instant: true }]);
    table.act('Mage', 'Wait');
    table.cast('Mage', 'Flinch');
    table.act('Mage', 'Act now');
    expect(table.offer('Mage', 'Dart').blocked).toBeNull();
  });
});

const PREPARING = [
  ['Adventure’s Edge', (mage) => edge([LANCE], mage), 'Lance'],
  ['Spell Law', (mage) => law([{ ...BOLT, level: 6 }], mage), 'Bolt'],
];
const isPreparing = (table) => table.ruleset.pendingSpell(table.world, table.id('Mage')) !== null;

describe.each(PREPARING)('a preparation in %s is lost', (_game, setUp, spell) => {
  test('to the use of an ability', () => {
    const table = setUp({ abilities: 'Spit (2d6 damage)' });
    table.cast('Mage', spell, ['Foe']);
    expect(isPreparing(table)).toBe(true);
    table.use('Mage', 'Spit', ['Foe']);
    expect(isPreparing(table)).toBe(false);
  });

  test('by a caster who falls in another encounter', () => {
    const table = setUp();
    table.cast('Mage', spell, ['Foe']);
    elsewhere(table, () => table.hurt(1, 'Ally'));
    expect(isPreparing(table)).toBe(true);
    elsewhere(table, () => table.hurt(61, 'Mage'));
    expect(isPreparing(table)).toBe(false);
    expect(table.log.at(-1)).toMatch(new RegExp(`^Mage is \\w+, and loses ${spell}`));
  });
});

test('a spell whose PP were spent elsewhere says so as it goes off', () => {
  const table = law(
    [
      { ...BOLT, level: 9 },
      { ...GLOW, level: 9 },
    ],
    { pp: 12 },
  );
  table.cast('Mage', 'Bolt', ['Foe']);
  elsewhere(table, () => {
    table.cast('Mage', 'Glow');
    table.roll(50);
  });
  table.next(6);
  table.roll(50);
  expect(table.log).toContain('Mage has only 3 of the 9 PP that Bolt costs.');
});

test('the GM’s 2 rounds of stun and a table’s 1 cost 3 turns', () => {
  const table = law();
  table.afflict('Foe', 'stunned', { length: 2 });
  let lost = 0;
  for (let turn = 1; turn < 18; turn += 1) {
    table.next();
    if (turn === 2) strike(table, 'Ally', 'Sword', 'Foe', 'Hit', { stun: 1 });
    if (table.active === 'Foe' && table.has('Foe', 'stunned')) lost += 1;
  }
  expect(lost).toBe(3);
});

test('a rest ends a duel that was begun outside a fight, and restores nobody who is dead', () => {
  const table = law([GLOW]);
  table.cast('Mage', 'Glow');
  table.roll(50);
  table.afflict('Mage', 'dead');
  table.run({ type: 'endFight' });
  table.act('Ally', 'Start a duel', { opponent: table.id('Foe') }, true);
  settle(table);
  expect(table.world.duels).toHaveLength(1);
  table.run({ type: 'rest' });
  expect(table.world.duels).toEqual([]);
  expect(table.log.join()).not.toContain('Mage regains');
});

test('a miss that the GM has looked up names the attacker, also for the players', () => {
  const table = law();
  strike(table, 'Ally', 'Sword', 'Foe', 'Miss');
  expect(table.entries.at(-1).told.text).toBe('Ally’s sword misses Foe.');
});

test('Adventum’s armor comes off a nonlethal blow', () => {
  const table = new Arena('adventum');
  table.add('Ash', { side: 'party', maxHp: 20, melee: 'sap +3 (1d6 nonlethal)' });
  table.add('Foe', { maxHp: 40, armor: 3 });
  table.start({ Ash: 20, Foe: 5 });
  table.attack('Ash', 'Sap', 'Foe');
  table.roll(18);
  table.roll(4);
  expect(table.world.vitals(table.id('Foe')).nonlethal).toBe(1);
});
