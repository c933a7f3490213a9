import { decimal, form, toggle, whole } from '../../kernel/forms/form';
import { MAX_MAP_SIDE } from '../../kernel/model/map';

const SIDE = [2, MAX_MAP_SIDE] as const;
const SHIFT = [-MAX_MAP_SIDE, MAX_MAP_SIDE] as const;
const picture = { section: 'Fit the picture to the grid' };

export const mapForm = form({
  width: whole('Squares across', 24, SIDE),
  height: whole('Squares down', 16, SIDE),
  asksFirst: toggle('Ask me before the map decides'),
  across: decimal('Picture’s width', 24, [1, 2 * MAX_MAP_SIDE], { ...picture, hint: 'In squares' }),
  left: decimal('Shift right', 0, SHIFT, picture),
  top: decimal('Shift down', 0, SHIFT, picture),
});

export const MAX_IMAGE_MB = 20;
export const MAX_IMAGE_BYTES = MAX_IMAGE_MB * 2 ** 20;
export const MAX_IMAGE_SIDE = 12_000;

/** Walls, windows and doors together. */
export const MAX_BARRIERS = 20_000;
