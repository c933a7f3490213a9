import type { Action, Performance } from '../../../../kernel/model/action';
import type { Onward, Visit } from '../../../../kernel/rules/action-parts';

/** A check's branches, to be run as its answer has changed them. */
export function amended(
  { origin, targets, results }: Visit,
  onward: Onward,
  change: (action: Action) => Action,
): Performance[] {
  return onward.map(({ action }) => ({ action: change(action), origin, targets, results }));
}
