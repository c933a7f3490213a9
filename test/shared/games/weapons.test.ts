import { describe, expect, test } from 'vitest';
import { gameOf, GAMES } from '../../../shared/app/registry';
import { attacksIn, unreadIn } from '../../../shared/features/sheets/fight-fields';
import { withAttackTable } from '../../../shared/games/spell-law/sheet/settings';
import { gridsIn } from '../../../shared/importers/planning/grids';
import { arena } from '../../support/combat';
import { needed } from '../../support/table';

describe('in Adventure’s Edge', () => {
  const duel = (birch = {}, birchSpells = []) =>
    arena(
      { melee: 'sword +5 (1d8+2)' },
      { defense: 15, armour: 2, ...birch },
      { game: 'adventures-edge', birchSpells },
    );

  test.each([
    [9, {}, 0],
    [10, {}, 4],
    [20, {}, 10],
    [10, { defence: 16 }, 0],
  ])('a %i with %o deals %i', (face, told, damage) => {
    const table = duel();
    table.attack('Ash', 'Sword', 'Birch', told);
    table.roll(face);
    if (table.question) table.roll(4);
    expect(table.lost('Birch')).toBe(damage);
  });

  test('Edge adds a die, and a house rule ignores armour', () => {
    const table = duel();
    table.houseRules({ armourSubtracts: false });
    table.attack('Ash', 'Sword', 'Birch', { edge: 1 });
    table.roll([2, 12]);
    table.roll(4);
    expect(table.lost('Birch')).toBe(6);
  });

  test('a hit for 0 disrupts', () => {
    const table = duel({ armour: 20, casterLevel: 6, intelligence: 22 }, [
      { name: 'Long work', level: 6, delivery: 'self' },
    ]);
    table.next();
    table.cast('Birch', 'Long work');
    table.next();
    table.attack('Ash', 'Sword', 'Birch');
    table.roll(15);
    table.roll(1);
    table.next();
    expect([table.lost('Birch'), needed(table.asked)]).toEqual([0, 15 + 6]);
  });
});

describe('in Adventum', () => {
  const swung = (face, houseRules = {}) => {
    const table = arena({ melee: 'axe +2 (1d8+2)' }, { armor: 2 }, { game: 'adventum' });
    table.houseRules(houseRules);
    table.attack('Ash', 'Axe', 'Birch');
    table.roll(face);
    if (table.question) table.roll(6);
    return table;
  };

  test.each([
    [15, {}, 6],
    [4, {}, 0],
    [4, { failureDealsHalf: true }, 2],
  ])('a %i under %o deals %i', (face, houseRules, damage) => {
    const table = swung(face, houseRules);
    expect([table.lost('Birch'), table.question]).toEqual([damage, null]);
  });

  test.each([
    [19, false],
    [20, true],
  ])('a %i is flagged as a crit: %s', (face, isCrit) => {
    expect(swung(face).log.includes('Ash’s attack is a crit, for the AL to judge!')).toBe(isCrit);
  });

  test('a snag deals its damage, and asks for the cost', () => {
    const table = swung(5);
    table.choose('Confirm', { cost: 'a torn sleeve', damage: 1 });
    expect([table.lost('Birch'), table.lost('Ash')]).toEqual([6, 1]);
    expect(table.log).toContain('Ash pays for the snag: a torn sleeve.');
  });
});

describe('in Spell Law', () => {
  const TYPES = Array.from({ length: 20 }, (_, index) => 20 - index);
  const row = (totals, cell) => [totals, ...TYPES.map((type) => cell(type))];
  const GRID = [
    ['A sword of our own'],
    [],
    ['', ...TYPES.map(String)],
    row('101-150', (type) => (type > 10 ? '12C' : '20 DS')),
    row('61-100', (type) => String(type)),
    row('1-60', () => '-'),
  ];
  const duel = (birch = {}, more = {}) =>
    arena(
      { melee: 'broadsword +60', defense: 10, level: 10, pp: 20, directedSpell: 40 },
      { defense: 20, armourType: 15, ...birch },
      { game: 'spell-law', ...more },
    );

  test('the roll is open-ended, and the GM enters the result', () => {
    const table = duel();
    table.attack('Ash', 'Broadsword', 'Birch');
    table.roll([97, 10]);
    expect(table.title).toBe('Broadsword: attack of 147 on Birch');
    table.choose('Hit', { hits: 12, stun: 2, bleeding: 3, penalty: 10 });
    table.next();
    expect([
      table.lost('Birch'),
      table.has('Birch', 'stunned'),
      table.gauge('Birch', 'Injury penalty'),
    ]).toEqual([15, true, 10]);
  });

  test('the players see that a foe bleeds, and not by how much', () => {
    const table = duel();
    table.attack('Ash', 'Broadsword', 'Birch');
    table.roll(50);
    table.choose('Hit', { bleeding: 3 });
    const { chips } = table.seen.rows.find(({ name }) => name === 'Birch');
    expect(chips).toEqual([{ text: 'Bleeding', tone: 'danger' }]);
    expect(JSON.stringify(table.seen)).not.toMatch(/bleeding 3/i);
  });

  test('an unmodified 2 fumbles', () => {
    const table = duel();
    table.attack('Ash', 'Broadsword', 'Birch');
    table.roll(2);
    expect([table.question, table.log.at(-1)]).toEqual([
      null,
      'Ash fumbles. Left to you: the fumble table.',
    ]);
  });

  test('OB that is moved to parry guards until the next turn', () => {
    const table = duel();
    table.attack('Ash', 'Broadsword', 'Birch', { parry: 25 });
    expect(table.bonuses).toEqual([15]);
    table.roll(50);
    table.choose('Miss');
    table.next();
    expect(table.row('Ash').defense).toBe('DB 35');
    table.next();
    expect(table.row('Ash').defense).toBe('DB 10');
  });

  test.each([
    [20, 15, 0, null],
    [21, 15, 15, null],
    [61, 15, 12, 'C critical on Birch'],
    [95, 3, 20, 'D slash critical on Birch'],
  ])('with an imported table, a %i on armour type %i deals %i', (face, armourType, hits, next) => {
    const table = duel({ armourType });
    table.houseRules(withAttackTable({}, 'Broadsword', GRID));
    table.attack('Ash', 'Broadsword', 'Birch');
    table.roll(face);
    expect([table.lost('Birch'), table.title]).toEqual([hits, next]);
  });

  test('a bolt that names the table looks itself up', () => {
    const table = duel(
      {},
      { spells: [{ name: 'Spark', level: 1, kind: 'elemental', table: 'Shock' }] },
    );
    table.houseRules(withAttackTable({}, 'Shock', GRID));
    table.cast('Ash', 'Spark', ['Birch']);
    table.total(80);
    expect([table.lost('Birch'), table.question]).toEqual([15, null]);
  });

  test.each([
    [GRID.slice(3), 'No row names the armour types 1 to 20.'],
    [GRID.toSpliced(4, 1), 'No row has a total of 61.'],
    [
      GRID.with(
        4,
        row('61-100', () => 'ouch'),
      ),
      'Row 5 has “OUCH” for armour type 1.',
    ],
  ])('a table that is not whole is refused', (grid, message) => {
    expect(() => withAttackTable({}, 'Broadsword', grid)).toThrow(message);
  });

  test.each([';', ',', '\t'])(
    'a table is read from a file with %j between its cells',
    (separator) => {
      const bytes = new TextEncoder().encode(
        `\ufeff${GRID.map((cells) => cells.join(separator)).join('\r\n')}`,
      );
      const [{ name, grid }] = gridsIn({ name: 'Broadsword.csv', bytes, sheets: null });
      expect(withAttackTable({}, name, grid)).toEqual(withAttackTable({}, 'Broadsword', GRID));
    },
  );
});

describe.each(GAMES.map(({ ruleset }) => ruleset))('in $name', ({ id: game, starters }) => {
  test('every starter creature can attack, and all of its lines are understood', () => {
    const { ruleset } = gameOf(game);
    const creatures = starters.filter(({ kind }) => kind === 'creature');
    expect(creatures.filter(({ values }) => attacksIn(values).length === 0)).toEqual([]);
    expect(creatures.flatMap(({ values }) => unreadIn(ruleset, values))).toEqual([]);
  });

  test('a line that cannot be read is refused, with the part at fault', () => {
    const table = arena({}, {}, { game });
    const refusal = table.refusal({
      type: 'editSheet',
      id: table.id('Ash'),
      values: { melee: 'bite +8 (1d8), claw (sharp)' },
    });
    expect([refusal.field, refusal.message]).toEqual([
      'melee',
      expect.stringContaining('“claw (sharp)” is not understood'),
    ]);
  });

  test('an effect can hurt each turn, remind, and end on a save', () => {
    const table = arena({}, {}, { game });
    table.afflict('Birch', 'Thorns', { amount: '3', reminder: 'half speed', dc: 15 });
    table.next();
    expect([table.lost('Birch'), table.log.at(-1)]).toEqual([3, 'Thorns: half speed']);
    table.roll(2);
    table.next(2);
    table.roll(20);
    expect([table.lost('Birch'), table.effects('Birch')]).toEqual([6, []]);
  });
});

test.each(['adventures-edge', 'spell-law', 'adventum'])(
  'in %s, bleeding that the GM types shows to the players',
  (game) => {
    const table = arena({}, {}, { game });
    table.afflict('Birch', 'Bleeding', { amount: '3' });
    table.next();
    const { chips } = table.seen.rows.find(({ name }) => name === 'Birch');
    expect([table.lost('Birch'), chips]).toEqual([3, [{ text: 'Bleeding', tone: 'danger' }]]);
  },
);
