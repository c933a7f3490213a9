import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feetBetween, keyOf, squareOf, touches } from '../../../shared/features/map/grid';
import {
  feetAlong,
  isWalkable,
  knockback,
  routesFrom,
} from '../../../shared/features/map/movement';
import { burstOf, canSee, lineBetween } from '../../../shared/features/map/shapes';

import { Walls } from '../../../shared/features/map/walls';

const holds = (...property) => fc.assert(fc.property(...property), { seed: 20264, numRuns: 400 });
const coordinate = fc.integer({ min: -3, max: 12 });
const square = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
const body = fc
  .tuple(square, fc.integer({ min: 1, max: 3 }))
  .map(([at, size]) => ({ ...at, size }));
const walls = fc
  .array(square, { maxLength: 40, size: 'max' })
  .map((squares) => new Walls(squares.map(keyOf)));
const at = (x, y, size = 1) => ({ x, y, size });
const wallsAt = (...pairs) => new Walls(pairs.map(([x, y]) => keyOf({ x, y })));
const keys = (squares) => squares.map(keyOf).sort();
const OPEN = new Walls();

test.each([
  [at(1, 1), 5],
  [at(2, 2), 15],
  [at(3, 3), 20],
  [at(4, 4), 30],
  [at(7, 3), 40],
  [at(-4, 0, 2), 15],
  [at(-1, -1, 3), 0],
])('from the corner square to %j is %i ft', (other, feet) => {
  expect(feetBetween(at(0, 0), other)).toBe(feet);
});

test('a square’s key gives the square back', () => {
  holds(square, (one) => void expect(squareOf(keyOf(one))).toEqual(one));
});

test('distance and sight are symmetric', () => {
  holds(body, body, walls, (first, second, solid) => {
    expect(feetBetween(first, second)).toBe(feetBetween(second, first));
    expect(canSee(first, second, solid)).toBe(canSee(second, first, solid));
  });
});

test('a line is the same from both ends, and holds no wall', () => {
  holds(body, body, walls, (first, second, solid) => {
    const line = keys(lineBetween(first, second, solid));
    expect(line).toEqual(keys(lineBetween(second, first, solid)));
    expect(line.filter((key) => solid.solid.has(key))).toEqual([]);
  });
});

test('a line holds just the squares that have a corner on either side of it', () => {
  holds(square, square, (from, to) => {
    const side = (x, y) =>
      Math.sign((to.x - from.x) * (y - from.y - 0.5) - (to.y - from.y) * (x - from.x - 0.5));
    const crossed = [];
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x += 1) {
      for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y += 1) {
        const sides = [side(x, y), side(x + 1, y), side(x, y + 1), side(x + 1, y + 1)];
        const isEnd = [from, to].some((end) => end.x === x && end.y === y);
        if (sides.includes(1) && sides.includes(-1) && !isEnd) crossed.push({ x, y });
      }
    }
    expect(keys(lineBetween({ ...from, size: 1 }, { ...to, size: 1 }, OPEN))).toEqual(
      keys(crossed),
    );
  });
});

test('a touched corner stops nothing, but two walls that meet at it do', () => {
  expect(canSee(at(0, 0), at(2, 2), wallsAt([1, 0]))).toBe(true);
  expect(canSee(at(0, 0), at(2, 2), wallsAt([1, 0], [0, 1]))).toBe(false);
  expect(isWalkable([at(0, 0), at(1, 1)], 1, wallsAt([1, 0], [0, 1]))).toBe(false);
});

test('a 15-ft burst is 24 squares anywhere, and walls only take squares from it', () => {
  holds(square, walls, (origin, solid) => {
    const open = keys(burstOf(origin, 15, OPEN));
    expect(open).toHaveLength(24);
    const sheltered = keys(burstOf(origin, 15, solid));
    expect(sheltered.filter((key) => solid.solid.has(key) || !open.includes(key))).toEqual([]);
  });
  expect([5, 10, 20].map((feet) => burstOf(at(0, 0), feet, OPEN).length)).toEqual([4, 12, 44]);
  const behind = burstOf(at(0, 0), 15, wallsAt(...[-3, -2, -1, 0, 1, 2].map((y) => [1, y])));
  expect(behind.filter(({ x }) => x >= 1)).toEqual([]);
});

test('knockback never ends in a wall, goes too far, or comes closer', () => {
  holds(body, body, walls, fc.integer({ min: 0, max: 30 }), (loser, winner, solid, squares) => {
    fc.pre(!touches(loser, solid.solid));
    const flight = knockback(loser, winner, 5 * squares, solid);
    fc.pre(flight !== null);
    const landed = { ...loser, ...flight.path.at(-1) };
    expect(touches(landed, solid.solid)).toBe(false);
    expect(isWalkable(flight.path, loser.size, solid)).toBe(true);
    expect(feetAlong(flight.path)).toBeLessThanOrEqual(5 * squares);
    if (!flight.hitWall) expect(feetAlong(flight.path)).toBeGreaterThanOrEqual(5 * squares - 5);
    expect(feetBetween(landed, winner)).toBeGreaterThanOrEqual(feetBetween(loser, winner));
  });
});

test('a route is walkable, ends where it was asked to, and on open ground is the distance', () => {
  const grid = { width: 16, height: 16 };
  let routed = 0;
  holds(square, square, walls, (from, to, solid) => {
    const start = { ...from, size: 1 };
    expect(feetAlong(routesFrom(start, grid, OPEN)(to))).toBe(
      feetBetween(start, { ...to, size: 1 }),
    );
    const route = routesFrom(start, grid, solid)(to);
    if (!route) return;
    routed += 1;
    expect([isWalkable(route, 1, solid), route.at(-1)]).toEqual([true, to]);
  });
  expect(routed).toBeGreaterThan(0);
  expect(feetAlong(routesFrom(at(0, 0), grid, wallsAt([1, 0], [1, 1]))(at(2, 0)))).toBe(25);
});
