import { z } from 'zod';
import { rolledSchema } from '../dice/roll';

export const lineSchema = z.object({
  text: z.string(),
  tone: z.enum(['plain', 'turn', 'round', 'magic', 'danger']),
  rolls: z.array(rolledSchema),
  detail: z.string().optional(),
  /** What the players are told of it, unless one of those it is about is hidden. Absent is nothing. */
  told: z.object({ text: z.string(), about: z.array(z.string()) }).optional(),
});
export type Line = z.infer<typeof lineSchema>;

export const logEntrySchema = lineSchema.extend({
  encounterId: z.string(),
  /** 0 outside a fight. */
  round: z.int(),
  /** The GM overruled the rules in this step. */
  byHand: z.boolean(),
  /** On the first line of a player's step: the name of their character. */
  player: z.string().optional(),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
