import type { Barrier, Segment } from '../../kernel/model/map';
import type { Point } from './grid';
import { distanceTo, lengthOf, pointAlong, separates, shareAt, stretchOf } from './segments';

// What drawing and erasing do to a map's walls, doors and windows.

/** In squares. A stroke this near to a wall is on it. */
const ON_IT = 0.15;
const SHORTEST = 0.05;

export function isDoor({ kind }: Barrier): boolean {
  return kind === 'door' || kind === 'secret';
}

export function isDrawable(line: Segment): boolean {
  return lengthOf(line) >= SHORTEST;
}

export function barrierAt(
  barriers: readonly Barrier[],
  point: Point,
  within = 2 * ON_IT,
): Barrier | undefined {
  const away = ({ line }: Barrier): number => distanceTo(line, point);
  return barriers
    .filter((barrier) => away(barrier) <= within)
    .sort((first, second) => away(first) - away(second))[0];
}

/** The end of a wall that is near a point, or else an intersection, or else a place on a wall. */
export function snapped(point: Point, barriers: readonly Barrier[]): Point | null {
  const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const near = barriers.filter(({ line }) => distanceTo(line, point) <= 2 * ON_IT);
  const ends = near.flatMap(({ line }) => [pointAlong(line, 0), pointAlong(line, 1)]);
  const wall = barrierAt(near, point)?.line;
  return (
    [
      ...ends.sort((first, second) => away(first) - away(second)),
      { x: Math.round(point.x), y: Math.round(point.y) },
      ...(wall ? [pointAlong(wall, shareAt(wall, point))] : []),
    ].find((place) => away(place) <= 2 * ON_IT) ?? null
  );
}

/** What is left of a barrier beside a stroke that runs along it. Null if the stroke does not. */
function leftBeside(barrier: Barrier, stroke: Segment): Barrier[] | null {
  const { line } = barrier;
  const shares = [0, 1].map((end) =>
    Math.max(0, Math.min(1, shareAt(line, pointAlong(stroke, end)))),
  );
  const [start, end] = [Math.min(...shares), Math.max(...shares)];
  const isAlong =
    (end - start) * lengthOf(line) > 2 * ON_IT &&
    shares.every((share) => distanceTo(stroke, pointAlong(line, share)) <= ON_IT);
  return isAlong
    ? [stretchOf(line, 0, start), stretchOf(line, end, 1)]
        .filter(isDrawable)
        .map((rest) => ({ ...barrier, line: rest }))
    : null;
}

/** A door that is drawn on a wall takes the place of that stretch of it. */
export function withBarrier(barriers: readonly Barrier[], added: Barrier): Barrier[] {
  return [...barriers.flatMap((barrier) => leftBeside(barrier, added.line) ?? barrier), added];
}

/** A stroke along a wall rubs out that stretch. One across a wall, or a click on it, rubs out all of it. */
export function erased(barriers: readonly Barrier[], stroke: Segment): Barrier[] {
  const [from, to] = [pointAlong(stroke, 0), pointAlong(stroke, 1)];
  const clicked = lengthOf(stroke) <= 2 * ON_IT && barrierAt(barriers, from);
  if (clicked) return barriers.filter((barrier) => barrier !== clicked);
  const isAlongOne = barriers.some((barrier) => leftBeside(barrier, stroke));
  return barriers.flatMap((barrier) =>
    isAlongOne
      ? (leftBeside(barrier, stroke) ?? barrier)
      : separates(barrier.line, from, to)
        ? []
        : barrier,
  );
}
