import { z } from 'zod';
import { aimedEffect } from '../../actions/nodes/aimed-effect';
import type { Values } from '../../kernel/forms/field';
import { squareSchema } from '../../kernel/model/map';
import type { Visit } from '../../kernel/rules/action-parts';
import type { AreaShape } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { coverBetween, hasCoverFromCorner } from './cover';
import { type Body, centreOf, feetBetween, type Point, SQUARE_FEET, squaresOf } from './grid';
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

const laidSchema = z.object({
  squares: z.array(squareSchema).default([]),
  blast: blastSchema.nullish(),
});

/** A spread keeps no origin, so the middle of its squares stands for one. */
function originIn(visit: Visit): Point | null {
  const { squares, blast } = visit.world.checked(laidSchema, visit.results);
  if (blast) return blast.corner ?? centreOf(blast.from);
  const centres = (squares.length > 0 ? squares : (aimedEffect(visit)?.area?.squares ?? [])).map(
    centreOf,
  );
  const mean = (axis: keyof Point): number =>
    centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  return centres.length > 0 ? { x: mean('x'), y: mean('y') } : null;
}

/** To the nearest square of a creature. */
export function feetFromOrigin(visit: Visit, id: string): number | null {
  const body = bodyOf(visit.world, id);
  const origin = body && originIn(visit);
  if (!body || !origin) return null;
  const across = squaresOf(body)
    .map(centreOf)
    .map(({ x, y }) => Math.hypot(x - origin.x, y - origin.y));
  return SQUARE_FEET * Math.min(...across);
}
