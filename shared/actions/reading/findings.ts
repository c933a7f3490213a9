import type { Action } from '../../kernel/model/action';
import { oncePer } from '../../kernel/once';
import type { Finding, Survey } from '../language/findings';
import { branchesOf, nodesIn } from '../language/tree';
import { kindOf } from '../nodes';
import { manual } from '../nodes/manual';

export function findingsOf(action: Action, whom: Omit<Survey, 'of'>): Finding[] {
  const survey: Survey = { ...whom, of: (inner) => findingsOf(inner, whom) };
  return action.flatMap(
    (node) =>
      kindOf(node).findings?.(node, survey) ??
      branchesOf(node).flatMap((branch) => survey.of(branch.action)),
  );
}

export const COVERAGES = {
  full: 'Applied in full',
  part: 'Applied in part',
  none: 'Left to the GM',
};

/** How much of an action the app carries out by itself. */
export const coverageOf = oncePer((action: Action): keyof typeof COVERAGES => {
  if (!nodesIn(action).some((node) => kindOf(node).applies?.(node))) return 'none';
  return manual.in(action).length > 0 ? 'part' : 'full';
});
