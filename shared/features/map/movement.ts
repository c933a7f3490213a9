import type { BattleMap, Square } from '../../kernel/model/map';
import {
  centreOf,
  feetAcross,
  keyOf,
  squareOf,
  touches,
  type Body,
  type Point,
  type Walls,
} from './grid';

/** One square in any direction, but not into a wall or between two that meet at a corner. */
function canStep(from: Square, to: Square, size: number, walls: Walls): boolean {
  const fits = (x: number, y: number): boolean => !touches({ x, y, size }, walls);
  const isNext = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) === 1;
  return (
    isNext &&
    fits(to.x, to.y) &&
    (fits(from.x, to.y) || fits(to.x, from.y) || !fits(from.x, from.y))
  );
}

/** A path begins with the square that it leaves. */
export function feetAlong(path: readonly Square[]): number {
  const diagonals = path.filter(({ x, y }, index) => {
    const before = path[index - 1];
    return before && before.x !== x && before.y !== y;
  });
  return feetAcross(Math.max(0, path.length - 1), diagonals.length);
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

const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** By square, the one that the shortest way there comes from. A step costs 2, and a diagonal 3. */
function flood(
  start: Body,
  grid: Pick<BattleMap, 'width' | 'height'>,
  walls: Walls,
): Map<number, number> {
  const isInside = ({ x, y }: Square): boolean =>
    x >= Math.min(0, start.x) &&
    y >= Math.min(0, start.y) &&
    x <= Math.max(grid.width - start.size, start.x) &&
    y <= Math.max(grid.height - start.size, start.y);
  const cameFrom = new Map<number, number>();
  const byCost: [square: Square, from: number][][] = [[[start, keyOf(start)]]];
  for (let cost = 0; cost < byCost.length; cost += 1) {
    for (const [square, from] of byCost[cost] ?? []) {
      if (cameFrom.has(keyOf(square))) continue;
      cameFrom.set(keyOf(square), from);
      for (const { x, y } of NEIGHBOURS) {
        const next = { x: square.x + x, y: square.y + y };
        if (
          cameFrom.has(keyOf(next)) ||
          !isInside(next) ||
          !canStep(square, next, start.size, walls)
        )
          continue;
        (byCost[cost + (x && y ? 3 : 2)] ??= []).push([next, keyOf(square)]);
      }
    }
  }
  return cameFrom;
}

/** The way from a body to any square: straight if it can be, else the shortest, or null if none. */
export function routesFrom(
  start: Body,
  grid: Pick<BattleMap, 'width' | 'height'>,
  walls: Walls,
): (to: Square) => Square[] | null {
  let cameFrom: Map<number, number> | undefined;
  return (to) => {
    const straight = straightPath(start, to);
    if (isWalkable(straight, start.size, walls)) return straight;
    cameFrom ??= flood(start, grid, walls);
    if (!cameFrom.has(keyOf(to))) return null;
    const keys = [keyOf(to)];
    for (let key = keyOf(to); key !== keyOf(start); keys.push(key))
      key = cameFrom.get(key) ?? keyOf(start);
    return keys.reverse().map(squareOf);
  };
}
