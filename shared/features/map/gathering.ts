import type { BattleMap, Square } from '../../kernel/model/map';
import { flood, stepCost } from './flood';
import { type Body, centreOf, keyOf, squaresOf, touches } from './grid';
import { canStep } from './movement';
import { isClear } from './shapes';
import { isOnGrid } from './tokens';
import type { Walls } from './walls';

/** How many squares are looked at for each one that is needed. */
const SLACK = 12;

/**
 * Places round a square for creatures of these sizes, or null for one that has no room. All can be
 * walked to from it, and those in sight of it come first, so that nobody lands in the next room.
 */
export function gathered(
  sizes: readonly number[],
  at: Square,
  grid: Pick<BattleMap, 'width' | 'height'>,
  walls: Walls,
  occupied: ReadonlySet<number>,
): (Square | null)[] {
  const fits = (body: Body): boolean => isOnGrid(grid, body) && walls.hasRoomFor(body);
  const enough = occupied.size + SLACK * sizes.reduce((sum, size) => sum + size * size, 0);
  const [inSight, roundCorners]: [Square[], Square[]] = [[], []];
  for (const { square } of flood(fits({ ...at, size: 1 }) ? [at] : [], 0, (from, to) =>
    isOnGrid(grid, { ...to, size: 1 }) && canStep(from, to, 1, walls) ? stepCost(from, to) : null,
  )) {
    (isClear(centreOf(at), centreOf(square), walls) ? inSight : roundCorners).push(square);
    if (inSight.length + roundCorners.length > enough) break;
  }
  const [near, taken] = [[...inSight, ...roundCorners], new Set(occupied)];
  return sizes.map((size) => {
    const spot = near.find(
      (square) => fits({ ...square, size }) && !touches({ ...square, size }, taken),
    );
    for (const square of spot ? squaresOf({ ...spot, size }) : []) taken.add(keyOf(square));
    return spot ?? null;
  });
}
