import { z } from 'zod';
import { choiceQuestion, CONFIRM } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { form, whole } from '../../forms/form';
import { count, damage, impose, say, type Consequence } from '../../model/consequence';
import { plainEffect, type EffectPlan } from '../../model/effect';
import { roundsToGo } from '../../tracker/effects';
import { lift } from '../../tracker/marks';
import { COUNTERS } from './sheet';

/** Lasts through that many of the bearer's own turns. */
export function forTurns(id: string, name: string, rounds: number): EffectPlan {
  return plainEffect(name, { kind: 'rounds', rounds, edge: 'end', anchorId: id });
}

export function stun(id: string, rounds: number): Consequence[] {
  if (rounds === 0) return [];
  return [impose({ ...forTurns(id, 'Stunned', rounds), conditions: ['stunned'] }, [id])];
}

/** Rounds of stun add up, so two plain timed stuns become one. */
export function mergeStuns(world: World, id: string): Consequence[] {
  const stuns = world
    .effectsOn(id)
    .filter(
      ({ name, end, bearerIds }) =>
        name === 'Stunned' && end.kind === 'turn' && bearerIds.length === 1,
    );
  if (stuns.length < 2) return [];
  const rounds = stuns.reduce(
    (sum, { end }) => sum + (end.kind === 'turn' ? roundsToGo(world, end) : 0),
    0,
  );
  return [...lift(stuns), ...stun(id, rounds)];
}

const resultForm = form({
  hits: whole('Hits', 0, [0, 9999]),
  stun: whole('Rounds of stun', 0, [0, 99]),
  penalty: whole('Injury penalty', 0, [0, 300]),
});

export const takeTableResult = defineStep(
  'law.takeTableResult',
  z.object({ id: z.string(), cause: z.string() }),
  (world, { id, cause }, { values }) => {
    const result = resultForm.read(values);
    return [
      ...(result.hits > 0 ? [damage(id, result.hits, cause)] : []),
      ...(result.penalty > 0
        ? [say(`${world.name(id)} is at a further −${result.penalty} from ${cause}.`, 'danger')]
        : []),
      count(id, COUNTERS.injury, result.penalty),
      ...stun(id, result.stun),
    ];
  },
);

/** The attack and critical tables are the publisher's, so the GM reads the book and types what it says. */
export function askTableResult(id: string, cause: string, title: string): Consequence {
  const heading = { title, rule: 'tables', hint: 'Look it up, and type the result' };
  return takeTableResult.after(choiceQuestion(heading, CONFIRM, resultForm), { id, cause });
}

export function critical(world: World, id: string, name: string): Consequence[] {
  return [askTableResult(id, 'the critical', `${name} critical on ${world.name(id)}`)];
}
