import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { after, checking } from '../../../../actions/nodes/check';
import { d } from '../../../../kernel/dice/notation';
import { PASS, passOrFail, type Roll } from '../../../../kernel/dice/roll';
import type { Action } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { rollerOf } from '../../../../kernel/rules/roller';

const riskSchema = z.strictObject({ percent: z.int().min(1).max(100), cause: z.string() });
export type Risk = z.infer<typeof riskSchema>;

export function rollToCast(percent: number, { world, origin }: Visit): Roll {
  const scale = passOrFail(percent + 1, `a ${percent}% chance of failure`, ['Miscast', 'Cast']);
  return { ...rollerOf(world, origin.sourceId ?? ''), dice: d(100), scale };
}

export const miscasting = defineActionCheck('edrilia.miscasting', riskSchema, {
  ask(risk, visit) {
    const heading = {
      title: `Casting ${visit.origin.name} despite ${risk.cause}`,
      rule: 'conditions',
      cancelLabel: 'Waive the roll',
    };
    return { question: rollQuestion(heading, rollToCast(risk.percent, visit)) };
  },
  answer: (_risk, { origin }, { outcome, rolls }) =>
    outcome === PASS
      ? { outcome, consequences: [logLine(`${origin.name} comes out right.`, 'plain', rolls)] }
      : { consequences: [logLine(`${origin.name} is miscast, and lost.`, 'danger', rolls)] },
  cancel: () => ({ outcome: PASS }),
  odds: (risk, visit, onward) =>
    passOr(rollToCast(risk.percent, visit), onward(PASS), fails('miscast', 'Miscast')),
});

/** Each risk is rolled for by itself. */
export function unlessMiscast(risks: readonly Risk[], action: Action): Action {
  return risks.reduceRight((rest, risk) => [checking(miscasting, risk, after(PASS, rest))], action);
}
