import type { z } from 'zod';
import type { Consequence, Reply } from '../model/consequence';
import type { Answer, Question } from '../model/question';
import type { World } from './world';

/** A stretch of a procedure that is too short to need a machine. Its name is part of the format. */
export interface Step<Table extends World = World> {
  name: string;
  /** The shape of its data, which is part of the format too. */
  schema: z.ZodType;
  run(table: Table, data: unknown, answer: Answer): Consequence[];
  cancel(table: Table, data: unknown): Consequence[];
}

export interface TypedStep<Data, Table extends World> extends Step<Table> {
  /** Puts the step on the agenda, so that it sees the campaign as it is by then. */
  later(data: Data): Consequence;
  /** Asks, and runs the step with the answer. */
  after(question: Question, data: Data): Consequence;
  /** The step's data, if it is the one that waits for this reply. */
  waitingIn(reply: Reply, world?: World): Data | null;
}

export function defineStep<Data, Table extends World = World>(
  name: string,
  schema: z.ZodType<Data>,
  run: (table: Table, data: Data, answer: Answer) => Consequence[],
  cancel: (table: Table, data: Data) => Consequence[] = () => [],
): TypedStep<Data, Table> {
  return {
    name,
    schema,
    run: (table, data, answer) => run(table, table.checked(schema, data), answer),
    cancel: (table, data) => cancel(table, schema.parse(data)),
    later: (data) => ({ type: 'step', name, data }),
    after: (question, data) => ({ type: 'ask', question, reply: { to: 'step', name, data } }),
    waitingIn(reply, world) {
      if (reply.to !== 'step' || reply.name !== name) return null;
      return world ? world.checked(schema, reply.data) : schema.parse(reply.data);
    },
  };
}
