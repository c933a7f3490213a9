import type { BattleMap, Square } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { feetOf, flood, stepCost } from './flood';
import {
  type Body,
  centreOf,
  feetAcross,
  keyOf,
  type Point,
  squareOf,
  squaresOf,
  touches,
} from './grid';
import type { Fence } from './segments';
import { NO_WALLS, type Walls } from './walls';

/** How far to the side a creature leans, to get through a doorway that is not in line with the grid. */
const LEAN = 0.25;
/** In squares. */
const LARGE_ROOM = 250;

function canPass(fence: Fence, from: Point, to: Point): boolean {
  if (!fence.separates(from, to)) return true;
  const isStraight = from.x === to.x || from.y === to.y;
  return (
    isStraight &&
    [LEAN, -LEAN].some((lean) => {
      const aside = ({ x, y }: Point): Point =>
        from.x === to.x ? { x: x + lean, y } : { x, y: y + lean };
      const [start, end] = [aside(from), aside(to)];
      const isOnAWall = [start, end].some(({ x, y }) => fence.touches([x, y, x, y]));
      return (
        !isOnAWall &&
        !fence.separates(from, start) &&
        !fence.separates(start, end) &&
        !fence.separates(end, to)
      );
    })
  );
}

/** One square in any direction, but not into a wall, through one, or between two that meet at a corner. */
export function canStep(from: Square, to: Square, size: number, walls: Walls): boolean {
  const fits = (x: number, y: number): boolean => !touches({ x, y, size }, walls.solid);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return (
    Math.max(Math.abs(dx), Math.abs(dy)) === 1 &&
    walls.hasRoomFor({ ...to, size }) &&
    (fits(from.x, to.y) || fits(to.x, from.y) || !fits(from.x, from.y)) &&
    squaresOf({ ...from, size }).every(({ x, y }) =>
      canPass(walls.toMovement, centreOf({ x, y }), centreOf({ x: x + dx, y: y + dy })),
    )
  );
}

function costInto(from: Square, to: Square, size: number, { rough }: Walls): number {
  return stepCost(from, to) * (touches({ ...to, size }, rough) ? 2 : 1);
}

/** In half squares. Null if the step cannot be taken. */
export function stepCostOn(walls: Walls, from: Square, to: Square, size: number): number | null {
  return canStep(from, to, size, walls) ? costInto(from, to, size, walls) : null;
}

/** In half squares. A path begins with the square that it leaves. */
export function costAlong(path: readonly Square[], size: number, walls: Walls): number {
  return path
    .slice(1)
    .reduce(
      (cost, square, index) => cost + costInto(path[index] ?? square, square, size, walls),
      0,
    );
}

/** With `walls`, difficult terrain counts double. */
export function feetAlong(path: readonly Square[], size = 1, walls = NO_WALLS): number {
  return feetOf(costAlong(path, size, walls));
}

/** The square that lies this many steps along a heading. */
export function stepAlong(start: Square, heading: Point, steps: number): Square {
  const longer = Math.max(Math.abs(heading.x), Math.abs(heading.y));
  const moved = (part: number): number =>
    Math.sign(part) * Math.round((Math.abs(part) * steps) / longer);
  return { x: start.x + moved(heading.x), y: start.y + moved(heading.y) };
}

export function straightPath(from: Square, to: Square): Square[] {
  const heading = { x: to.x - from.x, y: to.y - from.y };
  const length = Math.max(Math.abs(heading.x), Math.abs(heading.y));
  const steps = Array.from({ length }, (_, index) => stepAlong(from, heading, index + 1));
  return [{ x: from.x, y: from.y }, ...steps];
}

export function isWalkable(path: readonly Square[], size: number, walls: Walls): boolean {
  return path
    .slice(1)
    .every((square, index) => canStep(path[index] ?? square, square, size, walls));
}

/** Straight away from another body. Null if the two have one centre, so that there is no away. */
export function knockback(
  body: Body,
  awayFrom: Body,
  feet: number,
  walls: Walls,
): { path: Square[]; hitWall: boolean } | null {
  const [here, there] = [centreOf(body), centreOf(awayFrom)];
  const heading = { x: here.x - there.x, y: here.y - there.y };
  if (heading.x === 0 && heading.y === 0) return null;
  const path = [{ x: body.x, y: body.y }];
  for (;;) {
    const next = stepAlong(body, heading, path.length);
    if (feetAcross(next.x - body.x, next.y - body.y) > feet) return { path, hitWall: false };
    if (!canStep(path.at(-1) ?? body, next, body.size, walls)) return { path, hitWall: true };
    path.push(next);
  }
}

/**
 * The way from a body to any square: straight if that is open and easy, else the cheapest, or null
 * if none. It keeps to the squares that `mayEnter` allows.
 */
export function routesFrom(
  start: Body,
  grid: Pick<BattleMap, 'width' | 'height'>,
  walls: Walls,
  mayEnter: (square: Square) => boolean = () => true,
): (to: Square) => Square[] | null {
  const { size } = start;
  const isInside = ({ x, y }: Square): boolean =>
    x >= Math.min(0, start.x) &&
    y >= Math.min(0, start.y) &&
    x <= Math.max(grid.width - size, start.x) &&
    y <= Math.max(grid.height - size, start.y);
  // One look round a square spares a test of each of its eight steps.
  const isInTheOpen = keepingLast(
    ({ x, y }: Square): boolean =>
      walls.solid.size === 0 &&
      !walls.toMovement.touches([x - 0.6, y - 0.6, x + size + 0.6, y + size + 0.6]),
  );
  // It goes on only as far as it has been asked, so a short drag on a large map costs little.
  const reaching = flood([start], 0, (from, to) =>
    isInside(to) && mayEnter(to) && (isInTheOpen(from) || canStep(from, to, size, walls))
      ? costInto(from, to, size, walls)
      : null,
  );
  const cameFrom = new Map<number, number | null>();

  /** Finding that out from the start would take a search of the whole map. */
  function isShutOff(to: Square): boolean {
    const leadingThere = flood([to], 0, (later, earlier) =>
      isInside(earlier) && (isInTheOpen(later) || canStep(earlier, later, size, walls))
        ? stepCost(earlier, later)
        : null,
    );
    let searched = 0;
    for (const { square } of leadingThere) {
      searched += 1;
      if (searched > LARGE_ROOM || keyOf(square) === keyOf(start) || cameFrom.has(keyOf(square)))
        return false;
    }
    return true;
  }

  return (to) => {
    const straight = straightPath(start, to);
    if (
      straight.slice(1).every(mayEnter) &&
      isWalkable(straight, size, walls) &&
      feetAlong(straight, size, walls) === feetAlong(straight)
    )
      return straight;
    if (!mayEnter(to) || !walls.hasRoomFor({ ...to, size }) || isShutOff(to)) return null;
    while (!cameFrom.has(keyOf(to))) {
      const next = reaching.next();
      if (next.done) return null;
      cameFrom.set(keyOf(next.value.square), next.value.from);
    }
    const keys: number[] = [];
    for (let key: number | null = keyOf(to); key !== null; key = cameFrom.get(key) ?? null)
      keys.push(key);
    return keys.reverse().map(squareOf);
  };
}
