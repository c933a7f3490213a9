import type { TileOrder } from '../../shared/features/board/players-pictures';
import { CELLS_A_SQUARE, cellsLess } from '../../shared/features/fog/cells';
import { TILE_SQUARES } from '../../shared/features/fog/tiles';
import type { Pixels } from './codecs';

/** 96 to a square, which fills a 4K screen with 40 squares. */
const MOST_PIXELS_A_CELL = 24;
/** As many as a large room has. */
const MOST_KEPT = 32;
const CELLS_A_TILE = TILE_SQUARES * CELLS_A_SQUARE;

/** The picture's pixels that lie under one of the tile's, along one axis, and the share of each. */
interface Span {
  first: number;
  shares: number[];
}

/** `start` and `step` are in the picture's pixels, of which there are `limit`. */
function spansOf(count: number, start: number, step: number, limit: number): Span[] {
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [start + index * step, start + (index + 1) * step];
    // Rounding must not bring in a pixel from across a cell's edge.
    const first = Math.max(0, Math.floor(from + 1e-6));
    const length = Math.min(limit, Math.ceil(to - 1e-6)) - first;
    const shareOf = (at: number): number => (Math.min(to, at + 1) - Math.max(from, at)) / step;
    return { first, shares: Array.from({ length }, (_, offset) => shareOf(first + offset)) };
  });
}

function paintPixel(tile: Pixels, at: number, picture: Pixels, across: Span, down: Span): void {
  const { data } = picture;
  let red = 0;
  let green = 0;
  let blue = 0;
  let alpha = 0;
  for (let row = 0; row < down.shares.length; row += 1) {
    let from = 4 * ((down.first + row) * picture.width + across.first);
    for (let column = 0; column < across.shares.length; column += 1, from += 4) {
      const weight = (down.shares[row] ?? 0) * (across.shares[column] ?? 0) * (data[from + 3] ?? 0);
      red += weight * (data[from] ?? 0);
      green += weight * (data[from + 1] ?? 0);
      blue += weight * (data[from + 2] ?? 0);
      alpha += weight;
    }
  }
  if (alpha === 0) return;
  tile.data[at] = red / alpha;
  tile.data[at + 1] = green / alpha;
  tile.data[at + 2] = blue / alpha;
  tile.data[at + 3] = alpha;
}

/** Only what lies under a seen cell is ever read, so nothing else can be in the tile, however faintly. */
export function paintTile(
  picture: Pixels,
  { x, y, background, cells }: TileOrder,
  onto?: Pixels,
): Pixels {
  const { left, top, across, aspect } = background;
  const [scaleX, scaleY] = [picture.width / across, picture.height / (across * aspect)];
  const cell = Math.min(MOST_PIXELS_A_CELL, Math.ceil(scaleX / CELLS_A_SQUARE));
  const side = CELLS_A_TILE * cell;
  const step = TILE_SQUARES / side;
  const columns = spansOf(side, (x - left) * scaleX, step * scaleX, picture.width);
  const rows = spansOf(side, (y - top) * scaleY, step * scaleY, picture.height);

  const tile = onto ?? { width: side, height: side, data: new Uint8ClampedArray(4 * side * side) };
  for (const [row, down] of rows.entries()) {
    const edges = cells[Math.floor(row / cell)] ?? [];
    for (let run = 0; run < edges.length; run += 2) {
      const [start = 0, end = 0] = edges.slice(run, run + 2).map((edge) => edge * cell);
      columns.slice(start, end).forEach((span, offset) => {
        paintPixel(tile, 4 * (row * side + start + offset), picture, span, down);
      });
    }
  }
  return tile;
}

/** A move mostly adds a few cells to a tile, and then only those are painted. */
export function painterOf(picture: Pixels): (order: TileOrder) => Pixels {
  const kept = new Map<string, { cells: TileOrder['cells']; tile: Pixels }>();
  return (order) => {
    const { x, y, background, cells } = order;
    const key = JSON.stringify([x, y, background]);
    const last = kept.get(key);
    const hasGrown = last && cellsLess(last.cells, cells).every((row) => row.length === 0);
    const tile = hasGrown
      ? paintTile(picture, { ...order, cells: cellsLess(cells, last.cells) }, last.tile)
      : paintTile(picture, order);
    if (!last && kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, { cells, tile });
    return tile;
  };
}
