import type { BattleMap, Runs, Square } from '../../kernel/model/map';
import { keepingLast, oncePer } from '../../kernel/once';
import { CELLS_A_SQUARE, cellsWithin } from './cells';

// The blocks in which a map's picture goes to those who have seen only some of it.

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

/** The tiles, counted from the left, that one row's runs of cells reach into. */
function columnsUnder(row: Runs[number]): number[] {
  const columns = [];
  for (let at = 0; at < row.length; at += 2) {
    const [start = 0, end = 0] = [row[at], row[at + 1]];
    for (let column = Math.floor(start / TILE_CELLS); column * TILE_CELLS < end; column += 1)
      columns.push(column);
  }
  return columns;
}

function tilesAlong({ width, background }: BattleMap, y: number, band: Runs): Tile[] {
  const picture = JSON.stringify(background);
  return [...new Set(band.flatMap(columnsUnder))]
    .map((column) => column * TILE_SQUARES)
    .filter((x) => x < width)
    .sort((first, second) => first - second)
    .map((x) => ({
      x,
      y,
      version: digest(picture, cellsWithin(band, { x, y: 0, size: TILE_SQUARES })),
    }));
}

/** A move leaves most rows of cells the very same, and so most bands of tiles. */
const bandsOf = oncePer((map: BattleMap) =>
  Array.from({ length: Math.ceil(map.height / TILE_SQUARES) }, (_, band) =>
    keepingLast((...rows: Runs) => tilesAlong(map, band * TILE_SQUARES, rows)),
  ),
);

export function tilesOf(map: BattleMap, seen: Runs): Tile[] {
  if (!map.background) return [];
  return bandsOf(map).flatMap((tilesIn, band) =>
    tilesIn(...seen.slice(band * TILE_CELLS, (band + 1) * TILE_CELLS)),
  );
}
