import { describe, expect, test } from 'vitest';
import { numberOf } from '../../../shared/actions/numbers/number-of';
import { GAMES } from '../../../shared/app/registry';
import { SCORES } from '../../../shared/games/edrilia/sheet/conditions';
import { Table } from '../../support/table';

const TEN = { label: 'printed', valueFor: () => 10 };
const DEFENCE = { printed: [TEN], stats: ['defense'] };

/** The number of someone who bears an effect for each of these bonuses to their defence. */
function numberWith(rule, bonuses, occasion) {
  const table = new Table('edrilia');
  table.add('Ash');
  for (const [name, value, type] of bonuses) {
    table.afflict('Ash', name, { bonuses: [{ stat: 'defense', value, type }] });
  }
  return numberOf(table.world, table.id('Ash'), rule, occasion);
}

describe('a number', () => {
  test('lists its base, its printed value, its situation and its bonuses', () => {
    const occasion = {
      base: [{ label: 'level', value: 3 }],
      situation: [{ label: 'fog', value: -2 }],
    };
    const { total, modifiers } = numberWith(DEFENCE, [['Charm', 1, 'luck']], occasion);
    expect(modifiers.map(({ label }) => label)).toEqual(['level', 'printed', 'fog', 'Charm']);
    expect(total).toBe(12);
  });

  test('stacks what is worn with what effects give', () => {
    const rule = { ...DEFENCE, worn: { armor: { label: 'mail', valueFor: () => 6 } } };
    const { total, modifiers } = numberWith(rule, [['Ward', 4, 'armor']]);
    expect([total, modifiers.at(-1)]).toEqual([16, { label: 'Ward', value: 4, ignored: true }]);
  });

  test('leaves out the types that do not reach it', () => {
    const bonuses = [
      ['Ward', 4, 'armor'],
      ['Charm', 1, 'luck'],
    ];
    expect(numberWith({ ...DEFENCE, exceptTypes: ['armor'] }, bonuses).total).toBe(11);
  });

  test('is never less than its least', () => {
    expect(numberWith({ ...DEFENCE, least: 0 }, [['Curse', -15, 'untyped']]).total).toBe(0);
  });
});

test.each(GAMES.map(({ ruleset }) => [ruleset.id, ruleset]))(
  'the numbers of %s feel each stat that an effect can change, and no other',
  async (id, { bonusStats }) => {
    const { NUMBERS } = await import(`../../../shared/games/${id}/sheet/numbers.ts`);
    // A score reaches the numbers that rest on it as a shift.
    const scores = bonusStats.map((stat) => stat.id).filter((stat) => stat in SCORES);
    // Speed is multiplied as well as added to, and has tests of its own.
    const speeds = bonusStats.map((stat) => stat.id).filter((stat) => /speed/i.test(stat));
    const felt = [
      'initiative',
      ...scores,
      ...speeds,
      ...Object.values(NUMBERS).flatMap(({ stats }) => stats),
    ];
    expect(new Set(felt)).toEqual(new Set(bonusStats.map((stat) => stat.id)));
  },
);
