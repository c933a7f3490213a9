import { expect, test } from 'vitest';
import { holdsSquare } from '../../../shared/features/fog/cells';
import { Table } from '../../support/table';

const DOOR = [4, 1, 4, 2];
const PICTURE = { imageId: 'a'.repeat(64), aspect: 0.15, across: 20, left: 0, top: 0 };
const wall = (...line) => ({ kind: 'wall', line });

/** Three rooms in a row. Ash is in the first, a Goblin behind its door, and a Lich behind a secret one. */
function crypt({ isShown = true } = {}) {
  const table = new Table('edrilia');
  table.add('Ash', { side: 'party' });
  table.add('Goblin');
  table.add('Lich');
  const barriers = [
    wall(4, 0, 4, 1),
    { kind: 'door', line: DOOR },
    wall(4, 2, 4, 3),
    wall(8, 0, 8, 1),
    { kind: 'secret', line: [8, 1, 8, 2] },
    wall(8, 2, 8, 3),
    wall(17, 0, 17, 3),
  ];
  table.run({ type: 'openMap', width: 20, height: 3, background: PICTURE, barriers });
  for (const [name, x] of Object.entries({ Ash: 3, Goblin: 6, Lich: 12 }))
    table.run({ type: 'placeToken', id: table.id(name), at: { x, y: 1 } });
  if (isShown) table.start({ Ash: 20, Goblin: 10, Lich: 5 });
  return table;
}

const setDoor = (table, isOpen, line = DOOR) => table.run({ type: 'setDoor', line, isOpen });
const names = (items) => items.map(({ name }) => name);
const knows = (table, x) =>
  ['seen', 'lit'].map((part) => holdsSquare(table.seen.map.fog[part], { x, y: 1 }));

test('the players get nothing of what is behind a door', () => {
  const { seen } = crypt();
  expect([names(seen.rows), names(seen.map.tokens)]).toEqual([['Ash'], ['Ash']]);
  expect(JSON.stringify(seen)).not.toMatch(/Goblin|Lich|aaaa|secret/);
  expect([...seen.map.barriers, ...seen.map.doors].map(({ line }) => line[0])).toEqual([4, 4, 4]);
  expect(seen.map.fog.tiles).toMatchObject([{ x: 0, y: 0 }]);
});

test('an open door shows the room beyond, and a secret door in it is one wall with no seam', () => {
  const table = crypt();
  setDoor(table, true);
  expect([names(table.seen.rows), knows(table, 6), knows(table, 8)]).toEqual([
    ['Ash', 'Goblin'],
    [true, true],
    [false, false],
  ]);
  expect(table.seen.map.barriers.filter(({ line }) => line[0] === 8)).toEqual([wall(8, 0, 8, 3)]);
});

test('what was seen stays, without its creatures, who keep their place in the order', () => {
  const table = crypt();
  setDoor(table, true);
  setDoor(table, false);
  expect([names(table.seen.rows), names(table.seen.map.tokens), knows(table, 6)]).toEqual([
    ['Ash', 'Goblin'],
    ['Ash'],
    [true, false],
  ]);
});

test('what an unseen foe does is never told, even once it is met', () => {
  const table = crypt();
  table.run({ type: 'moveToken', id: table.id('Goblin'), steps: [{ x: 5, y: 1 }] });
  table.remove('Lich');
  setDoor(table, true);
  expect(JSON.stringify(table.seen.log)).not.toMatch(/Goblin|Lich/);
});

test('a foe that was met moves untold, until its way is in sight', () => {
  const table = crypt();
  const move = (x) =>
    table.run({ type: 'moveToken', id: table.id('Goblin'), steps: [{ x, y: 1 }] });
  const movesTold = () => table.seen.log.filter(({ text }) => text === 'Goblin moves 5 ft.');
  setDoor(table, true);
  setDoor(table, false);
  move(5);
  setDoor(table, true);
  expect(movesTold()).toHaveLength(0);
  move(6);
  expect(movesTold()).toHaveLength(1);
});

test('a door out of sight stays as the party last saw it', () => {
  const table = crypt();
  const FAR = [8, 1, 8, 2];
  const isOpen = () => Boolean(table.seen.map.doors.find(({ line }) => line[0] === 8).isOpen);
  table.run({ type: 'changeBarrier', line: FAR, kind: 'door' });
  setDoor(table, true);
  for (const swung of [true, false]) {
    setDoor(table, false);
    setDoor(table, swung, FAR);
    expect(isOpen()).toBe(!swung);
    setDoor(table, true);
    expect(isOpen()).toBe(swung);
  }
});

test('a room that is glimpsed on the way is remembered', () => {
  const table = crypt();
  table.run({ type: 'placeToken', id: table.id('Ash'), at: { x: 3, y: 0 } });
  setDoor(table, true);
  expect(knows(table, 7)).toEqual([false, false]);
  table.run({
    type: 'moveToken',
    id: table.id('Ash'),
    steps: [
      { x: 3, y: 1 },
      { x: 3, y: 2 },
    ],
  });
  expect(knows(table, 7)).toEqual([true, false]);
});

test('nothing counts as seen while the map is being prepared', () => {
  const table = crypt({ isShown: false });
  setDoor(table, true);
  setDoor(table, false);
  table.start({ Ash: 20, Goblin: 10, Lich: 5 });
  expect([names(table.seen.rows), knows(table, 6)]).toEqual([['Ash'], [false, false]]);
});

test('the GM reveals and hides by hand, and switches the fog off', () => {
  const table = crypt();
  table.run({ type: 'paintFog', squares: [{ x: 12, y: 1 }], as: 'revealed' });
  table.run({ type: 'paintFog', squares: [{ x: 1, y: 1 }], as: 'veiled' });
  expect([names(table.seen.map.tokens), knows(table, 12), knows(table, 1)]).toEqual([
    ['Ash', 'Lich'],
    [true, true],
    [false, false],
  ]);
  table.run({ type: 'setFog', isOn: false });
  expect([names(table.seen.rows), table.seen.map.background]).toEqual([
    ['Ash', 'Goblin', 'Lich'],
    PICTURE,
  ]);
  expect(JSON.stringify(table.seen.map)).not.toContain('secret');
});
