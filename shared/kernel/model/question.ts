import { z } from 'zod';
import { rolledSchema, rollSchema } from '../dice/roll';
import { optionSchema, simpleFieldSchema, valuesSchema } from '../forms/field';
import { squareSchema } from './map';

/** What a rule allows onto a player's phone. Without it, a choice is the GM's alone. */
const forPlayerSchema = z.object({
  /** Whose choice it is, or who may roll the dice that belong to nobody. */
  id: z.string().nullable().optional(),
  /** In place of a title that could give a secret away. */
  title: z.string().optional(),
  /** The fields that the player fills in. The others keep their starting values. */
  fieldKeys: z.array(z.string()).optional(),
  /** The options that are the player's, if not all are. */
  optionIds: z.array(z.string()).optional(),
  /** Cancelling it is only passing up a chance, which the player may do. */
  mayCancel: z.boolean().optional(),
  /** The hint and the options' details hold no secret. */
  isExplained: z.boolean().optional(),
});

const common = z.object({
  title: z.string(),
  /** The entry of the reference that explains it. */
  rule: z.string(),
  hint: z.string().optional(),
  /** What cancelling does, where that is not plain. */
  cancelLabel: z.string().optional(),
  forPlayer: forPlayerSchema.optional(),
  /** Nine cells, row by row, for a result that is a direction. */
  grid: z.object({ cells: z.array(optionSchema), lit: z.string().nullable() }).optional(),
});

const rollQuestionSchema = common.extend({
  kind: z.literal('roll'),
  rolls: z.array(rollSchema),
  /** The rolls are compared with each other, and this total is singled out. */
  contest: z.enum(['highest', 'lowest']).optional(),
});
export type RollQuestion = z.infer<typeof rollQuestionSchema>;

const choiceQuestionSchema = common.extend({
  kind: z.literal('choice'),
  /** Enter takes the first. */
  options: z.array(optionSchema).min(1),
  fields: z.array(simpleFieldSchema),
  /** What the map makes of it. The fields start out so, and if that `settles` it nobody is asked. */
  mapped: z
    .object({ text: z.string(), squares: z.array(squareSchema), settles: z.boolean() })
    .optional(),
});
export type ChoiceQuestion = z.infer<typeof choiceQuestionSchema>;

export const questionSchema = z.discriminatedUnion('kind', [
  rollQuestionSchema,
  choiceQuestionSchema,
]);
export type Question = z.infer<typeof questionSchema>;

export const TIE = 'tie';

export const answerSchema = z.object({
  rolls: z.array(rolledSchema),
  /** The option taken, the roller singled out by a contest (or TIE), or the first roll's outcome. */
  outcome: z.string().nullable(),
  /** Read them through the form that made the question's fields. */
  values: valuesSchema,
});
export type Answer = z.infer<typeof answerSchema>;
