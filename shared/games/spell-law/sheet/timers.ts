import { THIS_ROUND_MARK } from '../../../features/effects/marks';
import { hasComeUp } from '../../../features/order/order';
import { plainEffect, type EffectPlan } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';

/** Lasts through that many of the bearer's own turns. */
export function forTurns(id: string, name: string, rounds: number): EffectPlan {
  return plainEffect(name, { kind: 'rounds', rounds, edge: 'end', anchorId: id });
}

/** Lasts until the last count of this round is over. */
export function forThisRound(world: World, name: string): EffectPlan {
  const anchorId = world.encounter.order.at(-1)?.id ?? null;
  const rounds = hasComeUp(world, anchorId) ? 0 : 1;
  const plan = plainEffect(name, { kind: 'rounds', rounds, edge: 'end', anchorId });
  return { ...plan, marks: { [THIS_ROUND_MARK]: true } };
}
