import { IMAGE_PATH } from '../../../shared/app/contract/channels';
import type { BoardView } from '../../../shared/features/board/view';
import { CELLS_A_SQUARE } from '../../../shared/features/fog/cells';
import { centreOf, keyOf, type Point } from '../../../shared/features/map/grid';
import type { Runs, Segment, Square } from '../../../shared/kernel/model/map';

// The board's unit is one square.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 0.3;

/** The grid, and anyone who has been thrown off it. */
export function boundsOf({ width, height, tokens }: BoardView): Box {
  const x = Math.min(0, ...tokens.map((token) => token.x)) - MARGIN;
  const y = Math.min(0, ...tokens.map((token) => token.y)) - MARGIN;
  return {
    ...{ x, y },
    width: Math.max(width, ...tokens.map((token) => token.x + token.size)) + MARGIN - x,
    height: Math.max(height, ...tokens.map((token) => token.y + token.size)) + MARGIN - y,
  };
}

const LEAST_IN_VIEW = { width: 16, height: 10 };
const MOST_IN_VIEW = { width: 36, height: 22 };

/** In steps of two squares, so that the view does not creep with each move. */
function spanRound(places: readonly number[], least: number): [start: number, length: number] {
  const from = 2 * Math.floor(Math.min(...places) / 2) - 1;
  const to = 2 * Math.ceil(Math.max(...places) / 2) + 1;
  const length = Math.max(least, to - from);
  return [(from + to - length) / 2, length];
}

export function boxRound(places: readonly Point[]): Box {
  const [x, width] = spanRound(
    places.map(({ x }) => x),
    LEAST_IN_VIEW.width,
  );
  const [y, height] = spanRound(
    places.map(({ y }) => y),
    LEAST_IN_VIEW.height,
  );
  return { x, y, width, height };
}

function endsOf(cells: Runs): Point[] {
  return cells.flatMap((row, y) =>
    [...row.slice(0, 1), ...row.slice(-1)].map((x) => ({
      x: x / CELLS_A_SQUARE,
      y: y / CELLS_A_SQUARE,
    })),
  );
}

/** In the fog, what has been seen fills the view. Once that is too much to read, what is in sight does. */
export function frameOf(board: BoardView): Box {
  const [seen, lit] = [endsOf(board.fog?.seen ?? []), endsOf(board.fog?.lit ?? [])];
  if (seen.length === 0) return boundsOf(board);
  const tokens = board.tokens.map(centreOf);
  const all = boxRound([...seen, ...tokens]);
  const isReadable = all.width <= MOST_IN_VIEW.width && all.height <= MOST_IN_VIEW.height;
  return isReadable || lit.length === 0 ? all : boxRound([...lit, ...tokens]);
}

/** Pixels to a square, and where the grid's corner is, when a box is fitted in a view. */
export function projectionOf(
  box: Box,
  view: Pick<Box, 'width' | 'height'>,
): Point & { scale: number } {
  const scale = Math.min(view.width / box.width, view.height / box.height) || 1;
  return {
    scale,
    x: Math.round(view.width / 2 - (box.x + box.width / 2) * scale),
    y: Math.round(view.height / 2 - (box.y + box.height / 2) * scale),
  };
}

/** One path for any number of squares, which draws far faster than a rectangle for each. */
export function squaresPath(squares: readonly Square[]): string {
  return squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}

export function pointsPath(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');
}

export function segmentsPath(lines: readonly Segment[]): string {
  return lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('');
}

/** The sides that squares do not share. */
export function outlinePath(squares: readonly Square[]): string {
  const keys = new Set(squares.map(keyOf));
  const side = (x: number, y: number, path: string): string =>
    keys.has(keyOf({ x, y })) ? '' : path;
  return squares
    .map(
      ({ x, y }) =>
        side(x, y - 1, `M${x} ${y}h1`) +
        side(x, y + 1, `M${x} ${y + 1}h1`) +
        side(x - 1, y, `M${x} ${y}v1`) +
        side(x + 1, y, `M${x + 1} ${y}v1`),
    )
    .join('');
}

export function gridPath(width: number, height: number): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`);
  return [...columns, ...rows].join('');
}

export function imageUrl(id: string): string {
  return IMAGE_PATH + id;
}

/** "Goblin 12" is G12, and "The Ash Abbot" is AA. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.replace(/^the\s+(?=\D)/i, '').split(/\s+/);
  const last = rest.at(-1);
  if (last === undefined) return [...first].slice(0, 2).join('');
  return `${[...first][0]}${/^\d+$/.test(last) ? last : [...last][0]}`.toUpperCase();
}
