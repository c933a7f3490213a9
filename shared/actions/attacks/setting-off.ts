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

function ifLiving(world: World, id: string): string[] {
  return world.health(id).state === 'dead' ? [] : [id];
}

/** What the effects on a target do to whoever has hit it in melee. */
export function answersToBlow(
  world: World,
  { attackerId, targetId }: Pick<Strike, 'attackerId' | 'targetId'>,
  isUpClose: boolean,
): Performance[] {
  const occasions = ['struck', ...(isUpClose ? ['struckUpClose'] : [])];
  return world
    .effectsOn(targetId)
    .flatMap((effect) =>
      occasions.flatMap((on) => setOff(effect, on, ifLiving(world, attackerId))),
    );
}

/** What a hit sets off: the attacker's effects act on the target, and the target's on the attacker. */
export function setOffByHit(world: World, strike: Strike): Performance[] {
  const { targetId, attack, follows } = strike;
  if (follows) return [];
  const { keepsAway, backlash } = world.ruleset.combat.attacks;
  return [
    ...effectsOnWeapon(world, strike).flatMap((effect) =>
      setOff(effect, 'hits', ifLiving(world, targetId)),
    ),
    ...(attack.kind === 'melee' ? answersToBlow(world, strike, !keepsAway?.(attack)) : []),
    ...(backlash?.(world, strike) ?? []),
  ];
}
