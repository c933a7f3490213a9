import { meanDamage } from '../../actions/attacks/odds';
import { NO_OUTLOOK } from '../../actions/reading/outlook';
import type { Values } from '../../kernel/forms/field';
import type { World } from '../../kernel/rules/world';
import { attackOfferId } from '../attacks/offers';
import { type Routine, swingsOf } from '../attacks/routines';
import { SQUARE_FEET } from '../map/grid';
import { spaceOf } from '../sheets/space';
import { type Deed, PLAIN, weighedOnce } from './deed';

const PLAINLY: Values = {};

export function attackDeed(world: World, id: string, routine: Routine): Deed {
  const { strikeDamage = meanDamage, reach, gamble } = world.ruleset.rehearsing;
  const usual = {
    beyond: -1,
    upTo: routine.kind === 'melee' ? SQUARE_FEET * spaceOf(world, id) : Infinity,
  };
  const reaches = routine.attacks.map((attack) => reach?.(world, id, attack) ?? usual);
  const upTo = Math.min(...reaches.map((each) => each.upTo));
  const staked = gamble?.(world, id, routine.kind);
  const damageTo = (targetId: string, told: Values): number =>
    swingsOf(routine, id, told).reduce(
      (sum, swing) => sum + strikeDamage(world, { ...swing, targetId }),
      0,
    );
  const means = weighedOnce((targetId) => ({
    plain: damageTo(targetId, PLAINLY),
    gambled: staked ? damageTo(targetId, staked) : 0,
  }));
  const isWorthStaking = (now: World, targetId: string): boolean => {
    if (!staked || !world.isPresent(targetId)) return false;
    const { plain, gambled } = means(targetId);
    return gambled > plain && plain < now.hitPoints(targetId).now;
  };
  return {
    ...PLAIN,
    offerId: attackOfferId(routine),
    name: routine.label,
    kind: 'attack',
    feet: Math.max(SQUARE_FEET, upTo),
    beyond: Math.max(...reaches.map(({ beyond }) => beyond)),
    isShot: routine.kind === 'ranged',
    isFree: true,
    takesAllTurn: swingsOf(routine, id, PLAINLY).length > 1,
    isAvailable: () => true,
    outlook: weighedOnce((targetId) => ({
      ...NO_OUTLOOK,
      damage: Math.max(means(targetId).plain, means(targetId).gambled),
      // A touch that deals no hit points still brings what rides on it.
      hindered: Number(
        routine.attacks.every((attack) => !attack.damage || /damage|drain/.test(attack.damageType)),
      ),
    })),
    values: (now, [target = '']): Values => ({
      target,
      ...(isWorthStaking(now, target) && staked),
      // What has no reach would have to enter its target's square, and strikes from beside it here.
      ...(upTo === 0 && { anyRange: true }),
    }),
  };
}
