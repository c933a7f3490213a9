import { describe, expect, test } from 'vitest';
import { valuesOf } from '../../../../../shared/games/edrilia/content/spells/rows';
import {
  adjusted,
  bonus,
  forOneRoll,
  hurt,
  lasts,
  leaves,
  negates,
  only,
  ruling,
  sendsAway,
} from '../../../../../shared/games/edrilia/content/spells/words';
import { arena } from '../../../../support/combat';

/** Ash is up, and has a spell called Trial with these steps. */
function trying(steps, birch = {}, more = {}) {
  const row = ['Trial', 'wiz 1', 'close', { lasts: '3 rounds' }, 'A trial', () => steps];
  const spells = [{ ...valuesOf('abjuration', row), class: 'innate' }];
  return arena({ innateLevel: 5 }, birch, { spells, more });
}

describe('a ruling', () => {
  const steps = [ruling('In metal?', { No: [hurt('1')], Yes: [hurt('5')] })];

  test('for one target is a plain choice', () => {
    const table = trying(steps);
    table.cast('Ash', 'Trial', ['Birch']);
    expect([table.title, table.options]).toEqual(['In metal?', ['No', 'Yes']]);
    table.choose('Yes');
    expect(table.lost('Birch')).toBe(5);
  });

  test('for several has a field for each, and is not for a player', () => {
    const table = trying(steps, {}, { Cedar: {} });
    table.cast('Ash', 'Trial', ['Birch', 'Cedar']);
    expect(table.question.forPlayer).toBeUndefined();
    table.choose('Confirm', { [table.id('Cedar')]: '1' });
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([1, 5]);
  });
});

test('an adjusted save has the modifier', () => {
  const table = trying([adjusted(-4, 'well known', negates('will', hurt('1')))], { will: 3 });
  table.cast('Ash', 'Trial', ['Birch']);
  expect(table.bonuses).toEqual([-1]);
});

test.each([
  [2, 0],
  [3, 1],
  [null, 1],
])('a limit of Intelligence 2, at %s', (intelligence, lost) => {
  const table = trying([only({ score: ['intelligence', 2] }, [], [hurt('1')])], { intelligence });
  table.cast('Ash', 'Trial', ['Birch']);
  expect(table.lost('Birch')).toBe(lost);
});

test('a halved length rounds down', () => {
  const table = trying([leaves('deafened', '2d6 rounds', { halved: true })]);
  table.cast('Ash', 'Trial', ['Birch']);
  table.total(7);
  expect(table.details('Birch').effects[0].remaining).toBe('3 rounds');
});

describe('a suspension', () => {
  test('lifts a condition, which comes back when it ends', () => {
    const table = trying([lasts({ suspends: { conditions: ['shaken'] } })]);
    table.afflict('Birch', 'Shaken');
    table.cast('Ash', 'Trial', ['Birch']);
    expect(table.has('Birch', 'shaken')).toBe(false);
    expect(table.details('Birch').effects[0].detail).toContain('suspended by Trial');
    table.next(6);
    expect(table.has('Birch', 'shaken')).toBe(true);
  });

  test('of a type of bonus leaves the penalties', () => {
    const mood = lasts({
      name: 'Mood',
      bonuses: [bonus(2, 'morale', 'will'), bonus(-1, 'morale', 'saves')],
    });
    const table = trying([
      mood,
      lasts({ suspends: { bonusTypes: ['morale'] } }),
      negates('will', hurt('1')),
    ]);
    table.cast('Ash', 'Trial', ['Birch']);
    expect(table.bonuses).toEqual([-1]);
  });
});

test('whoever is away cannot act or be aimed at, until the time is up', () => {
  const table = trying([sendsAway()], {}, { Cedar: {} });
  const targets = () =>
    table
      .offer('Ash', 'Trial')
      .fields.find(({ key }) => key === 'targets')
      .options.map(({ label }) => label);
  table.cast('Ash', 'Trial', ['Birch']);
  expect(table.world.incapacity(table.id('Birch'))).toBe('away');
  expect(targets()).not.toContain('Birch');
  table.next(9);
  expect(targets()).toContain('Birch');
});

test('a bonus for one roll counts for the first attack of several, and ends', () => {
  const table = trying([forOneRoll({ bonuses: [bonus(1, 'competence', 'attack', 'saves')] })], {
    melee: 'longsword +5/+0 (1d8)',
  });
  table.cast('Ash', 'Trial', ['Birch']);
  table.next();
  table.attack('Birch', 'Full attack: longsword', 'Ash');
  expect(table.bonuses).toEqual([6, 0]);
  table.answer();
  expect(table.effects('Birch')).toEqual([]);
});
