import { toggle } from '../../kernel/forms/form';
import type { Strike } from '../../kernel/model/attack';
import { type Consequence, waiver } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import type { Provocation } from '../../kernel/rules/tactics';
import type { World } from '../../kernel/rules/world';
import { reachProblem } from '../map/reach';
import { feetApart } from '../map/survey';
import { footworkOf, strideOf } from '../opportunities/footwork';
import { provokedLines } from '../opportunities/openings';

/** Why the map does not allow these strikes. Empty without a map. */
export function reachProblems(world: World, strikes: readonly Strike[]): string[] {
  const { attacks } = world.ruleset.combat;
  const problemWith = (strike: Strike): string | null =>
    attacks.outOfReach
      ? attacks.outOfReach(world, strike)
      : reachProblem(world, strike.attackerId, strike.targetId, { feet: null });
  return strikes.flatMap((strike) => (!strike.follows && problemWith(strike)) || []);
}

export const anyRangeInput = toggle('Even out of reach', false, { isRuling: true });

/** Refuses what is out of reach, unless the GM allows it. */
export function waivingReach(
  deed: string,
  problem: string | null,
  isAllowed: boolean,
): Consequence[] {
  if (!problem) return [];
  if (!isAllowed) refuse('unavailable', `${problem}.`, 'anyRange');
  return waiver(deed, 'out of reach', problem);
}

/** A shot provokes all who are in reach, and an unarmed blow only its target. */
export function provocationsIn(world: World, strikes: readonly Strike[]): Provocation[] {
  const { tactics } = world.ruleset.combat;
  return [...new Set(strikes.map(({ attackerId }) => attackerId))].flatMap((id): Provocation[] => {
    const own = strikes.filter(({ attackerId }) => attackerId === id);
    if (own.some(({ attack }) => attack.kind === 'ranged'))
      return [{ id, does: 'makes a ranged attack' }];
    const foeIds = own.flatMap((strike) =>
      tactics?.isUnarmed(world, strike) ? strike.targetId : [],
    );
    return foeIds.length > 0 ? [{ id, does: 'strikes unarmed', foeIds }] : [];
  });
}

/** A 5-ft step leaves time for a full attack, and any other move for one blow. */
export function hasMovedOff(world: World, id: string): boolean {
  const { spent, steppedFrom } = footworkOf(world, id);
  return spent > 0 && steppedFrom === null && strideOf(world, id) !== null;
}

/** It is not refused, since a GM may only have set a token right. */
export function movedLines(world: World, id: string, strikes: readonly Strike[]): string[] {
  const own = strikes.filter(({ attackerId, follows }) => attackerId === id && !follows);
  const isTooMany = own.length > 1 && !own[0]?.circumstances.charge && hasMovedOff(world, id);
  return isTooMany ? [`${world.name(id)} has moved in this turn, which leaves one attack`] : [];
}

/** Who could strike first. A game with no rule for reach is told the distance, for the GM to judge. */
export function mapLines(world: World, strikes: readonly Strike[]): string[] {
  const [first] = strikes;
  const feet = first ? feetApart(world, first.attackerId, first.targetId) : null;
  if (first && feet !== null && !world.ruleset.combat.attacks.outOfReach)
    return [`From the map: ${world.name(first.targetId)} is ${feet} ft away`];
  return provokedLines(world, provocationsIn(world, strikes));
}
