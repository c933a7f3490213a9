import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coverBetween, hasCoverFromCorner, mayScreen } from '../../../shared/features/map/cover';
import { areOpposite, feetToStrike } from '../../../shared/features/map/flanking';
import { feetBetween, keyOf, squaresOf } from '../../../shared/features/map/grid';
import { NO_WALLS, Walls } from '../../../shared/features/map/walls';

const at = (x, y, size = 1) => ({ x, y, size });
const walled = (...lines) =>
  new Walls(
    [],
    lines.map((line) => ({ kind: 'wall', line })),
  );
const SHOT = { isMelee: false };
const BLOW = { isMelee: true, isCramped: true };
const seeded = { seed: 16, numRuns: 400 };

const coordinate = fc.integer({ min: 0, max: 8 });
const bodies = (largest) =>
  fc.record({ x: coordinate, y: coordinate, size: fc.integer({ min: 1, max: largest }) });
const areApart = (...all) =>
  all.every((one, index) => all.slice(0, index).every((other) => feetBetween(one, other) > 0));
const corners = ({ x, y, size }) => [0, size].flatMap((a) => [0, size].map((b) => [x + a, y + b]));

/** Every crossing of a grid line by a line of up to 11 squares lies on one of these. */
const STEPS = 27_720;
function* pointsAlong([x1, y1], [x2, y2], every) {
  for (let step = 0; step <= STEPS; step += every)
    yield [x1 + ((x2 - x1) * step) / STEPS, y1 + ((y2 - y1) * step) / STEPS];
}

describe('reach', () => {
  test.each([
    [[1, 1], 5],
    [[2, 1], 10],
    [[2, 2], 10],
    [[3, 0], 15],
    [[3, 2], 20],
  ])('to %j is %i ft', ([x, y], feet) => {
    expect(feetToStrike(at(0, 0), at(x, y))).toBe(feet);
  });
});

describe('flanking', () => {
  test.each([
    ['opposite sides', at(0, 1), at(2, 1), at(1, 1), true],
    ['opposite corners', at(0, 0), at(2, 2), at(1, 1), true],
    ['a side and a far corner', at(0, 1), at(2, 2), at(1, 1), false],
    ['the same side', at(0, 1), at(-1, 1), at(1, 1), false],
    ['askew across a large target', at(0, 1), at(3, 2), at(1, 1, 2), true],
    ['neighbouring sides of a large target', at(0, 1), at(2, 3), at(1, 1, 2), false],
    ['one square of a large flanker', at(0, 1), at(2, 1, 2), at(1, 1), true],
  ])('from %s', (_name, first, second, target, expected) => {
    expect(areOpposite(first, second, target)).toBe(expected);
  });

  test('is what walking the line between the centres finds', () => {
    const near = (one, other) => Math.abs(one - other) < 1e-9;
    const walk = (from, to, { x, y, size }) => {
      const met = new Set();
      for (const [px, py] of pointsAlong(
        [from.x + 0.5, from.y + 0.5],
        [to.x + 0.5, to.y + 0.5],
        1,
      )) {
        if (Math.min(px - x, py - y, x + size - px, y + size - py) < -1e-9) continue;
        [px - x, px - x - size, py - y, py - y - size].forEach(
          (gap, border) => near(gap, 0) && met.add(border),
        );
      }
      return (met.has(0) && met.has(1)) || (met.has(2) && met.has(3));
    };
    const ring = squaresOf(at(0, 0, 6)).map(({ x, y }) => at(x, y));
    let flanks = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...ring),
        fc.constantFrom(...ring),
        fc.constantFrom(1, 2),
        (first, second, size) => {
          const target = at(2, 2, size);
          fc.pre(areApart(first, second, target));
          flanks += Number(areOpposite(first, second, target));
          expect(areOpposite(first, second, target)).toBe(walk(first, second, target));
        },
      ),
      { ...seeded, numRuns: 200 },
    );
    expect(flanks).toBeGreaterThan(5);
  });
});

describe('cover', () => {
  test('an archer at the end of a wall shoots past it, and has cover from the answer', () => {
    const walls = walled([1, -5, 1, 1]);
    expect(coverBetween(at(0, 0), at(5, 1), walls, SHOT)).toBe('none');
    expect(coverBetween(at(5, 1), at(0, 0), walls, SHOT)).toBe('some');
  });

  test('a corridor’s own walls give none', () => {
    const walls = walled([0, 0, 9, 0], [0, 1, 9, 1]);
    expect(coverBetween(at(0, 0), at(6, 0), walls, SHOT)).toBe('none');
    expect(coverBetween(at(0, 0), at(1, 0), walls, BLOW)).toBe('none');
  });

  test('a blow round a corner meets cover, and one through a wall or its joint is barred', () => {
    expect(coverBetween(at(0, 0), at(1, 1), new Walls([keyOf(at(1, 0))]), BLOW)).toBe('some');
    expect(coverBetween(at(0, 0), at(1, 0), walled([1, -3, 1, 0], [1, 0, 1, 3]), BLOW)).toBe(
      'total',
    );
    expect(coverBetween(at(0, 0), at(3, 3), walled([0, 4, 2, 2], [2, 2, 4, 0]), SHOT)).toBe(
      'total',
    );
  });

  test('a slanted wall covers whoever is behind it, and not whoever has their back to it', () => {
    expect(coverBetween(at(0, 0), at(6, 0), walled([4, 0.4, 5, 3]), SHOT)).toBe('some');
    expect(coverBetween(at(0, 0), at(6, 0), walled([5.25, 2.25, 8.25, -0.75]), SHOT)).toBe('none');
  });

  test('a window and an open door give none', () => {
    const line = [2, -5, 2, 5];
    const through = (barrier) => coverBetween(at(0, 0), at(4, 0), new Walls([], [barrier]), SHOT);
    expect(through({ kind: 'window', line })).toBe('none');
    expect(through({ kind: 'door', line, isOpen: true })).toBe('none');
    expect(through({ kind: 'door', line })).toBe('total');
  });

  test('a burst has just the one corner to go from', () => {
    const walls = walled([3, 1, 3, 5]);
    expect(hasCoverFromCorner(at(0, 0), { x: 1, y: 1 }, at(4, 0), walls)).toBe(false);
    expect(hasCoverFromCorner(at(0, 1), { x: 1, y: 2 }, at(4, 0), walls)).toBe(true);
  });

  test('from a pillar or a creature is what walking each line between corners finds', () => {
    const isInside = ([px, py], { x, y, size }) =>
      Math.min(px - x, py - y, x + size - px, y + size - py) > 1e-9;
    const isOpen = (from, to, obstacle) =>
      ![...pointsAlong(from, to, 63)].some((point) => isInside(point, obstacle));
    let covered = 0;
    fc.assert(
      fc.property(bodies(2), bodies(2), bodies(3), (attacker, target, obstacle) => {
        fc.pre(areApart(attacker, target, obstacle));
        const isExposed = squaresOf(attacker)
          .flatMap(({ x, y }) => corners(at(x, y)))
          .some((from) => corners(target).every((to) => isOpen(from, to, obstacle)));
        const pillar = new Walls(squaresOf(obstacle).map(keyOf));
        const screens = [obstacle].filter((body) => mayScreen(body, attacker, target));
        covered += Number(!isExposed);
        expect(coverBetween(attacker, target, pillar, SHOT) === 'none').toBe(isExposed);
        expect(coverBetween(attacker, target, NO_WALLS, { ...SHOT, bodies: screens })).toBe(
          isExposed ? 'none' : 'some',
        );
      }),
      seeded,
    );
    expect(covered).toBeGreaterThan(10);
  });

  test('is total across a closed ring of walls at any angles', () => {
    const radius = fc.integer({ min: 8, max: 14 }).map((quarters) => quarters / 4);
    fc.assert(
      fc.property(fc.array(radius, { minLength: 7, maxLength: 12 }), bodies(2), (radii, target) => {
        fc.pre(target.x > 4 || target.y > 4);
        const joints = radii.map((length, index) =>
          [Math.cos, Math.sin].map(
            (along) =>
              Math.round(4 * (0.5 + length * along((2 * Math.PI * index) / radii.length))) / 4,
          ),
        );
        const ring = walled(...joints.map((joint, index) => [...joint, ...joints.at(index - 1)]));
        expect(coverBetween(at(0, 0), target, ring, SHOT)).toBe('total');
        expect(coverBetween(target, at(0, 0), ring, SHOT)).toBe('total');
      }),
      seeded,
    );
  });
});
