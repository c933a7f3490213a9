import type { Performance } from '../../kernel/model/action';
import { z } from 'zod';
import { jsonSchema } from '../../kernel/json';
import { rolledSchema } from '../../kernel/dice/roll';
import { valuesSchema } from '../../kernel/forms/field';
import { actionSchema, originSchema, targetSchema } from '../../kernel/model/action';

const taskSchema = z.object({
  path: z.array(z.int()),
  targets: z.array(targetSchema),
  memo: jsonSchema,
});
export type Task = z.infer<typeof taskSchema>;

/** An action under way. It holds its own tree, so a waiting question outlives an edit to the spell. */
export const frameSchema = z.object({
  action: actionSchema,
  origin: originSchema,
  results: valuesSchema,
  /** Of the last check, if it left them to be logged. */
  rolls: z.array(rolledSchema),
  /** The nodes that are due. Each brings on the one after it in its list. */
  tasks: z.array(taskSchema),
  /** The first task has asked a question. */
  isAsking: z.boolean(),
});
export type Frame = z.infer<typeof frameSchema>;

export function frameOf(
  { action, origin, targets, results = {} }: Performance,
  memo: Task['memo'] = null,
): Frame {
  return {
    action,
    origin,
    results,
    rolls: [],
    tasks: [{ path: [0], targets, memo }],
    isAsking: false,
  };
}
