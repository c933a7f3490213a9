import type { Action } from '../../kernel/model/action';
import type { Odds } from '../../kernel/odds/chances';
import type { World } from '../../kernel/rules/world';
import type { Performance } from '../../kernel/model/action';
import { kindOf } from '../nodes';
import { ifNode, UNAFFECTED } from '../nodes/if';

/**
 * The exact chances that an action has its full effect on its first target, through the first
 * chain of checks in it. Null if no check with known odds stands in the way.
 */
export function actionOdds(
  world: World,
  { action, origin, targets, results = {} }: Performance,
): Odds | null {
  const visit = { world, origin, targets, results, memo: null };
  const oddsOf = (nodes: Action): Odds | null => {
    let passedOver: Odds | null = null;
    let isReached = false;
    for (const node of nodes) {
      const kind = kindOf(node);
      const odds = kind.odds?.(node, visit, oddsOf) ?? null;
      const isTest = node.kind === ifNode.kind;
      // A test that passes the target over speaks only for its own part of the action.
      if (isTest && odds?.every(({ id }) => id === UNAFFECTED)) passedOver = odds;
      else if (odds) return odds;
      else isReached ||= isTest || (kind.applies?.(node) ?? false);
    }
    return isReached ? null : passedOver;
  };
  return oddsOf(action);
}
