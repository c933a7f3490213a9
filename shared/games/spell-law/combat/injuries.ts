import { z } from 'zod';
import type { Values } from '../../../kernel/forms/field';
import { form, whole } from '../../../kernel/forms/form';
import { count, damage, logLine, type Consequence } from '../../../kernel/model/consequence';
import { choiceQuestion, CONFIRM } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { COUNTERS } from '../sheet/sheet';
import { stun } from './stun';

/** The attack and critical tables are the publisher's, so the GM reads the book and types what it says. */
export const resultForm = form({
  hits: whole('Hits', 0, [0, 9999]),
  stun: whole('Rounds of stun', 0, [0, 99]),
  penalty: whole('Injury penalty', 0, [0, 300]),
});

export const LOOK_IT_UP = 'Look it up, and type the result';

export function injure(world: World, id: string, cause: string, typed: Values): Consequence[] {
  const result = resultForm.read(typed);
  return [
    ...(result.hits > 0 ? [damage(id, result.hits, cause)] : []),
    ...(result.penalty > 0
      ? [logLine(`${world.name(id)} is at a further −${result.penalty} from ${cause}.`, 'danger')]
      : []),
    count(id, COUNTERS.injury, result.penalty),
    ...stun(id, result.stun),
  ];
}

export const takeTableResult = defineStep(
  'law.takeTableResult',
  z.object({ id: z.string(), cause: z.string() }),
  (world, { id, cause }, { values }) => injure(world, id, cause, values),
);

export function critical(world: World, id: string, name: string): Consequence[] {
  const heading = {
    title: `${name} critical on ${world.name(id)}`,
    rule: 'tables',
    hint: LOOK_IT_UP,
    cancelLabel: 'Waive the critical',
  };
  const question = choiceQuestion(heading, CONFIRM, resultForm);
  return [takeTableResult.after(question, { id, cause: 'the critical' })];
}
