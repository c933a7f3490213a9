import type { Strike } from '../../kernel/model/attack';
import type { World } from '../../kernel/rules/world';
import { reachProblem } from '../map/reach';
import { feetApart } from '../map/survey';
import { attackerNames, openingsAgainst } from '../opportunities/openings';

/** Why the map does not allow these strikes. Empty without a map. */
export function reachProblems(world: World, strikes: readonly Strike[]): string[] {
  const { attacks } = world.ruleset.combat;
  const problemWith = (strike: Strike): string | null =>
    attacks.outOfReach
      ? attacks.outOfReach(world, strike)
      : reachProblem(world, strike.attackerId, strike.targetId, { feet: null });
  return strikes.flatMap((strike) => (!strike.follows && problemWith(strike)) || []);
}

export function shooterIds(strikes: readonly Strike[]): string[] {
  const shots = strikes.filter(({ attack }) => attack.kind === 'ranged');
  return [...new Set(shots.map(({ attackerId }) => attackerId))];
}

/** Who could strike first. A game with no rule for reach is told the distance, for the GM to judge. */
export function mapLines(world: World, strikes: readonly Strike[]): string[] {
  const [first] = strikes;
  const feet = first ? feetApart(world, first.attackerId, first.targetId) : null;
  if (first && feet !== null && !world.ruleset.combat.attacks.outOfReach)
    return [`From the map: ${world.name(first.targetId)} is ${feet} ft away`];
  const openings = shooterIds(strikes).flatMap((id) => openingsAgainst(world, id));
  const names = attackerNames(world, openings);
  return names ? [`From the map: it provokes ${names}`] : [];
}
