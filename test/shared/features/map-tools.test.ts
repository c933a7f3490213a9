import { describe, expect, test } from 'vitest';
import { snapped } from '../../../shared/features/map/barriers';
import { fittedTo } from '../../../shared/features/map/fitting';
import { offersFor } from '../../../shared/app/offers';
import { Table } from '../../support/table';

const wall = (...line) => ({ kind: 'wall', line });

describe('gathering', () => {
  /** A closet of 2 by 2 squares, with a door to a hall. */
  function closet(count) {
    const table = new Table('edrilia');
    table.add('Ash', { side: 'party', count });
    const barriers = [wall(2, 0, 2, 1), { kind: 'door', line: [2, 1, 2, 2] }, wall(0, 2, 2, 2)];
    table.run({ type: 'openMap', width: 8, height: 8, background: null, barriers });
    return [table, { type: 'gatherTokens', ids: table.world.presentIds, at: { x: 1, y: 1 } }];
  }
  const squares = (table) => table.view.map.tokens.map(({ x, y }) => `${x},${y}`).sort();

  test('keeps everyone on this side of the walls', () => {
    const [table, gather] = closet(4);
    table.run(gather);
    expect(squares(table)).toEqual(['0,0', '0,1', '1,0', '1,1']);
  });

  test('is refused where there is no room, until the door is open', () => {
    const [table, gather] = closet(5);
    expect(table.refusal(gather).message).toBe('There is no room there for Ash 5.');
    table.run({ type: 'setDoor', line: [2, 1, 2, 2], isOpen: true });
    table.run(gather);
    expect(new Set(squares(table)).size).toBe(5);
  });
});

test.each([
  ['the end of a wall before an intersection', [1.05, 1], { x: 1.25, y: 1 }],
  ['an intersection', [6.2, 0.9], { x: 6, y: 1 }],
  ['a place on a wall', [2.5, 1.2], { x: 2.5, y: 1 }],
  ['nothing in the middle of a square', [6.5, 3.5], null],
])('a point snaps to %s', (_, [x, y], place) => {
  expect(snapped({ x, y }, [wall(1.25, 1, 5.25, 1)])).toEqual(place);
});

describe('fitting a picture', () => {
  const fit = { width: 20, height: 10, across: 20, left: 0, top: 0 };

  test('puts a drawn square on the grid, and the grid over all of the picture', () => {
    // Its squares are half as wide as the grid's, and start half of one in from its left edge.
    expect(fittedTo(fit, 0.5, { x: 3.25, y: 2 }, 0.5)).toEqual({
      width: 41,
      height: 20,
      across: 40,
      left: 0.5,
      top: 0,
    });
  });

  test.each([0, 0.01, 50, NaN])('is refused for squares %d across', (side) => {
    expect(fittedTo(fit, 0.5, { x: 0, y: 0 }, side)).toBeNull();
  });
});

test.each([
  ['30-ft. cone', { shape: 'cone', feet: 30 }],
  ['60-ft. line', { shape: 'line', feet: 60 }],
  ['10-ft. radius', { shape: 'burst', feet: 10 }],
  ['20-ft. radius spread', { shape: 'spread', feet: 20 }],
  ['10-ft. cube', undefined],
])('a breath in a %s is aimed as one', (printed, area) => {
  const table = new Table('edrilia');
  table.add('Drake', { abilities: `Breath weapon (${printed}, 2d6 fire, Reflex DC 14 half)` });
  const breath = offersFor(table.world, table.id('Drake')).find(({ kind }) => kind === 'ability');
  expect(breath.preview({}).area).toEqual(area);
});

test('a token shows the players a foe’s health only roughly', () => {
  const table = new Table('edrilia');
  table.add('Ash', { side: 'party', maxHp: 20 });
  table.add('Ogre', { maxHp: 20 });
  table.run({ type: 'setMap', values: {} });
  table.run({ type: 'placeEveryone' });
  table.start({ Ash: 2, Ogre: 1 });
  const health = ({ tokens }) => tokens.map((token) => token.health);
  table.hurt(2, 'Ash');
  table.hurt(2, 'Ogre');
  const before = health(table.seen.map);
  table.hurt(6, 'Ogre');
  expect([health(table.view.map), health(table.seen.map), before[0]]).toEqual([
    [0.9, 0.6],
    before,
    0.9,
  ]);
});
