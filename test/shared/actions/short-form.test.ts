import { describe, expect, test } from 'vitest';
import { checkedAction, MOST_NODES } from '../../../shared/actions/writing/validation';
import { GAMES, gameOf } from '../../../shared/app/registry';
import { checkedEntry } from '../../../shared/features/library/check';
import { libraryCsv, libraryJson } from '../../../shared/importers/library-files';
import { spellEntry } from '../../../shared/kernel/model/entry';
import { branch, dice, hurt, knowing, on, save } from '../../support/actions';
import { incoming, rivals, SPELLS } from '../../support/edrilia';
import { planFor } from '../../support/imports';

const { ruleset } = gameOf('edrilia');
const TWO_BLOWS = [on([hurt([{ points: 3 }]), hurt([{ points: 4 }])])];

const edit = (table, name, spell, values) =>
  table.run({ type: 'saveSpell', id: table.id(name), spellId: table.spellId(name, spell), values });

test.each(GAMES.map(({ ruleset }) => [ruleset.name, ruleset]))(
  'every starter of %s writes a sound tree',
  (_name, game) => {
    const spells = game.starters.flatMap(({ kind, values, spells }) =>
      kind === 'spell' ? [values] : spells,
    );
    const actions = spells.map((values) => game.shortForm.write(values));
    expect(actions.length).toBeGreaterThan(10);
    expect(actions.map((action) => checkedAction(game, action))).toEqual(actions);
  },
);

describe('a tree of a spell’s own', () => {
  test('outlasts an edit of anything else, and gives way to dice that are typed', () => {
    const table = knowing(TWO_BLOWS);
    edit(table, 'Ilse', 'Hex', { name: 'Curse', range: 'long' });
    table.cast('Ilse', 'Curse', ['Ash']);
    table.next(3);
    edit(table, 'Ilse', 'Curse', { amount: '1' });
    table.cast('Ilse', 'Curse', ['Birch']);
    expect([table.hp('Ash'), table.hp('Birch')]).toEqual([23, 29]);
  });

  test('is not what is left when a spell’s dice are cleared', () => {
    const table = rivals([{ name: 'Dart', level: 1, amount: '2d4' }]);
    edit(table, 'Ilse', 'Dart', { amount: '' });
    table.cast('Ilse', 'Dart', ['Guard']);
    expect([table.title, table.hp('Guard')]).toEqual([null, 30]);
  });

  test.each([libraryJson, libraryCsv])('comes back from an export (%#)', (write) => {
    const entries = [
      { name: 'Hex', action: TWO_BLOWS },
      { name: 'Zap', amount: '1d4' },
    ].map((values) => checkedEntry(ruleset, spellEntry(values)));
    expect(entries.map(({ values }) => 'action' in values)).toEqual([true, false]);
    expect(planFor(write(ruleset, entries)).entries).toEqual(entries);
  });

  test.each([
    ['a list of steps', 'fireball'],
    [
      'Step 2 of its action cannot be run: there is no kind of step "explode"',
      [on([{ kind: 'explode' }])],
    ],
    [
      'Step 1 of its action cannot be run: "damage.amount" is wrong',
      [{ kind: 'damage', amount: '1d6' }],
    ],
    ['"nonlethl"', [{ ...hurt(dice(1, 6)), nonlethl: true }]],
    ['Edrilia has no save "luck"', [save('luck')]],
    ['Edrilia has no check "law.parry"', [{ kind: 'check', check: 'law.parry', branches: [] }]],
    [
      'Step 2 of its action cannot be run: Edrilia has no condition "smug"',
      [save('will', branch('fail', { kind: 'effect', conditions: ['smug'] }))],
    ],
    [`${MOST_NODES} steps at most`, Array(MOST_NODES + 1).fill({ kind: 'dispel' })],
  ])('is refused with "%s"', (message, action) => {
    expect(() => knowing(action)).toThrow(message);
  });
});

describe('a renamed spell', () => {
  test('still dispels', () => {
    const table = rivals([SPELLS.dispelMagic], [SPELLS.shield]);
    edit(table, 'Ilse', 'Dispel magic', { name: 'Unweave' });
    table.next();
    table.cast('Mordant', 'Shield');
    table.next(2);
    table.act('Ilse', 'Unweave', { effect: table.world.effects[0].id });
    table.roll(9);
    expect(table.effects('Mordant')).toEqual([]);
  });

  test.each([
    ['Lightning bolt', SPELLS.lightningBolt, SPELLS.lightningBolt, 'the same spell'],
    ['Haste', SPELLS.haste, SPELLS.slow, 'its designated counter'],
  ])('still counters as %s', (name, own, other, grounds) => {
    const before = rivals([own]);
    edit(before, 'Ilse', name, { name: 'Old Faithful' });
    const table = incoming([before.details('Ilse').spells[0].values], other);
    table.answer();
    table.roll(20);
    expect(table.question.options[0]).toMatchObject({
      label: 'Old Faithful',
      detail: expect.stringMatching(new RegExp(grounds, 'i')),
    });
  });
});
