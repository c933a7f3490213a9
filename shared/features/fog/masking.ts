import type { Barrier, BattleMap, Runs, Segment, Square } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { squareOf } from '../map/grid';
import { boxOf, lengthOf, pointAlong, stretchOf } from '../map/segments';
import { CELLS_A_SQUARE, cellsWithin, holdsAnyIn, holdsPoint } from './cells';

// What is left of a map's walls and picture for those who have seen only some of it.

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

export const TILE_SQUARES = 8;

/** A block of the picture, which the core paints with only its seen cells. */
export interface Tile extends Square {
  /** Changes whenever what it shows does. */
  version: string;
}

/** FNV-1a, twice over, since two versions that were taken for one would leave a stale picture. */
function digest(picture: string, cells: Runs): string {
  return [0x811c9dc5, 0x1b873593]
    .map((seed) => {
      let hash = seed;
      const take = (part: number): void => void (hash = Math.imul(hash ^ part, 0x01000193));
      for (let at = 0; at < picture.length; at += 1) take(picture.charCodeAt(at));
      for (const row of cells) {
        take(-1);
        row.forEach(take);
      }
      return (hash >>> 0).toString(36);
    })
    .join('');
}

const TILE_CELLS = TILE_SQUARES * CELLS_A_SQUARE;

function tilesAlong({ width, background }: BattleMap, y: number, ...band: Runs): Tile[] {
  const picture = JSON.stringify(background);
  const columns = new Set<number>();
  for (const row of band)
    for (let at = 0; at < row.length; at += 2)
      for (
        let column = Math.floor((row[at] ?? 0) / TILE_CELLS);
        column * TILE_CELLS < (row[at + 1] ?? 0);
        column += 1
      )
        columns.add(column * TILE_SQUARES);
  return [...columns]
    .filter((x) => x < width)
    .sort((first, second) => first - second)
    .map((x) => ({
      x,
      y,
      version: digest(picture, cellsWithin(band, { x, y: 0, size: TILE_SQUARES })),
    }));
}

/** A move leaves most rows of cells the very same, and so most bands of tiles. */
const bands: (typeof tilesAlong)[] = [];

export function tilesOf(map: BattleMap, seen: Runs): Tile[] {
  if (!map.background) return [];
  return Array.from({ length: Math.ceil(map.height / TILE_SQUARES) }, (_, band) =>
    (bands[band] ??= keepingLast(tilesAlong))(
      map,
      band * TILE_SQUARES,
      ...seen.slice(band * TILE_CELLS, (band + 1) * TILE_CELLS),
    ),
  ).flat();
}
