import { z } from 'zod';

const placeSchema = z.object({
  /** A combatant's id, or an id of its own for a vacated place. */
  id: z.string(),
  /** Left behind by someone who moved or was removed, so that timers tied to it end on time. */
  vacated: z.boolean(),
  initiative: z.int().nullable(),
  rollOff: z.int(),
  /** Places of one group share an initiative roll. */
  group: z.string().nullable(),
  delaying: z.boolean(),
  /** The trigger of a readied action. */
  readied: z.string().nullable(),
  /** The last round in which the order came to it, so that moving it gains or loses no turn. */
  reachedRound: z.int(),
  /** The last round in which its turn began, so that nothing ticks twice. */
  tickedRound: z.int(),
  /** The last round in which it had a turn or took a readied action, so that it gets no second. */
  spentRound: z.int(),
  /** The name of the spell under way, once the players know it. */
  identified: z.string().nullable(),
});
export type Place = z.infer<typeof placeSchema>;

/** What overcoming one foe brings. */
const spoilsSchema = z.object({ name: z.string(), xp: z.int().nullable(), gear: z.string() });
export type Spoils = z.infer<typeof spoilsSchema>;

export const encounterSchema = z.object({
  name: z.string(),
  notes: z.string().default(''),
  status: z.enum(['prepared', 'running', 'finished']),
  round: z.int(),
  activeId: z.string().nullable(),
  /** Whoever is up has cast a spell in this turn. */
  hasCast: z.boolean(),
  /** Who is taking a readied action in this turn, and has not cast with it yet. */
  interruptingId: z.string().nullable(),
  /** The order itself. It is never sorted again, so an order made by hand lasts. */
  order: z.array(placeSchema),
  /** Those who sit out the first round, which makes it a surprise round. */
  surprisedIds: z.array(z.string()).default([]),
  /** Of the fallen foes who were removed before the fight's end. */
  spoils: z.array(spoilsSchema).default([]),
  /** What came of the fight, a line each. */
  aftermath: z.array(z.string()).default([]),
  /** The highest number given to copies of each name. */
  copies: z.array(z.object({ name: z.string(), last: z.int() })),
});
export type Encounter = z.infer<typeof encounterSchema>;
