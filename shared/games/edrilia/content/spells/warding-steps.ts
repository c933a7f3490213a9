import { checking, after } from '../../../../actions/nodes/check';
import { PASS } from '../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { weighing } from '../../sheet/action-checks/weighing';
import type { Lent } from '../../sheet/lent';

// The words for what wards do, and for what undoes a spell.

/** For the marks of an effect that dispel magic cannot end. A curse needs none. */
export const BEYOND_DISPEL = { isBeyondDispel: true } satisfies Lent;

/** The GM answers for each factor, and the answers are added to the saves among these steps. */
export function weighed(
  factors: Record<string, Record<string, number>>,
  ...steps: Action
): ActionNode {
  const terms = Object.entries(factors).map(([label, answers]) => ({
    label,
    answers: Object.entries(answers).map(([answer, value]) => ({ label: answer, value })),
  }));
  return checking(weighing, { factors: terms }, after(PASS, steps));
}
