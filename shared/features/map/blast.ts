import { z } from 'zod';
import type { Values } from '../../kernel/forms/field';
import { squareSchema } from '../../kernel/model/map';
import type { AreaShape } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { coverBetween, hasCoverFromCorner } from './cover';
import { type Body, feetBetween, SQUARE_FEET } from './grid';
import { bodyOf, wallsOf } from './survey';

/** Where an area comes from: a square that it starts in and, for a burst, which corner of that. */
export const blastSchema = z.object({
  from: squareSchema.extend({ size: z.int() }),
  corner: squareSchema.nullable(),
});
export type Blast = z.infer<typeof blastSchema>;

const aimedSchema = z
  .object({ template: z.array(squareSchema).default([]), origin: squareSchema.nullish() })
  .catch({ template: [] });

/** `values` are an offer's, with any template. Null for a spread, and where the map cannot tell. */
export function blastOf(
  world: World,
  id: string,
  area: AreaShape | undefined,
  values: Values,
): Blast | null {
  if (!area || area.shape === 'spread') return null;
  const { template, origin } = aimedSchema.parse(values);
  const squares = template.map((square): Body => ({ ...square, size: 1 }));
  if (area.shape === 'burst') {
    const around = origin && { x: origin.x - 1, y: origin.y - 1, size: 2 };
    const from = around && squares.find((square) => feetBetween(square, around) === 0);
    return from && origin ? { from, corner: origin } : null;
  }
  const from = bodyOf(world, id);
  // A template can be dragged out of somewhere else.
  const isOwn = (body: Body): boolean =>
    squares.length === 0 || squares.some((square) => feetBetween(square, body) <= SQUARE_FEET);
  return from && isOwn(from) ? { from, corner: null } : null;
}

/** Whether a wall comes between a blast and any corner of a creature. */
export function isSheltered(world: World, id: string, { from, corner }: Blast): boolean {
  const [body, walls] = [bodyOf(world, id), wallsOf(world)];
  if (!body) return false;
  return corner
    ? hasCoverFromCorner(from, corner, body, walls)
    : coverBetween(from, body, walls, { isMelee: false }) !== 'none';
}
