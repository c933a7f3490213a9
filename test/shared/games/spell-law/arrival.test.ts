import { describe, expect, test } from 'vitest';
import { SPELLS } from '../../../../shared/games/spell-law/content/starters/spells';
import { barrow, BOLT, CHARM, parrying, rollTotal } from '../../../support/spell-law';

describe('an elemental spell with dice and a condition of its own', () => {
  const SCORCH = { ...BOLT, amount: '2d6', condition: 'prone', length: 2 };

  function attacking(...targets) {
    const table = barrow([SCORCH]);
    table.add('Other', { maxHp: 60 });
    table.answer();
    table.cast('Mage', 'Bolt', targets);
    table.roll(50);
    return table;
  }
  const stateOf = (table, name) => [table.hp(name), table.effects(name)];

  test.each([
    ['a miss', (table) => table.choose('Miss', { hits: 9, stun: 1 })],
    ['a cancelled attack', (table) => table.cancel()],
  ])('does nothing on %s, and is paid for', (_what, answer) => {
    const table = attacking('Foe');
    answer(table);
    expect([table.question, stateOf(table, 'Foe'), table.gauge('Mage', 'PP')]).toEqual([
      null,
      [60, []],
      38,
    ]);
  });

  test('logs a hit for which the table gave nothing', () => {
    const table = attacking('Foe');
    table.choose('Hit');
    expect(table.log).toContain('Bolt hits Foe, with nothing from the table.');
  });

  test('adds them to the table’s result, for those it hits alone', () => {
    const table = attacking('Foe', 'Other');
    table.choose('Miss');
    table.choose('Hit', { hits: 9 });
    table.total(7);
    expect([stateOf(table, 'Foe'), stateOf(table, 'Other')]).toEqual([
      [60, []],
      [44, ['Bolt']],
    ]);
    expect(table.log).toContain('Bolt misses Foe.');
  });
});

describe('rounds of stun', () => {
  const force = (table, spell) => table.act('Mage', spell, { targets: table.ids('Foe') }, true);
  function rebuke(table) {
    force(table, 'Rebuke');
    table.roll(50);
    table.answer();
    table.roll(10);
  }
  function bolt(table) {
    force(table, 'Bolt');
    table.roll(50);
    table.choose('Hit', { stun: 3 });
  }
  const byHand = (table) => table.afflict('Foe', 'stunned', { length: 1 });
  const mighty = (...spells) => barrow([SPELLS.rebuke, BOLT, ...spells], { level: 12 });

  function turnsLost(table) {
    let lost = 0;
    for (table.next(); table.world.incapacity(table.id('Foe')); table.next(2)) lost += 1;
    return lost;
  }

  test.each([
    ['Rebuke’s 2 and a bolt’s 3', 5, [rebuke, bolt]],
    ['a bolt’s 3 and Rebuke’s 2', 5, [bolt, rebuke]],
    ['two Rebukes', 4, [rebuke, rebuke]],
    ['Rebuke’s 2, a bolt’s 3 and the GM’s 1', 6, [rebuke, bolt, byHand]],
  ])('from %s come to %i', (_sources, rounds, blows) => {
    const table = mighty();
    for (const blow of blows) blow(table);
    expect(table.chips('Foe')).toEqual([`Stunned · ${rounds} rounds`]);
    expect(turnsLost(table)).toBe(rounds);
  });

  test('add to what is left of an earlier stun', () => {
    const table = mighty();
    bolt(table);
    table.next(2);
    rebuke(table);
    expect(turnsLost(table)).toBe(2 + 2);
  });

  test('from a spell that does more add up, and the rest of it keeps its own time', () => {
    const bonuses = [{ stat: 'defense', value: -10 }];
    const table = mighty({ ...BOLT, name: 'Clap', condition: 'stunned', length: 2, bonuses });
    force(table, 'Clap');
    table.roll(50);
    table.choose('Hit', { stun: 3 });
    expect(table.chips('Foe')).toEqual(['Clap · 2 rounds', 'Stunned · 5 rounds']);
    expect(turnsLost(table)).toBe(5);
  });
});

describe('a target whose turn has come', () => {
  /** Foe is up before Mage, and Last after. */
  function charmedAfter(action) {
    const table = barrow([CHARM], {}, { channeling: 10 });
    table.run({ type: 'endFight' });
    table.add('Last');
    table.start({ Foe: 30, Mage: 20, Last: 10 });
    if (action) table.act('Foe', action);
    if (table.active === 'Foe') table.next();
    expect(table.active).toBe('Mage');
    table.cast('Mage', 'Charm', ['Foe']);
    table.roll(50);
    return table;
  }
  function parry(table) {
    table.choose('Parry');
    rollTotal(table, 120);
  }

  test.each([
    ['Wait', 'Foe can parry Charm'],
    ['Ready an action', 'Foe can parry Charm'],
    [null, 'A base attack of 50'],
  ])('and who chose %j meets %j', (action, title) => {
    expect(charmedAfter(action).title).toBe(title);
  });

  test('gives up the readied action to parry, and has their next turn', () => {
    const table = charmedAfter('Ready an action');
    parry(table);
    expect(table.offer('Foe', 'Take the readied action')).toBeUndefined();
    table.next(2);
    expect([table.round, table.active, table.effects('Foe')]).toEqual([2, 'Foe', []]);
  });

  test('and who parried while waiting can do nothing until the round ends', () => {
    const table = charmedAfter('Wait');
    parry(table);
    table.next();
    expect([table.active, table.effects('Foe')]).toEqual(['Last', ['Parrying']]);
    table.next();
    expect([table.round, table.effects('Foe')]).toEqual([2, []]);
  });
});

describe('absorbing a spell of 2 PP', () => {
  test.each([
    [10, 10, 'Foe drinks in Charm, but has no room for its PP.'],
    [9, 10, 'Foe drinks in Charm and 1 of its 2 PP.'],
    [5, 7, 'Foe drinks in Charm and its 2 PP.'],
  ])('with %i of 10 leaves %i, and logs what was gained', (before, after, line) => {
    const table = parrying({}, before);
    rollTotal(table, 160);
    expect(table.gauge('Foe', 'PP')).toBe(after);
    expect(table.log).toContain(line);
  });
});

test.each([
  [50, 'Foe fails to parry the spell.'],
  [120, 'Foe channels the spell harmlessly away.'],
  [160, 'Foe drinks in the spell.'],
])('of a parry of %i, the players are told “%s”', (total, line) => {
  const table = parrying({}, 5);
  rollTotal(table, total);
  expect(table.seen.log.map(({ text }) => text)).toContain(line);
});
