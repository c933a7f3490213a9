import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holdsPoint } from '../../../shared/features/fog/cells';
import { linesToSight, sightFrom } from '../../../shared/features/fog/sight';
import { erased, withBarrier } from '../../../shared/features/map/barriers';
import { keyOf, squaresOf } from '../../../shared/features/map/grid';
import {
  feetAlong,
  isWalkable,
  knockback,
  routesFrom,
} from '../../../shared/features/map/movement';
import {
  burstOf,
  canSee,
  coneOf,
  lineBetween,
  nudged,
  rayOf,
  spreadOf,
} from '../../../shared/features/map/shapes';
import { NO_WALLS, Walls } from '../../../shared/features/map/walls';

const GRID = { width: 10, height: 10 };
const at = (x, y, size = 1) => ({ x, y, size });
const keys = (squares) => squares.map(keyOf).sort();
const wall = (...line) => ({ kind: 'wall', line });
const walled = (...barriers) => new Walls([], barriers);
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1616, numRuns: 150 });

const quarter = fc.integer({ min: 0, max: 40 }).map((count) => count / 4);
/** Chains of segments, so that there are many joints. */
const barriers = fc
  .array(fc.array(fc.tuple(quarter, quarter), { minLength: 2, maxLength: 5 }), {
    maxLength: 6,
    size: 'max',
  })
  .map((chains) =>
    chains.flatMap((ends) => ends.slice(1).map((end, index) => wall(...ends[index], ...end))),
  )
  .map((all) => all.filter(({ line }) => line[0] !== line[2] || line[1] !== line[3]));
const square = fc.tuple(fc.nat(9), fc.nat(9)).map(([x, y]) => at(x, y));

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
/** The textbook test, against every wall. A ray that grazes a wall's end is stopped. */
const isStopped = (all, from, to) =>
  all.some(({ line: [x1, y1, x2, y2] }) => {
    const [start, end] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return (
      side(start, end, from) * side(start, end, to) < 0 &&
      side(from, to, start) * side(from, to, end) <= 0
    );
  });
/** A ray that misses a wall's end by less than its overlap may go either way. */
const isClose = (all, from, to) =>
  all.some(({ line }) =>
    [0, 2].some(
      (end) =>
        Math.abs(
          (to.x - from.x) * (line[end + 1] - from.y) - (to.y - from.y) * (line[end] - from.x),
        ) /
          Math.hypot(to.x - from.x, to.y - from.y) <
        0.003,
    ),
  ) && !isStopped(all, from, to);
const centre = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

describe('against brute force', () => {
  test('the fog lifts from just the cells in sight', () => {
    holds(barriers, square, (all, from) => {
      const eye = centre(from);
      const sight = sightFrom(eye, linesToSight(walled(...all)), GRID);
      const cells = squaresOf(at(0, 0, 40)).map(({ x, y }) => ({
        x: (x + 0.5) / 4,
        y: (y + 0.5) / 4,
      }));
      expect(
        cells.filter(
          (cell) =>
            holdsPoint(sight, cell.x, cell.y) === isStopped(all, eye, cell) &&
            !isClose(all, eye, cell),
        ),
      ).toEqual([]);
    });
  });

  test('one creature sees another', () => {
    holds(barriers, square, square, (all, from, to) => {
      fc.pre(!isClose(all, centre(from), centre(to)));
      expect(canSee(from, to, walled(...all))).toBe(!isStopped(all, centre(from), centre(to)));
    });
  });

  test('a burst holds the squares that no wall shelters, and a spread holds no more than an open burst', () => {
    holds(barriers, square, (all, origin) => {
      const start = nudged(origin, origin);
      const open = burstOf(origin, 20, NO_WALLS);
      const isSure = (one) => !isClose(all, start, centre(one));
      expect(keys(burstOf(origin, 20, walled(...all)).filter(isSure))).toEqual(
        keys(open.filter((one) => isSure(one) && !isStopped(all, start, centre(one)))),
      );
      expect(keys(open)).toEqual(
        expect.arrayContaining(keys(spreadOf(origin, 20, walled(...all)))),
      );
    });
  });

  test('nothing gets out of a closed ring, at a joint or anywhere', () => {
    const radius = fc.integer({ min: 8, max: 16 }).map((count) => count / 4);
    holds(fc.array(radius, { minLength: 8, maxLength: 8 }), (radii) => {
      const headings = [
        [1, 0],
        [1, 1],
        [0, 1],
        [-1, 1],
        [-1, 0],
        [-1, -1],
        [0, -1],
        [1, -1],
      ];
      const corners = headings.map(([x, y], index) => [
        5.5 + x * radii[index],
        5.5 + y * radii[index],
      ]);
      const ring = walled(
        ...corners.map((corner, index) => wall(...corner, ...corners[(index + 1) % 8])),
      );
      const outside = squaresOf(at(0, 0, 11)).filter(({ x, y }) =>
        [x, y].some((along) => along % 10 === 0),
      );
      const routeTo = routesFrom(at(5, 5), { width: 11, height: 11 }, ring);
      const spread = keys(spreadOf({ x: 5, y: 5 }, 60, ring));
      expect(
        outside.filter(
          (one) =>
            canSee(at(5, 5), { ...one, size: 1 }, ring) ||
            routeTo(one) ||
            spread.includes(keyOf(one)),
        ),
      ).toEqual([]);
    });
  });
});

describe('in the way', () => {
  const across = (kind, isOpen) => walled({ kind, isOpen, line: [3, -20, 3, 20] });

  test.each([
    ['wall', false, false, false],
    ['door', false, false, false],
    ['secret', false, false, false],
    ['window', false, true, false],
    ['door', true, true, true],
  ])('a %s, open %s: sight %s, movement %s', (kind, isOpen, sees, walks) => {
    expect([
      canSee(at(2, 0), at(3, 0), across(kind, isOpen)),
      isWalkable([at(2, 0), at(3, 0)], 1, across(kind, isOpen)),
    ]).toEqual([sees, walks]);
  });

  test('the duel’s line reaches a wall from both ends', () => {
    expect(
      keys(lineBetween(at(0, 0), at(6, 0), walled(wall(2, -1, 2, 2), wall(5, -1, 5, 2)))),
    ).toEqual(keys([at(1, 0), at(5, 0)]));
  });

  test('knockback ends at a slanted wall', () => {
    const { path, hitWall } = knockback(at(1, 2), at(0, 2), 60, walled(wall(3, 0, 7, 5)));
    expect([feetAlong(path), hitWall]).toEqual([15, true]);
  });

  test('a doorway that straddles two rows can be passed', () => {
    expect(
      isWalkable([at(2, 1), at(3, 1)], 1, walled(wall(3, -5, 3, 1.5), wall(3, 2.5, 3, 9))),
    ).toBe(true);
  });

  test('difficult terrain counts double, and is gone round where that is shorter', () => {
    const ground = new Walls([], [], [at(1, 0), at(2, 0)].map(keyOf));
    expect(feetAlong([at(0, 0), at(1, 0), at(2, 0), at(3, 0)], 1, ground)).toBe(25);
    expect(feetAlong([at(0, 1), at(1, 0)], 1, ground)).toBe(15);
    expect(feetAlong(routesFrom(at(0, 0), GRID, ground)(at(3, 0)), 1, ground)).toBe(20);
  });
});

test('a route keeps to the squares that it may enter', () => {
  const mayEnter = ({ x, y }) => x !== 2 || y === 2;
  const routeTo = routesFrom(at(0, 0), GRID, NO_WALLS, mayEnter);
  expect(routeTo(at(4, 0)).map(({ y }) => y)).toEqual([0, 1, 2, 1, 0]);
  expect(routeTo(at(2, 0))).toBeNull();
});

describe('templates', () => {
  test.each([
    [15, { x: 9, y: 9 }, 6],
    [30, { x: 9, y: 9 }, 24],
    [30, { x: 9, y: 0.6 }, 28],
  ])('a %i-ft cone toward %j has %i squares', (feet, toward, count) => {
    expect(coneOf(at(0, 0), toward, feet, NO_WALLS)).toHaveLength(count);
  });

  test('a line goes on past the pointer, to its length', () => {
    expect(rayOf(at(0, 0), at(1, 0), 30, NO_WALLS).map(({ x }) => x)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(rayOf(at(0, 0), at(1, 1), 30, NO_WALLS)).toHaveLength(4);
  });

  test('a spread is a burst in the open, and turns a corner where a burst does not', () => {
    expect(keys(spreadOf({ x: 5, y: 5 }, 20, NO_WALLS))).toEqual(
      keys(burstOf({ x: 5, y: 5 }, 20, NO_WALLS)),
    );
    const corner = walled(wall(6, -9, 6, 5));
    expect(
      [burstOf, spreadOf].map((shape) =>
        keys(shape({ x: 5, y: 4 }, 20, corner)).includes(keyOf(at(6, 4))),
      ),
    ).toEqual([false, true]);
  });

  test('a burst on a wall is on the side that it is aimed from', () => {
    expect(
      burstOf({ x: 3, y: 3 }, 10, walled(wall(3, -9, 3, 9)), { x: 2.8, y: 3 }).filter(
        ({ x }) => x >= 3,
      ),
    ).toEqual([]);
  });
});

describe('drawing', () => {
  const long = wall(0, 0, 8, 0);

  test('a door takes the place of a stretch of wall', () => {
    const door = { kind: 'door', line: [3, 0, 4, 0] };
    expect(withBarrier([long], door)).toEqual([wall(0, 0, 3, 0), wall(4, 0, 8, 0), door]);
  });

  test('a stroke along a wall erases that stretch, and one across it or a click all of it', () => {
    expect(erased([long, wall(7, 0, 7, 3)], [6, 0, 8, 0])).toEqual([
      wall(0, 0, 6, 0),
      wall(7, 0, 7, 3),
    ]);
    expect([erased([long], [2, -1, 2, 1]), erased([long], [2, 0.1, 2, 0.1])]).toEqual([[], []]);
  });
});
