import type { Performance } from '../../kernel/model/action';
import type { Swing, Strike } from '../../kernel/model/attack';
import type { Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';
import { setOff } from '../language/setting-off';

/** The effects of its wielder's that bear on a weapon. */
export function effectsOnWeapon(world: World, swing: Swing): Effect[] {
  return world
    .effectsOn(swing.attackerId)
    .filter(
      ({ onlyWith }) =>
        !onlyWith || world.ruleset.combat.attacks.weaponWords?.(swing).includes(onlyWith),
    );
}

/** What a hit sets off: the attacker's effects act on the target, and the target's on the attacker. */
export function setOffByHit(world: World, strike: Strike): Performance[] {
  const { attackerId, targetId, attack, follows } = strike;
  if (follows) return [];
  const isUpClose = !world.ruleset.combat.attacks.keepsAway?.(attack);
  const answers =
    attack.kind === 'melee' ? ['struck', ...(isUpClose ? ['struckUpClose'] : [])] : [];
  const living = (id: string): string[] => (world.health(id).state === 'dead' ? [] : [id]);
  return [
    ...effectsOnWeapon(world, strike).flatMap((effect) => setOff(effect, 'hits', living(targetId))),
    ...world
      .effectsOn(targetId)
      .flatMap((effect) => answers.flatMap((on) => setOff(effect, on, living(attackerId)))),
  ];
}
