import type { Action } from '../../kernel/model/action';
import type { Odds } from '../../kernel/odds/chances';
import type { World } from '../../kernel/rules/world';
import type { Performance } from '../../kernel/model/action';
import { kindOf } from '../nodes';

/**
 * The exact chances that an action has its full effect on its first target, through the first
 * chain of checks in it. Null if no check with known odds stands in the way.
 */
export function actionOdds(
  world: World,
  { action, origin, targets, results = {} }: Performance,
): Odds | null {
  const visit = { world, origin, targets, results, memo: null };
  const oddsOf = (nodes: Action): Odds | null =>
    nodes.reduce<Odds | null>(
      (found, node) => found ?? kindOf(node).odds?.(node, visit, oddsOf) ?? null,
      null,
    );
  return oddsOf(action);
}
