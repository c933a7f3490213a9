import { z } from 'zod';
import { MAX_NAME } from '../forms/form';
import { typedNumber, wholeNumber } from '../forms/validate';
import type { Consequence } from '../model/consequence';
import type { Draft } from './draft';

interface CommandTraits {
  /**
   * What lets it run while a question is open. A harmless command has no consequences, so it
   * cannot pull the ground from under the question.
   */
  duringQuestion?: 'harmless' | 'settles';
  /** It takes a paused fight up again. Any other command may be the GM preparing that fight. */
  resumesPlay?: boolean;
  /** Names the step for Undo. Without it, the first line of the log does. */
  undoLabel?: string;
}

/** What a handler returns when it has answered only a part of the open question. */
export const STILL_OPEN = Symbol('still open');

/** All that there is to one command. One command is one undo step. */
export interface CommandDefinition<Schema extends z.ZodType = z.ZodType> extends CommandTraits {
  type: string;
  schema: Schema;
  handle(draft: Draft, command: z.output<Schema>): Consequence[] | typeof STILL_OPEN;
}

type CommandSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  Shape & { type: z.ZodLiteral<Type> }
>;

export function defineCommand<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  {
    input,
    ...behaviour
  }: { input: Shape } & Omit<CommandDefinition<CommandSchema<Type, Shape>>, 'type' | 'schema'>,
): CommandDefinition<CommandSchema<Type, Shape>> {
  return { ...behaviour, type, schema: z.object({ ...input, type: z.literal(type) }) };
}

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Name cannot be empty.')
  .max(MAX_NAME, `Keep it within ${MAX_NAME} characters.`);

export const idSchema = z.string().max(MAX_NAME);

export const selectionSchema = z
  .array(idSchema)
  .min(1, 'Select someone first.')
  .transform((ids) => [...new Set(ids)]);

/** A whole number, or one as a person types it. */
export function typedWhole(min: number, max: number): z.ZodType<number> {
  return z.preprocess((input) => typedNumber(input, null), wholeNumber(min, max));
}
