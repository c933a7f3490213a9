import type { Barrier, Runs, Segment } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { squareOf } from '../map/grid';
import { boxOf, lengthOf, pointAlong, stretchOf } from '../map/segments';
import { CELLS_A_SQUARE, holdsAnyIn, holdsPoint } from './cells';

// What is left of a map's walls for those who have seen only some of it.

/** Walls that continue each other become one, in an order of their own, so that a secret door leaves no seam. */
function joined(lines: readonly Segment[]): Segment[] {
  const forward = lines.map(([x1, y1, x2, y2]): Segment =>
    (x1 - x2 || y1 - y2) < 0 ? [x1, y1, x2, y2] : [x2, y2, x1, y1],
  );
  const byCourse = new Map<string, Segment[]>();
  for (const line of forward.sort(
    (first, second) => first[0] - second[0] || first[1] - second[1],
  )) {
    const [dx, dy] = [(line[2] - line[0]) / lengthOf(line), (line[3] - line[1]) / lengthOf(line)];
    const course = [dx, dy, dx * line[1] - dy * line[0]]
      .map((part) => Math.round(part * 1000) + 0)
      .join();
    const [before = [], reachOf] = [
      byCourse.get(course),
      (x: number, y: number): number => x * dx + y * dy,
    ];
    const last = before.at(-1);
    if (!last || reachOf(line[0], line[1]) > reachOf(last[2], last[3]) + 0.01) before.push(line);
    else if (reachOf(line[2], line[3]) > reachOf(last[2], last[3]))
      [last[2], last[3]] = [line[2], line[3]];
    byCourse.set(course, before);
  }
  return [...byCourse.values()].flat();
}

export const withoutSecrets = keepingLast(
  (barriers: readonly Barrier[], doors: readonly Barrier[]) => {
    const isWall = ({ kind }: Barrier): boolean => kind === 'wall' || kind === 'secret';
    const walls = joined([...barriers, ...doors].filter(isWall).map(({ line }) => line));
    return {
      barriers: [
        ...walls.map((line): Barrier => ({ kind: 'wall', line })),
        ...barriers.filter((barrier) => !isWall(barrier)),
      ],
      doors: doors.filter((door) => !isWall(door)),
    };
  },
);

const CELL = 1 / CELLS_A_SQUARE;

/** The stretches that have a seen cell beside them. */
export function stretchesSeen(barriers: readonly Barrier[], seen: Runs): Barrier[] {
  return barriers.flatMap((barrier) => {
    const { line } = barrier;
    if (!holdsAnyIn(seen, boxOf(line, CELL))) return [];
    const length = lengthOf(line);
    const [across, down] = [
      (((line[3] - line[1]) / length) * CELL) / 2,
      (((line[0] - line[2]) / length) * CELL) / 2,
    ];
    const pieces = Math.ceil(length / CELL);
    const stretches: Barrier[] = [];
    for (let [piece, start] = [0, 0]; piece <= pieces; piece += 1) {
      const { x, y } = pointAlong(line, (piece + 0.5) / pieces);
      if (
        piece < pieces &&
        (holdsPoint(seen, x + across, y + down) || holdsPoint(seen, x - across, y - down))
      )
        continue;
      if (piece > start)
        stretches.push({ ...barrier, line: stretchOf(line, start / pieces, piece / pieces) });
      start = piece + 1;
    }
    return stretches;
  });
}

/** A painted square is seen by its sides. */
export function solidsSeen(keys: readonly number[], seen: Runs): number[] {
  const round = [-CELL / 2, 0.5, 1 + CELL / 2];
  return keys.filter((key) => {
    const { x, y } = squareOf(key);
    return round.some((across) => round.some((down) => holdsPoint(seen, x + across, y + down)));
  });
}
