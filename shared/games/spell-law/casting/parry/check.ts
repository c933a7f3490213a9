import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { asTargets, idsOf } from '../../../../kernel/model/action';
import type { Signal } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import type { Forecast } from '../../../../kernel/odds/chances';
import { oddsOf } from '../../../../kernel/odds/rolls';
import { required } from '../../../../kernel/required';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { stepMachine } from '../../../../kernel/rules/machine';
import { flightIn, THROUGH } from '../../combat/flight';
import { contextSchema } from './context';
import { parryMachine } from './machine';
import { PARRY, rollToParry } from './rules';

// The parry is a check whose memo is the snapshot of its machine.

const snapshotSchema = z.object({ value: z.string(), context: contextSchema });
type ParrySnapshot = z.infer<typeof snapshotSchema>;

export function parrySnapshot(
  visit: Pick<Visit, 'origin' | 'targets' | 'results'>,
  value = 'flying',
  askedIds: string[] = [],
): ParrySnapshot {
  const { sourceId, name, spellLevel, casterLevel } = visit.origin;
  const spell = {
    casterId: sourceId ?? '',
    name,
    level: spellLevel ?? 1,
    casterLevel,
    realm: flightIn(visit).realm,
  };
  return { value, context: { spell, targetIds: idsOf(visit.targets), askedIds } };
}

function snapshotIn(visit: Visit): ParrySnapshot {
  return visit.memo === null ? parrySnapshot(visit) : snapshotSchema.parse(visit.memo);
}

function signalled(visit: Visit, signal: Signal): Verdict {
  const surroundings = { world: visit.world, self: visit.origin.sourceId ?? '' };
  const stepped = required(stepMachine(parryMachine, snapshotIn(visit), signal, surroundings));
  const memo = snapshotSchema.parse(stepped.snapshot);
  if (stepped.done) return { outcome: THROUGH, targets: asTargets(memo.context.targetIds) };
  const own = stepped.consequences.find((item) => item.type === 'ask' && !item.reply);
  const consequences = stepped.consequences.filter((item) => item !== own);
  return own?.type === 'ask'
    ? { consequences, memo, question: own.question }
    : { consequences, memo, repeats: true };
}

export const parrying = defineActionCheck('law.parry', z.strictObject({}), {
  ask: (_terms, visit) => signalled(visit, { type: 'proceed' }),
  answer: (_terms, visit, answer) => signalled(visit, { type: 'answer', answer }),
  cancel: (_terms, visit) => signalled(visit, { type: 'cancel' }),
  optionOdds(_terms, visit): Record<string, Forecast> {
    const { value, context } = snapshotIn(visit);
    return value === 'offered'
      ? { [PARRY]: { title: '', odds: oddsOf(rollToParry(visit.world, context)) } }
      : {};
  },
});
