import { z } from 'zod';

export const MAX_MAP_SIDE = 200;

/** Knockback can throw a token past the grid's edge, so squares go on beyond it. */
const coordinate = z.int().min(-9999).max(9999);

/** Counted from 0 at the top left. */
export const squareSchema = z.object({ x: coordinate, y: coordinate });
export type Square = z.infer<typeof squareSchema>;

/** The SHA-256 of a picture that the campaign file holds. */
export const imageIdSchema = z.string().regex(/^[0-9a-f]{64}$/, 'That is not a picture.');

export const mapSchema = z.object({
  width: z.int(),
  height: z.int(),
  /** As `keyOf` numbers them, which keeps a large map small in the history. */
  walls: z.array(z.int()),
  /** Where the picture lies, in squares. `aspect` is its height over its width. */
  background: z
    .object({
      imageId: imageIdSchema,
      aspect: z.number(),
      across: z.number(),
      left: z.number(),
      top: z.number(),
    })
    .nullable(),
  /** The map's answers are offered to the GM, and not taken at once. */
  asksFirst: z.boolean(),
});
export type BattleMap = z.infer<typeof mapSchema>;
