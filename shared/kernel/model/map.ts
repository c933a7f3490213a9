import { z } from 'zod';

export const MAX_MAP_SIDE = 200;

/** Knockback can throw a token past the grid's edge, so squares go on beyond it. */
const coordinate = z.int().min(-9999).max(9999);

/** Counted from 0 at the top left. */
export const squareSchema = z.object({ x: coordinate, y: coordinate });
export type Square = z.infer<typeof squareSchema>;

/** The SHA-256 of a picture that the campaign file holds. */
export const imageIdSchema = z.string().regex(/^[0-9a-f]{64}$/, 'That is not a picture.');

const along = z.number().min(-9999).max(9999);

/** From one point to another, in squares: x, y, x, y. */
export const segmentSchema = z.tuple([along, along, along, along]);
export type Segment = z.infer<typeof segmentSchema>;

/** A secret door is a wall to the players. A window stops movement, and not sight. */
export const BARRIER_KINDS = ['wall', 'door', 'secret', 'window'] as const;

export const barrierSchema = z.object({
  kind: z.enum(BARRIER_KINDS),
  line: segmentSchema,
  isOpen: z.boolean().optional(),
});
export type Barrier = z.infer<typeof barrierSchema>;

/** Cells of the fog, by row: the first of each stretch, and the one after its last. */
export const runsSchema = z.array(z.array(z.int()));
export type Runs = z.infer<typeof runsSchema>;

export const fogSchema = z.object({
  /** What the party has seen. */
  seen: runsSchema,
  /** The doors that were open when it last saw them. */
  openDoors: z.array(segmentSchema).default([]),
  /** Squares that the GM shows, and hides, whatever the party sees. */
  revealed: z.array(z.int()),
  veiled: z.array(z.int()),
});
export type Fog = z.infer<typeof fogSchema>;

/** What someone has done on the map since their turn began. */
export const footworkSchema = z.object({
  /** In half squares. */
  spent: z.int(),
  /** Where a 5-ft step began, if that is all the movement so far. */
  steppedFrom: squareSchema.nullable(),
  /** The foes to whom their moving has given an opportunity. */
  provokedIds: z.array(z.string()),
  /** The attacks of opportunity that they have made. */
  opportunities: z.int(),
  /** A move has gone on something else, such as standing up. */
  hasSpentMove: z.boolean().optional(),
});
export type Footwork = z.infer<typeof footworkSchema>;

export const mapSchema = z.object({
  width: z.int(),
  height: z.int(),
  /** As `keyOf` numbers them, which keeps a large map small in the history. */
  walls: z.array(z.int()),
  /** Difficult terrain, numbered in the same way. */
  rough: z.array(z.int()).default([]),
  hasFog: z.boolean().default(false),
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
