import { z } from 'zod';

export const termsSchema = z.object({
  leftId: z.string(),
  rightId: z.string(),
  /** The level of the countered spell. */
  level: z.int(),
  cause: z.string(),
});
export type Terms = z.infer<typeof termsSchema>;
