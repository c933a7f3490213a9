import { describe, expect, test } from 'vitest';
import { readRecurring } from '../../../renderer/gm/actions/phrases';
import { partyTableView } from '../../../shared/app/views/party-table';
import { freeRoll } from '../../../shared/features/campaign/free-roll';
import { bridge, HEX } from '../../support/edge';
import { arena } from '../../support/combat';

test('the players know a foe by its alias alone, and lose sight of it when it dies', () => {
  const table = arena({ alias: 'Hooded figure', melee: 'dagger +5 (1d4)', maxHp: 5 });
  table.attack('Ash', 'Dagger', 'Birch');
  table.roll(15);
  table.roll(2);
  expect(table.seen.log.map(({ text }) => text)).toContain('Hooded figure hits Birch.');
  expect(JSON.stringify([table.seen, table.recap('players')])).not.toContain('Ash');
  table.next();
  table.hurt(30, 'Ash');
  expect(table.seen.rows.map(({ name }) => name)).toEqual(['Birch']);
});

test('a duplicated encounter has the notes, and foes of its own', () => {
  const table = arena();
  const { id } = table.view.encounter;
  table.run({ type: 'renameEncounter', id, name: 'Bridge', notes: 'It creaks' });
  table.hurt(30, 'Ash');
  table.run({ type: 'duplicateEncounter', id });
  table.run({ type: 'openEncounter', id: table.view.encounters[1].id });
  expect(table.view.encounter).toMatchObject({
    name: 'Bridge (copy)',
    notes: 'It creaks',
    status: 'prepared',
  });
  expect(table.view.rows.map(({ name, hp }) => [name, hp])).toEqual([
    ['Ash', 100],
    ['Birch', 100],
  ]);
});

test('the party’s table has each member’s numbers', () => {
  const { world } = arena(
    {},
    {
      ac: 17,
      will: 4,
      perception: 9,
      xp: 2300,
      classes: [{ class: 'sorcerer', level: 1, ability: 10 }],
    },
  );
  const { columns, rows } = partyTableView(world);
  expect(
    Object.fromEntries(columns.map((column, index) => [column, rows[0].cells[index]])),
  ).toMatchObject({
    'Hit points': '100 / 100',
    AC: '17',
    Will: '+4',
    Perception: '+9',
    XP: '2,300',
    Pools: 'Mana 3 / 3',
  });
});

describe('the roller', () => {
  test.each([
    ['2d20kh1+8', [4, 17], 25],
    ['2d20kl1', [4, 17], 4],
    ['4d6kh3', [1, 5, 3, 6], 14],
    ['d100oe+10', [97, 40], 147],
    ['open-ended d100', [3, 40], -37],
  ])('takes %s', (typed, faces, total) => {
    expect(freeRoll(typed, () => faces.shift()).rolled.total).toBe(total);
  });
});

test.each([
  ['fast healing 5', { name: 'Fast healing', amount: '5', amountKind: 'healing' }],
  ['bleed 3', { name: 'Bleed', amount: '3', amountKind: 'damage' }],
  ['acid 2d4 for 3', { name: 'Acid', amount: '2d4', amountKind: 'damage', length: '3' }],
  ['thorns 1d6 piercing', { name: 'Thorns', amount: '1d6 piercing', amountKind: 'damage' }],
  ['prone 3', undefined],
  ['bleed 3 rounds', undefined],
])('“%s” recurs as %o', (typed, values) => {
  expect(readRecurring(typed, ['acid'])?.values).toEqual(values);
});

test.each([
  ['bleed 3', 'bleeding', 'Bleeding'],
  ['bleeding 3', 'bleed', 'Bleed'],
])('“%s” is the condition %s in a game that calls it so', (typed, id, name) => {
  expect(readRecurring(typed, [], [{ id }]).values).toMatchObject({ name, amount: '3' });
});

test('the log names the condition that a spell leaves, and does not repeat a plain one', () => {
  const table = bridge([{ ...HEX, condition: 'prone' }]);
  table.cast('Mage', 'Hex', ['Brute']);
  table.roll(15);
  table.afflict('Mage', 'prone');
  expect(table.entries.slice(-2).map(({ text, detail }) => [text, detail])).toEqual([
    ['Brute: Hex, 3 rounds.', 'Prone'],
    ['Mage: Prone.', undefined],
  ]);
});
