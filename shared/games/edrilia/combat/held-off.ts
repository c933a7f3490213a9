import { checking } from '../../../actions/nodes/check';
import { originOf, type Performance } from '../../../kernel/model/action';
import type { Strike } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { approaching, barredText, barrierTo } from '../sheet/action-checks/barriers';
import { isNatural } from '../sheet/weapons';

/** The test that a ward asks of a weapon attack, or why it is lost. */
export function barrier(world: World, strike: Strike): Performance | string | null {
  const { attackerId, targetId, attack, label } = strike;
  const isBodily = attack.kind === 'melee' && (attack.touch || isNatural(attack));
  const approach = { attackerId, targetId, isBodily };
  const found = barrierTo(world, approach);
  if (!found) return null;
  if (!found.test) return barredText(world, found.ward, approach);
  return {
    action: [checking(approaching, { isBodily })],
    origin: originOf(label, { sourceId: attackerId }),
    targets: [{ id: targetId }],
  };
}
