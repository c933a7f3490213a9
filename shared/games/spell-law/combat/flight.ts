import { z } from 'zod';
import type { Visit } from '../../../kernel/rules/action-parts';
import { ELEMENT_IDS, PURE_REALMS } from '../sheet/sheet';

/** What the casting tells the checks that a spell meets on its way. */
const flightSchema = z.object({
  kind: z.enum(['base', 'elemental', 'utility']).default('utility'),
  element: z.enum(ELEMENT_IDS).default('other'),
  realm: z.enum(PURE_REALMS).default('essence'),
  /** The attack's total, before any target's Quickness. Null if the roll was decided by hand. */
  /** The imported attack table that the spell names. */
  table: z.string().default(''),
  total: z.number().nullable().default(null),
  /** What the base attack table gives those who resist. */
  resistanceModifier: z.number().default(0),
});
export type Flight = z.infer<typeof flightSchema>;

export function flightIn({ results }: Pick<Visit, 'results'>): Flight {
  return flightSchema.parse(results);
}

/** The outcome of each check that lets the spell go on. */
export const THROUGH = 'through';
