import { describe, expect, test } from 'vitest';
import { concealmentOf } from '../../../../../shared/games/edrilia/sheet/sight';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { reportOn } from '../../../../support/book';
import { casting } from '../../../../support/book-casting';
import { arena } from '../../../../support/combat';

const STAGES = ['unconscious', 'blinded', 'stunned'];

/** Birch's conditions in each of its next turns. Every length that is asked for comes up 2. */
function turnsOf(table, count, conditions = STAGES) {
  const settle = () => {
    while (table.question) table.total(2);
  };
  return Array.from({ length: count }, () => {
    settle();
    table.next();
    settle();
    const held = conditions.filter((condition) => table.has('Birch', condition)).join(' ');
    table.next();
    return held;
  });
}

describe('color spray', () => {
  const [all, blind] = ['unconscious blinded stunned', 'blinded stunned'];

  test.each([
    [2, [all, all, blind, blind, 'stunned', '']],
    [4, [blind, blind, 'stunned', '']],
    [5, ['stunned', '']],
  ])('at %i Hit Dice wears off by stages', (hitDice, turns) => {
    const table = casting('Color spray', 1, ['Birch'], { hitDice: `${hitDice}d8` });
    table.roll(1);
    expect(turnsOf(table, turns.length)).toEqual(turns);
  });

  test('does nothing after a save', () => {
    const table = casting('Color spray', 1, ['Birch'], { hitDice: '1d8' });
    table.roll(20);
    expect(table.effects('Birch')).toEqual([]);
  });
});

test('scintillating pattern stuns and then confuses, with no save', () => {
  const table = casting('Scintillating pattern', 15, ['Birch'], { hitDice: '7d8' });
  expect(turnsOf(table, 2, ['unconscious', 'stunned'])).toEqual(['stunned', 'stunned']);
  table.next();
  expect([table.has('Birch', 'stunned'), table.title]).toEqual([false, 'How long Confused lasts']);
});

test.each([
  ['Invisibility', false],
  ['Greater invisibility', true],
])('%s outlasts an attack: %s', (name, lasts) => {
  const table = casting(name, 7, ['Birch'], { melee: 'club +5 (1d6)' });
  table.next();
  table.attack('Birch', 'Club', 'Ash');
  expect(table.bonuses).toEqual([7]);
  table.roll(1);
  expect(table.has('Birch', 'invisible')).toBe(lasts);
});

test('blur and displacement do not add up', () => {
  const spells = ['Blur', 'Displacement'].map((name) => ({
    ...starterSpell(name),
    class: 'innate',
  }));
  const table = arena({ innateLevel: 5 }, {}, { spells });
  const chance = () => concealmentOf(table.world, table.id('Birch'), table.id('Ash'), 'melee');
  table.cast('Ash', 'Blur', ['Ash']);
  expect(chance()).toBe(20);
  table.next(2);
  table.cast('Ash', 'Displacement', ['Ash']);
  expect(chance()).toBe(50);
});

describe('phantasmal killer', () => {
  test('does nothing to one who disbelieves', () => {
    const table = casting('Phantasmal killer', 7, ['Birch']);
    table.roll(20);
    expect([table.question, table.lost('Birch')]).toEqual([null, 0]);
  });

  test('deals 3d6 to a believer who makes the Fortitude save', () => {
    const table = casting('Phantasmal killer', 7, ['Birch']);
    table.roll(1);
    expect(table.title).toMatch(/^Fortitude/);
    table.roll(20);
    expect(table.amounts).toEqual(['3d6']);
  });

  test('kills one who fails both', () => {
    const table = casting('Phantasmal killer', 7, ['Birch']);
    table.roll(1);
    table.roll(1);
    expect(table.has('Birch', 'dead')).toBe(true);
  });

  test('has no hold on the fearless', () => {
    expect(
      casting('Phantasmal killer', 7, ['Birch'], { defences: 'immune fear' }).question,
    ).toBeNull();
  });
});

test('silence holds only inside, and stops sound from hurting', () => {
  const table = casting('Silence', 3, ['Birch']);
  table.choose('On a place');
  table.harm('damage', '8 sonic', 'Birch');
  expect([table.has('Birch', 'silenced'), table.lost('Birch')]).toEqual([true, 0]);
  table.act('Ash', 'Who is in Silence', { targets: [] });
  expect(table.has('Birch', 'silenced')).toBe(false);
});

test.each([
  ['Invisibility', 3, { rounds: 30, conditions: ['invisible'], leftToGm: [] }],
  ['Mislead', 11, { rounds: 11, conditions: ['invisible'] }],
  ['Hypnotic pattern', 3, { save: 'will', conditions: ['fascinated'], area: { feet: 10 } }],
  ['Nightmare', 9, { damage: [{ dice: '1d10' }], conditions: ['fatigued'] }],
])('%s at level %i', (name, level, facts) => {
  expect(reportOn(name, level)).toMatchObject(facts);
});
