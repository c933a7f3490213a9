import type { MapView } from '../../../shared/features/board/view';
import { squareOf } from '../../../shared/features/map/grid';
import { isOnGrid } from '../../../shared/features/map/tokens';
import type { Preview } from '../../../shared/kernel/rules/offer';
import { counted, listed } from '../../../shared/kernel/text';

/** What a smaller grid would cost, so that the GM knows before saving it. */
export function lossOnResizing(
  map: MapView,
  grid: Pick<MapView, 'width' | 'height'>,
): Preview | null {
  const walls = map.walls.filter((key) => !isOnGrid(grid, { ...squareOf(key), size: 1 }));
  const tokens = map.tokens.filter((token) => isOnGrid(map, token) && !isOnGrid(grid, token));
  const losses = [
    ...(walls.length > 0 ? [`cuts off ${counted(walls.length, 'square')} of wall`] : []),
    ...(tokens.length > 0 ? [`moves ${counted(tokens.length, 'token')} onto the grid`] : []),
  ];
  return losses.length > 0 ? { lines: [`This ${listed(losses)}.`], forecasts: [] } : null;
}
