import { lift } from '../../../features/effects/marks';
import { hasComeUp, indexOf } from '../../../features/order/order';
import { impose, type Consequence } from '../../../kernel/model/consequence';
import type { Effect, EffectPlan } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import { MARKS } from '../sheet/sheet';
import { forTurns } from '../sheet/timers';

export const STUNNED = 'stunned';

function stunPlan(id: string, rounds: number): EffectPlan {
  return { ...forTurns(id, 'Stunned', rounds), conditions: [STUNNED] };
}

export function stun(id: string, rounds: number): Consequence[] {
  return rounds === 0 ? [] : [impose(stunPlan(id, rounds), [id])];
}

function isOnlyAStun({ conditions, bonuses, bearerIds }: Effect): boolean {
  return conditions.length === 1 && bonuses.length === 0 && bearerIds.length === 1;
}

/** How many more of its bearer's turns it lasts through, whoever's count its timer is on. */
function turnsCovered(world: World, id: string, { end }: Effect): number {
  if (end.kind !== 'turn') return 0;
  const [anchor, own] = [indexOf(world, end.anchorId), indexOf(world, id)];
  const endsFirst = anchor >= 0 && (anchor < own || (anchor === own && end.edge === 'start'));
  return Math.max(0, Number(!hasComeUp(world, id)) + end.roundsLeft - Number(endsFirst));
}

/**
 * Adds the newest stun to the longest before it, which is the total so far. An effect that does
 * more than stun this one bearer has to run on beside the total.
 */
export function addUpStuns(world: World, id: string): Consequence[] {
  const roundsOf = (effect: Effect): number => turnsCovered(world, id, effect);
  const stuns = world.effectsOn(id).filter(({ conditions }) => conditions.includes(STUNNED));
  const newest = stuns.at(-1);
  const earlier = stuns.slice(0, -1).filter(({ end }) => end.kind === 'turn');
  if (newest?.end.kind !== 'turn' || newest.marks?.[MARKS.stunTotal] || earlier.length === 0)
    return [];
  const total = stunPlan(id, Math.max(...earlier.map(roundsOf)) + roundsOf(newest));
  return [
    ...lift([...earlier, newest].filter(isOnlyAStun)),
    impose({ ...total, marks: { [MARKS.stunTotal]: true } }, [id]),
  ];
}
