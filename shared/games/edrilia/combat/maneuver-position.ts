import type { Maneuver } from '../../../features/records/maneuver-line';
import { attacksOf } from '../../../features/sheets/fight-fields';
import type { Provocation } from '../../../kernel/rules/tactics';
import type { World } from '../../../kernel/rules/world';
import { type Aim, outOfReach, type Position, positionOf } from '../sheet/position';
import { hasCombatFeat } from '../sheet/combat-feats';
import { hasGrab } from '../sheet/maneuver-numbers';

// What the map makes of a manoeuvre.

interface Attempt {
  maneuver: Maneuver;
  isFree?: boolean;
  isFlanking?: boolean | undefined;
}

const WITH_A_WEAPON: Maneuver[] = ['disarm', 'sunder', 'trip'];

/** With the body, or else with a weapon that can do it and reaches. */
function aimOf(world: World, id: string, targetId: string, { maneuver, isFree }: Attempt): Aim {
  const bare: Aim = { attackerId: id, targetId, kind: 'melee' };
  const armed = attacksOf(world, id)
    .filter(({ kind }) => kind === 'melee')
    .filter(
      (weapon) =>
        isFree || WITH_A_WEAPON.includes(maneuver) || (maneuver === 'grapple' && hasGrab(weapon)),
    )
    .map((weapon) => ({ ...bare, weapon }));
  return [bare, ...armed].find((aim) => !outOfReach(world, aim)) ?? armed[0] ?? bare;
}

export function maneuverOutOfReach(
  world: World,
  id: string,
  targetId: string,
  attempt: Attempt,
): string | null {
  return outOfReach(world, aimOf(world, id, targetId, attempt));
}

/** Cover adds nothing to CMD, so only flanking counts. */
export function maneuverPosition(
  world: World,
  id: string,
  targetId: string,
  attempt: Attempt,
): Position {
  const { isFlanking } = attempt;
  return positionOf(world, aimOf(world, id, targetId, attempt), {
    flankingIs: isFlanking === undefined ? 'map' : isFlanking ? 'yes' : 'no',
    coverIs: 'no',
    intoMeleeIs: 'no',
    incrementIs: null,
  });
}

/** Its target strikes first, unless the attacker has the feat for it, or grapples with grab. */
export function maneuverProvocations(
  world: World,
  id: string,
  targetId: string,
  { maneuver }: Attempt,
): Provocation[] {
  const isSkilled =
    hasCombatFeat(world, id, `improved ${maneuver}`) ||
    (maneuver === 'grapple' && attacksOf(world, id).some(hasGrab));
  return isSkilled ? [] : [{ id, does: `tries to ${maneuver}`, foeIds: [targetId] }];
}
