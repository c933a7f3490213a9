import { describe, expect, test } from 'vitest';
import { reportOn } from '../../../../support/book';
import { bonusLines, casting } from '../../../../support/book-casting';

const hd = (count) => ({ hitDice: `${count}d8` });
const rollers = (table) => table.question.rolls.map(({ label }) => label);
const borne = (table, name) =>
  table.details(name).effects.map(({ detail }) => detail.split(' · level')[0]);

describe('sleep', () => {
  test('takes 4 Hit Dice, the weakest first, and a wound wakes only the wounded', () => {
    const table = casting('Sleep', 1, ['Birch', 'Cedar', 'Dell'], hd(3), {
      Cedar: hd(2),
      Dell: hd(1),
    });
    expect(rollers(table)).toEqual(['Dell', 'Cedar']);
    table.roll(1, 1);
    table.hurt(1, 'Dell');
    expect(['Birch', 'Cedar', 'Dell'].map((name) => table.has(name, 'unconscious'))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('spends nothing on the undead, or on those immune to sleep', () => {
    const table = casting('Sleep', 1, ['Birch', 'Cedar', 'Dell'], hd(4), {
      Cedar: { ...hd(1), creatureType: 'NE Medium undead' },
      Dell: { ...hd(1), defences: 'immune sleep' },
    });
    expect(rollers(table)).toEqual(['Birch']);
  });
});

describe('hold person', () => {
  test('allows a new save in each of the victim’s turns', () => {
    const table = casting('Hold person', 5, ['Birch']);
    table.roll(1);
    table.next(2);
    table.roll(1);
    expect(table.has('Birch', 'paralyzed')).toBe(true);
    table.next(2);
    table.roll(20);
    expect(table.has('Birch', 'paralyzed')).toBe(false);
  });

  test('passes over a monstrous humanoid, whom hold monster takes', () => {
    const minotaur = { creatureType: 'CE Large monstrous humanoid' };
    expect(casting('Hold person', 9, ['Birch'], minotaur).question).toBeNull();
    expect(casting('Hold monster', 9, ['Birch'], minotaur).title).toMatch(/^Will save/);
  });
});

test('prayer helps allies and hinders foes, with no save', () => {
  const table = casting('Prayer', 5, ['Ash', 'Birch']);
  expect(borne(table, 'Ash')[0]).toMatch(/^\+1 Attack rolls.*\+1 Weapon damage$/);
  expect(borne(table, 'Birch')[0]).toMatch(/^−1 Attack rolls.*−1 Weapon damage$/);
});

test('bless reaches only allies', () => {
  const table = casting('Bless', 1, ['Ash', 'Birch']);
  expect(borne(table, 'Ash')).toEqual(['+1 Attack rolls · +1 All saves against fear']);
  expect(borne(table, 'Birch')).toEqual([]);
});

test('bane reaches only foes', () => {
  const table = casting('Bane', 1, ['Ash', 'Birch']);
  expect(rollers(table)).toEqual(['Birch']);
  table.roll(1);
  expect(borne(table, 'Birch')).toEqual(['−1 Attack rolls · −1 All saves against fear']);
});

test('hideous laughter allows one more save, and no third', () => {
  const table = casting('Hideous laughter', 5, ['Birch']);
  table.roll(1);
  table.next(2);
  table.roll(1);
  table.next(2);
  expect(table.question).toBeNull();
  expect(table.has('Birch', 'dazed')).toBe(true);
});

test('one who stops laughing has still to get up', () => {
  const table = casting('Hideous laughter', 5, ['Birch']);
  table.roll(1);
  table.next(2);
  table.roll(20);
  expect(table.effects('Birch')).toEqual(['Prone']);
});

test('a command to fall is obeyed in the victim’s turn', () => {
  const table = casting('Command', 1, ['Birch']);
  table.choose('Fall');
  table.roll(1);
  expect(table.has('Birch', 'prone')).toBe(false);
  table.next();
  expect(table.has('Birch', 'prone')).toBe(true);
});

test('daze stops at 4 Hit Dice', () => {
  expect(casting('Daze', 1, ['Birch'], hd(4)).title).toMatch(/^Will save/);
  expect(casting('Daze', 1, ['Birch'], hd(5)).question).toBeNull();
});

describe('the power words', () => {
  test.each([
    ['Power word stun', 50, '4d4', 'Rounds'],
    ['Power word stun', 51, '2d4', 'Rounds'],
    ['Power word stun', 150, '1d4', 'Rounds'],
    ['Power word blind', 100, '1d4+1', 'Minutes'],
    ['Power word blind', 200, '1d4+1', 'Rounds'],
  ])('%s at %i hit points lasts %s %s', (name, maxHp, dice, unit) => {
    const table = casting(name, 17, ['Birch'], { maxHp });
    expect([table.amounts, table.asked.label]).toEqual([[dice], unit]);
  });

  test.each([
    ['Power word blind', 50, 'blinded', true],
    ['Power word blind', 201, 'blinded', false],
    ['Power word stun', 151, 'stunned', false],
    ['Power word kill', 100, 'dead', true],
    ['Power word kill', 101, 'dead', false],
  ])('%s at %i hit points leaves it %s: %s', (name, maxHp, condition, holds) => {
    const table = casting(name, 17, ['Birch'], { maxHp });
    expect([table.question, table.has('Birch', condition)]).toEqual([null, holds]);
  });
});

test.each([
  ['Heroism', 5, 500, ['attack morale 2', 'saves morale 2', 'skills morale 2']],
  ['Greater heroism', 11, 110, ['attack morale 4', 'saves morale 4', 'skills morale 4']],
  [
    'Rage',
    6,
    6,
    ['strength morale 2', 'constitution morale 2', 'will morale 1', 'defense untyped -2'],
  ],
  ['Mind fog', 9, 300, ['will untyped -10']],
  ['Irresistible dance', 15, null, ['defense untyped -4', 'reflex untyped -10']],
])('%s at level %i', (name, level, rounds, bonuses) => {
  const report = reportOn(name, level);
  expect([report.rounds, bonusLines(report)]).toEqual([rounds, bonuses]);
});

test.each(['Charm animal', 'Dominate animal', 'Hold animal'])(
  '%s takes a wolf that fails a Will save',
  (name) => {
    const table = casting(name, 5, ['Birch'], { creatureType: 'N Medium animal' });
    expect(table.title).toBe(`Will save against ${name}`);
    table.roll(1);
    expect(table.effects('Birch')).toEqual([name]);
  },
);
