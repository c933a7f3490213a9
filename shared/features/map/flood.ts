import type { Square } from '../../kernel/model/map';
import { keyOf, SQUARE_FEET, squareOf } from './grid';

// Ways are measured in half squares: a step is 2 and a diagonal 3, so that every second diagonal counts double.

export const DIAGONAL = 3;

export function stepCost(from: Square, to: Square): number {
  return from.x !== to.x && from.y !== to.y ? DIAGONAL : 2;
}

export function feetOf(cost: number): number {
  return SQUARE_FEET * Math.floor(cost / 2);
}

const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

export interface Reached {
  square: Square;
  cost: number;
  /** The key of the square that the cheapest way there comes from. */
  from: number | null;
}

/** Each square that can be reached, the cheapest first. `costOf` gives null for a step that is barred. */
export function* flood(
  starts: readonly Square[],
  startCost: number,
  costOf: (from: Square, to: Square) => number | null,
): Generator<Reached> {
  const done = new Set<number>();
  const cheapest = new Map<number, number>();
  const byCost: [key: number, from: number | null][][] = [];
  byCost[startCost] = starts.map((square) => [keyOf(square), null]);
  for (let cost = startCost; cost < byCost.length; cost += 1) {
    for (const [key, from] of byCost[cost] ?? []) {
      if (done.has(key)) continue;
      done.add(key);
      const square = squareOf(key);
      yield { square, cost, from };
      for (const { x, y } of NEIGHBOURS) {
        const next = { x: square.x + x, y: square.y + y };
        const nextKey = keyOf(next);
        // No step costs less than it does on open ground, and asking is what takes the time.
        if (
          done.has(nextKey) ||
          cost + stepCost(square, next) >= (cheapest.get(nextKey) ?? Infinity)
        )
          continue;
        const more = costOf(square, next);
        if (more === null || cost + more >= (cheapest.get(nextKey) ?? Infinity)) continue;
        cheapest.set(nextKey, cost + more);
        (byCost[cost + more] ??= []).push([nextKey, key]);
      }
    }
  }
}
