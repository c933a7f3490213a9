import { MAX_MAP_SIDE } from '../../kernel/model/map';
import type { Point } from './grid';

/** A grid's size, and the width and the corner of the picture on it. All are in squares. */
export type PictureFit = Record<'width' | 'height' | 'across' | 'left' | 'top', number>;

/** A strip of the picture that is thinner than this gets no row or column. */
const SLIVER = 0.25;

const tidy = (value: number): number => Math.round(value * 100) / 100 + 0;

/**
 * The fit in which a square that is drawn on the picture, at `corner` and `side` across, lies on the
 * grid, and the grid covers the picture. Null if no map can be of that size.
 */
export function fittedTo(
  fit: PictureFit,
  aspect: number,
  corner: Point,
  side: number,
): PictureFit | null {
  const shifted = (from: number): number => tidy(from / side - Math.floor(from / side + SLIVER));
  const [across, left, top] = [
    tidy(fit.across / side),
    shifted(fit.left - corner.x),
    shifted(fit.top - corner.y),
  ];
  const [width, height] = [
    Math.ceil(left + across - SLIVER),
    Math.ceil(top + across * aspect - SLIVER),
  ];
  const isPossible = [width, height].every((length) => length >= 2 && length <= MAX_MAP_SIDE);
  return isPossible ? { width, height, across, left, top } : null;
}
