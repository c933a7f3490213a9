import { LEFT_TO_YOU } from '../../../actions/nodes/manual';
import { feetApart } from '../../../features/map/survey';
import type { Modifier } from '../../../kernel/dice/roll';
import type { Strike } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { featBonus } from '../sheet/combat-feats';

const FEAT = 'Point-Blank Shot';
const FEET = 30;

function bonusOf(world: World, { attackerId, attack }: Strike): Modifier[] {
  return attack.kind === 'ranged' ? featBonus(world, attackerId, FEAT, 1) : [];
}

/** To hit and to damage, where the map shows that the target is near. */
export function pointBlank(world: World, strike: Strike): Modifier[] {
  return bonusOf(world, strike).filter(
    () => (feetApart(world, strike.attackerId, strike.targetId) ?? Infinity) <= FEET,
  );
}

export function pointBlankCaveat(world: World, strike: Strike): string | false {
  return (
    bonusOf(world, strike).length > 0 &&
    feetApart(world, strike.attackerId, strike.targetId) === null &&
    `${LEFT_TO_YOU}${FEAT}, +1 to hit and damage within ${FEET} ft`
  );
}
