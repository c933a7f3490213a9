import { describe, expect, test } from 'vitest';
import { reportOn } from '../../../../support/book';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import {
  bonus,
  hurt,
  lasts,
  negativeLevels,
  saps,
} from '../../../../../shared/games/edrilia/content/spells/words';
import { arena } from '../../../../support/combat';

/** Outside a fight, Birch has suffered these steps, and Ash has the spells at will. */
function after(harm, names, more = {}) {
  const spells = [
    { name: 'Harm', level: 1, action: harm },
    ...names.map((name) => starterSpell(name)),
  ];
  const table = arena(
    { innateLevel: 13 },
    { hitDice: '8d8', strength: 10, constitution: 10 },
    { spells: spells.map((spell) => ({ ...spell, class: 'innate' })), more },
  );
  table.run({ type: 'endFight' });
  table.cast('Ash', 'Harm', ['Birch', ...Object.keys(more)]);
  return table;
}

const counter = (table, name) => table.world.counter(table.id('Birch'), name);
const penalty = (name, score, more = {}) =>
  lasts({ name, bonuses: [bonus(-4, 'untyped', score)], ...more });

describe('restoration', () => {
  test('cures all damage, and the drain of one score', () => {
    const harm = [
      saps('3', 'wisdom'),
      saps('2', 'strength', 'drain'),
      saps('1', 'wisdom', 'drain'),
    ];
    const table = after(harm, ['Restoration']);
    table.cast('Ash', 'Restoration', ['Birch']);
    table.choose('2 Strength drain');
    const left = ['damaged/wisdom', 'drained/strength', 'drained/wisdom'];
    expect(left.map((name) => counter(table, name))).toEqual([0, 0, 1]);
  });

  test('lifts all temporary negative levels, or one permanent one', () => {
    const table = after(
      [negativeLevels('2', 'ever'), negativeLevels('3', '1 day')],
      ['Restoration'],
    );
    table.cast('Ash', 'Restoration', ['Birch']);
    table.choose('All temporary negative levels');
    expect(table.effects('Birch')).toEqual(['2 negative levels']);
    table.cast('Ash', 'Restoration', ['Birch']);
    expect(table.effects('Birch')).toEqual(['1 negative level']);
  });

  test('the lesser ends the magic that lowers one score', () => {
    const harm = [penalty('Weak', 'strength'), penalty('Dull', 'wisdom')];
    const table = after(harm, ['Lesser restoration']);
    table.cast('Ash', 'Lesser restoration', ['Birch']);
    table.choose('A magical penalty');
    table.choose('The magic that lowers Wisdom');
    expect(table.effects('Birch')).toEqual(['Weak']);
  });

  test('the greater ends all of it, but no curse', () => {
    const curse = penalty('Cursed', 'dexterity', { kinds: ['curse'] });
    const harm = [penalty('Weak', 'strength'), penalty('Dull', 'wisdom'), curse];
    const table = after(harm, ['Greater restoration']);
    table.cast('Ash', 'Greater restoration', ['Birch']);
    expect(table.effects('Birch')).toEqual(['Cursed']);
  });
});

test('raise dead brings a spent score back at 1, and leaves other damage', () => {
  const table = after([saps('3', 'strength'), saps('12', 'constitution')], ['Raise dead']);
  table.cast('Ash', 'Raise dead', ['Birch']);
  const damage = ['strength', 'constitution'].map((score) => counter(table, `damaged/${score}`));
  expect([table.world.health(table.id('Birch')).state, damage]).toEqual(['up', [3, 9]]);
});

test('regenerate clears more nonlethal damage than it heals', () => {
  const table = after([hurt('60', '', { nonlethal: true })], ['Regenerate']);
  table.cast('Ash', 'Regenerate', ['Birch']);
  table.total(20);
  expect(table.world.vitals(table.id('Birch')).nonlethal).toBe(0);
});

test.each([
  [{ Cedar: {} }, [4, 4]],
  [{ Cedar: {}, Dell: {} }, [2, 2, 2]],
])('remove paralysis on several allows each a save: %o', (more, bonuses) => {
  const table = after([lasts({ conditions: ['paralyzed'] })], ['Remove paralysis'], more);
  table.cast('Ash', 'Remove paralysis', ['Birch', ...Object.keys(more)]);
  table.choose('Two to four');
  table.choose('Confirm', { dc0: 14, dc1: 17 });
  expect(table.bonuses).toEqual(bonuses);
  table.roll(...bonuses.map(() => 12));
  expect([table.has('Birch', 'paralyzed'), table.has('Cedar', 'paralyzed')]).toEqual([false, true]);
});

test('delay poison stills a poison that is at work', () => {
  const poison = lasts({ kinds: ['poison'], on: { turnStarted: [saps('1', 'strength')] } });
  const table = after([poison], ['Delay poison']);
  table.cast('Ash', 'Delay poison', ['Birch']);
  table.start({ Ash: 20, Birch: 10 });
  table.next(4);
  expect(counter(table, 'damaged/strength')).toBe(0);
});

test('lesser restoration is not reported to tire anyone', () => {
  expect(reportOn('Lesser restoration', 3).conditions).toEqual([]);
});
