import type { BattleMap, Runs, Segment } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { required } from '../../kernel/required';
import { type Point, squareOf } from '../map/grid';
import { distanceTo, separates } from '../map/segments';
import type { Walls } from '../map/walls';
import { CELLS_A_SQUARE } from './cells';

// A cell is in sight if no wall separates its centre from the eye. To spare testing each cell against
// each wall, the view is cut into sectors, and each keeps only the walls that can be the nearest in it.

const SECTORS = 720;
const TURN = (2 * Math.PI) / SECTORS;
/** Sectors to each side of a wall that keep it too, for rounding and for the overlap at its ends. */
const MARGIN = 2;

type Grid = Pick<BattleMap, 'width' | 'height'>;

interface Sector {
  lines: Segment[];
  /** Nothing further off can be seen in it. */
  depth: number;
}

const EDGES = Array.from({ length: SECTORS + 1 }, (_, index) => ({
  x: Math.cos(index * TURN - Math.PI),
  y: Math.sin(index * TURN - Math.PI),
}));

const sectorAt = (dx: number, dy: number): number =>
  Math.floor((Math.atan2(dy, dx) + Math.PI) / TURN) % SECTORS;

/** The sides of painted squares that face a floor. */
function sidesOf(walls: Walls): Segment[] {
  return [...walls.solid].map(squareOf).flatMap(({ x, y }) => {
    const sides: [Point, Segment][] = [
      [{ x, y: y - 1 }, [x, y, x + 1, y]],
      [{ x, y: y + 1 }, [x, y + 1, x + 1, y + 1]],
      [{ x: x - 1, y }, [x, y, x, y + 1]],
      [{ x: x + 1, y }, [x + 1, y, x + 1, y + 1]],
    ];
    return sides.filter(([beyond]) => !walls.isSolid(beyond)).map(([, side]) => side);
  });
}

export const linesToSight = keepingLast((walls: Walls): Segment[] => [
  ...walls.toSight.lines,
  ...sidesOf(walls),
]);

function sectorsRound(eye: Point, lines: readonly Segment[], farthest: number): Sector[] {
  const sectors = Array.from({ length: SECTORS }, (): Sector => ({ lines: [], depth: farthest }));
  const nearestFirst = lines
    .map((line) => ({ line, away: distanceTo(line, eye) }))
    .sort((first, second) => first.away - second.away);
  for (const { line, away } of nearestFirst) {
    const [x1, y1, x2, y2] = [line[0] - eye.x, line[1] - eye.y, line[2] - eye.x, line[3] - eye.y];
    const turning = x1 * y2 - y1 * x2;
    if (turning === 0) continue;
    const [start, end] =
      turning > 0 ? [sectorAt(x1, y1), sectorAt(x2, y2)] : [sectorAt(x2, y2), sectorAt(x1, y1)];
    const spanned = (end - start + SECTORS) % SECTORS;
    const depthAlong = (edge: number): number =>
      turning / (required(EDGES[edge]).x * (y2 - y1) - required(EDGES[edge]).y * (x2 - x1));
    for (let step = -MARGIN; step <= spanned + MARGIN; step += 1) {
      const index = (start + step + SECTORS) % SECTORS;
      const sector = required(sectors[index]);
      if (away > sector.depth) continue;
      sector.lines.push(line);
      const fillsIt = step > 1 && step < spanned - 1;
      if (fillsIt)
        sector.depth = Math.min(
          sector.depth,
          Math.max(depthAlong(index), depthAlong(index + 1)) + 1 / CELLS_A_SQUARE,
        );
    }
  }
  return sectors;
}

/** The first and the last cell, along one axis, that the sectors reach. */
function extentOf(
  sectors: readonly Sector[],
  eye: Point,
  axis: 'x' | 'y',
  side: number,
): [number, number] {
  const reached = sectors.flatMap(({ depth }, index) =>
    [index, index + 1].map((edge) => eye[axis] + depth * required(EDGES[edge])[axis]),
  );
  return [
    Math.max(0, Math.floor(Math.min(...reached) * CELLS_A_SQUARE) - 1),
    Math.min(side * CELLS_A_SQUARE - 1, Math.ceil(Math.max(...reached) * CELLS_A_SQUARE)),
  ];
}

export function sightFrom(eye: Point, lines: readonly Segment[], { width, height }: Grid): Runs {
  const sectors = sectorsRound(
    eye,
    lines,
    Math.hypot(Math.abs(eye.x) + width, Math.abs(eye.y) + height) + 1,
  );
  const [[left, right], [top, bottom]] = [
    extentOf(sectors, eye, 'x', width),
    extentOf(sectors, eye, 'y', height),
  ];
  const isInSight = (cell: Point): boolean => {
    const [dx, dy] = [cell.x - eye.x, cell.y - eye.y];
    const { depth, lines: near } = required(sectors[sectorAt(dx, dy)]);
    return dx * dx + dy * dy <= depth * depth && !near.some((line) => separates(line, eye, cell));
  };
  return Array.from({ length: bottom + 1 }, (_, row) => {
    const run: number[] = [];
    for (let column = left; row >= top && column <= right + 1; column += 1) {
      const isIn =
        column <= right &&
        isInSight({ x: (column + 0.5) / CELLS_A_SQUARE, y: (row + 0.5) / CELLS_A_SQUARE });
      if (isIn !== (run.length % 2 === 1)) run.push(column);
    }
    return run;
  });
}
