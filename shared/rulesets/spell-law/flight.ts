import { z } from 'zod';
import { spellSchema } from '../../model/combatant';

/** A spell on its way from the caster. */
export const flightSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
  /** The attack's total, before any target's Quickness. Null if the roll was decided by hand. */
  total: z.number().nullable(),
  extraLevels: z.int(),
});
export type Flight = z.infer<typeof flightSchema>;
