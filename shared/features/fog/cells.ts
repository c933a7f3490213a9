import type { Runs, Segment, Square } from '../../kernel/model/map';
import { type Body, squareOf, squaresOf } from '../map/grid';

// The fog is kept in cells that are finer than the grid, so that it can follow a slanted wall.

export const CELLS_A_SQUARE = 4;
export const NO_CELLS: Runs = [];

const NO_RUN: number[] = [];

/** The stretches in which `holds` is true of being in the first row and in the second. */
function combinedRow(
  first: number[],
  second: number[],
  holds: (inFirst: boolean, inSecond: boolean) => boolean,
): number[] {
  const row: number[] = [];
  for (let [here, there] = [0, 0]; here < first.length || there < second.length;) {
    const edge = Math.min(first[here] ?? Infinity, second[there] ?? Infinity);
    if (first[here] === edge) here += 1;
    if (second[there] === edge) there += 1;
    if (holds(here % 2 === 1, there % 2 === 1) !== (row.length % 2 === 1)) row.push(edge);
  }
  return row.length === first.length && row.every((edge, index) => edge === first[index])
    ? first
    : row;
}

/** What is unchanged stays the same object, down to each row, so that it is neither stored nor sent again. */
function combined(first: Runs, second: Runs, holds: Parameters<typeof combinedRow>[2]): Runs {
  const rows = Array.from({ length: Math.max(first.length, second.length) }, (_, y) =>
    second[y]?.length ? combinedRow(first[y] ?? NO_RUN, second[y], holds) : (first[y] ?? NO_RUN),
  );
  return rows.every((row, y) => row === (first[y] ?? NO_RUN)) ? first : rows;
}

export function union(first: Runs, second: Runs): Runs {
  return combined(first, second, (inFirst, inSecond) => inFirst || inSecond);
}

export function cellsLess(first: Runs, second: Runs): Runs {
  return combined(first, second, (inFirst, inSecond) => inFirst && !inSecond);
}

/** Of a point, in squares. */
export function holdsPoint(cells: Runs, x: number, y: number): boolean {
  const row = cells[Math.floor(y * CELLS_A_SQUARE)] ?? NO_RUN;
  const column = x * CELLS_A_SQUARE;
  let passed = 0;
  while ((row[passed] ?? Infinity) <= column) passed += 1;
  return passed % 2 === 1;
}

/** Of a box, in squares. */
export function holdsAnyIn(cells: Runs, [left, top, right, bottom]: Segment): boolean {
  for (let y = Math.floor(top * CELLS_A_SQUARE); y <= bottom * CELLS_A_SQUARE; y += 1) {
    const row = cells[y] ?? NO_RUN;
    for (let at = 0; at < row.length; at += 2)
      if ((row[at] ?? 0) <= right * CELLS_A_SQUARE && (row[at + 1] ?? 0) >= left * CELLS_A_SQUARE)
        return true;
  }
  return false;
}

/** Whether any cell round a square's centre is among them. */
export function holdsSquare(cells: Runs, { x, y }: Square): boolean {
  return [0.4, 0.6].some((across) =>
    [0.4, 0.6].some((down) => holdsPoint(cells, x + across, y + down)),
  );
}

export function holdsBody(cells: Runs, body: Body): boolean {
  return squaresOf(body).every((square) => holdsSquare(cells, square));
}

export function cellsOfSquares(keys: readonly number[]): Runs {
  const rows: number[][] = [];
  for (const { x, y } of keys.toSorted((first, second) => first - second).map(squareOf)) {
    const row = (rows[y] ??= []);
    if (row.at(-1) === x * CELLS_A_SQUARE) row.pop();
    else row.push(x * CELLS_A_SQUARE);
    row.push((x + 1) * CELLS_A_SQUARE);
  }
  return Array.from(
    { length: rows.length * CELLS_A_SQUARE },
    (_, y) => rows[Math.floor(y / CELLS_A_SQUARE)] ?? NO_RUN,
  );
}

/** Those in a block of squares, counted from its corner. */
export function cellsWithin(cells: Runs, { x, y, size }: Body): Runs {
  const [left, top, side] = [x * CELLS_A_SQUARE, y * CELLS_A_SQUARE, size * CELLS_A_SQUARE];
  return Array.from({ length: side }, (_, down) =>
    combinedRow(
      cells[top + down] ?? NO_RUN,
      [left, left + side],
      (isIn, isInBlock) => isIn && isInBlock,
    ).map((edge) => edge - left),
  );
}
