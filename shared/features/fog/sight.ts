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

/** The share of a sector's width that a wall takes, and how far off it gets there. */
interface Screen {
  from: number;
  to: number;
  far: number;
}

interface Sector {
  lines: Segment[];
  screens: Screen[];
  /** Nothing nearer is hidden in it. */
  clear: number;
  /** Nothing further off can be seen in it. */
  depth: number;
}

const EDGES = Array.from({ length: SECTORS + 1 }, (_, index) => ({
  x: Math.cos(index * TURN - Math.PI),
  y: Math.sin(index * TURN - Math.PI),
}));

/** In sectors. */
const bearingOf = (dx: number, dy: number): number =>
  ((Math.atan2(dy, dx) + Math.PI) / TURN) % SECTORS;
const sectorAt = (dx: number, dy: number): number => Math.floor(bearingOf(dx, dy));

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

/** Walls are often shorter than a sector is wide, or meet in one, and then close it only together. */
function close(sector: Sector, screen: Screen): void {
  sector.screens.push(screen);
  sector.screens.sort((first, second) => first.from - second.from);
  let [closedTo, depth] = [0, 0];
  for (const { from, to, far } of sector.screens)
    if (from <= closedTo && to > closedTo && closedTo < 1)
      [closedTo, depth] = [to, Math.max(depth, far)];
  if (closedTo >= 1) sector.depth = Math.min(sector.depth, depth);
}

function sectorsRound(eye: Point, lines: readonly Segment[], farthest: number): Sector[] {
  const sectors = Array.from({ length: SECTORS }, (): Sector => ({
    lines: [],
    screens: [],
    clear: farthest,
    depth: farthest,
  }));
  const nearestFirst = lines
    .map((line) => ({ line, away: distanceTo(line, eye) }))
    .sort((first, second) => first.away - second.away);
  for (const { line, away } of nearestFirst) {
    const [x1, y1, x2, y2] = [line[0] - eye.x, line[1] - eye.y, line[2] - eye.x, line[3] - eye.y];
    const turning = x1 * y2 - y1 * x2;
    if (turning === 0) continue;
    const [first, second] = [bearingOf(x1, y1), bearingOf(x2, y2)];
    const [start, end] = turning > 0 ? [first, second] : [second, first];
    const spanned = (Math.floor(end) - Math.floor(start) + SECTORS) % SECTORS;
    const depthAlong = (edge: number): number =>
      turning / (required(EDGES[edge]).x * (y2 - y1) - required(EDGES[edge]).y * (x2 - x1));
    for (let step = -MARGIN; step <= spanned + MARGIN; step += 1) {
      const index = (Math.floor(start) + step + SECTORS) % SECTORS;
      const sector = required(sectors[index]);
      if (away > sector.depth) continue;
      sector.lines.push(line);
      sector.clear = Math.min(sector.clear, away);
      if (step < 0 || step > spanned) continue;
      const far = Math.max(
        step > 0 ? depthAlong(index) : turning > 0 ? Math.hypot(x1, y1) : Math.hypot(x2, y2),
        step < spanned
          ? depthAlong(index + 1)
          : turning > 0
            ? Math.hypot(x2, y2)
            : Math.hypot(x1, y1),
      );
      close(sector, {
        from: step > 0 ? 0 : start % 1,
        to: step < spanned ? 1 : end % 1,
        far: far + 1 / CELLS_A_SQUARE,
      });
    }
  }
  return sectors;
}

/** Whether a disc is all in sight, or all out of it. Null if it may be some of each. */
function verdictOn(
  sectors: readonly Sector[],
  dx: number,
  dy: number,
  radius: number,
): boolean | null {
  const away = Math.sqrt(dx * dx + dy * dy);
  if (away <= radius) return null;
  const [middle, aside] = [sectorAt(dx, dy), Math.ceil(Math.asin(radius / away) / TURN)];
  let [isOpen, isShut] = [true, true];
  for (let step = -aside; step <= aside && (isOpen || isShut); step += 1) {
    const { clear, depth } = required(sectors[(middle + step + SECTORS) % SECTORS]);
    isOpen &&= away + radius < clear;
    isShut &&= away - radius > depth;
  }
  return isOpen || (isShut ? false : null);
}

export function sightFrom(eye: Point, lines: readonly Segment[], { width, height }: Grid): Runs {
  const sectors = sectorsRound(
    eye,
    lines,
    Math.hypot(Math.abs(eye.x) + width, Math.abs(eye.y) + height) + 1,
  );
  const [columns, rows] = [width * CELLS_A_SQUARE, height * CELLS_A_SQUARE];
  const runs: Runs = Array.from({ length: rows }, () => []);
  const isInSight = (cell: Point): boolean =>
    !required(sectors[sectorAt(cell.x - eye.x, cell.y - eye.y)]).lines.some((line) =>
      separates(line, eye, cell),
    );

  function light(left: number, top: number, side: number): void {
    for (let row = top; row < Math.min(rows, top + side); row += 1) {
      const run = required(runs[row]);
      if (run.at(-1) === left) run.pop();
      else run.push(left);
      run.push(Math.min(columns, left + side));
    }
  }

  // A block is quartered only where a shadow's edge may cross it. Each row is met from left to right.
  function look(left: number, top: number, side: number): void {
    if (left >= columns || top >= rows) return;
    const half = side / 2;
    const centre = { x: (left + half) / CELLS_A_SQUARE, y: (top + half) / CELLS_A_SQUARE };
    const verdict =
      side === 1
        ? isInSight(centre)
        : verdictOn(
            sectors,
            centre.x - eye.x,
            centre.y - eye.y,
            (half * Math.SQRT2) / CELLS_A_SQUARE,
          );
    if (verdict) light(left, top, side);
    if (verdict !== null) return;
    look(left, top, half);
    look(left + half, top, half);
    look(left, top + half, half);
    look(left + half, top + half, half);
  }

  look(0, 0, 2 ** Math.ceil(Math.log2(Math.max(columns, rows))));
  return runs.slice(0, runs.findLastIndex((run) => run.length > 0) + 1);
}
