import { after, checking } from '../../../../../actions/nodes/check';
import { damage } from '../../../../../actions/nodes/damage';
import { share } from '../../../../../actions/nodes/share';
import type { Maneuver } from '../../../../../features/records/maneuver-line';
import { PASS } from '../../../../../kernel/dice/roll';
import type { ActionNode } from '../../../../../kernel/model/action';
import { type WeaponSort, arming } from '../../../sheet/action-checks/arming';
import { touching, type SpellBonus, striking } from '../../../sheet/action-checks/spell-attacks';
import { spellManeuver } from '../../../sheet/action-checks/spell-maneuvers';
import { type Steps, number } from './basics';
import { upTo } from './targets';

// The words for the attack rolls of a spell.

/** A melee touch attack if the spell's range is touch, and otherwise a ranged one. */
export function touch(...onHit: Steps): ActionNode {
  return checking(touching, {}, after(PASS, onHit.flat()));
}

type Bonused = [bonus: number, plus: SpellBonus['plus']];

/** An attack against the whole AC, by something that the spell has made. */
export function strikes(
  [bonus, plus]: Bonused,
  onHit: Steps,
  { threat = 20, isUnseen = false } = {},
): ActionNode {
  return checking(striking, { bonus, plus, threat, isUnseen }, after(PASS, onHit.flat()));
}

export function tries(maneuver: Maneuver, [bonus, plus]: Bonused, ...onSuccess: Steps): ActionNode {
  const branches = onSuccess.length > 0 ? [after(PASS, onSuccess.flat())] : [];
  return checking(spellManeuver, { maneuver, bonus, plus }, ...branches);
}

/** The effects among these steps count for one weapon of the target's alone. */
export function onWeapon(sort: WeaponSort, ...steps: Steps): ActionNode {
  return upTo('1', checking(arming, { sort }, after(PASS, steps.flat())));
}

function sharedOut(
  noun: string,
  count: string,
  rolled: 'each' | 'summed',
  steps: Steps,
): ActionNode {
  return share.of({
    noun,
    count: number(count),
    branches: [{ action: damage.changedIn(steps.flat(), () => ({ rolled })) }],
  });
}

export const rays = (count: string, ...onHit: Steps): ActionNode =>
  sharedOut('ray', count, 'each', [touch(...onHit)]);

export const missiles = (count: string, ...steps: Steps): ActionNode =>
  sharedOut('missile', count, 'summed', steps);
