import type { Reader } from '../../kernel/engine/reader';
import type { BattleMap, Runs, Square } from '../../kernel/model/map';
import { cellsWithin } from '../fog/cells';
import { TILE_SQUARES } from '../fog/tiles';
import { mapOf } from '../map/survey';
import { playersBoard } from './players-board';

/** All that it takes to paint a tile. */
export interface TileOrder extends Square {
  background: NonNullable<BattleMap['background']>;
  /** Those that have been seen, counted from its corner. */
  cells: Runs;
}

/** By id, each picture that the players' board names. Null stands for a stored one, which they may have whole. */
export type Allowance = ReadonlyMap<string, TileOrder | null>;

export function picturesOnBoard(world: Reader): Allowance {
  const allowance = new Map<string, TileOrder | null>();
  const [board, background] = [playersBoard(world, null), mapOf(world)?.background];
  if (!board) return allowance;
  for (const id of [board.background?.imageId, ...board.tokens.map((token) => token.portraitId)])
    if (id) allowance.set(id, null);
  if (!board.fog || !background) return allowance;
  for (const { x, y, version } of board.fog.tiles) {
    const cells = cellsWithin(board.fog.seen, { x, y, size: TILE_SQUARES });
    allowance.set(`tile-${x}-${y}-${version}`, { x, y, background, cells });
  }
  return allowance;
}
