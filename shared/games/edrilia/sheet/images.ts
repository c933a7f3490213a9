// Mirror images.

import { d } from '../../../kernel/dice/notation';
import type { Rolled } from '../../../kernel/dice/roll';
import { forPlayers, logLine, type Consequence } from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import { type Decoys, MISS, HIT } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { cannotSee, isUndeceived } from './sight';

const NEAR_MISS = 5;

function imagesOf(world: World, id: string): Effect | undefined {
  return world.effectsOn(id).find(({ marks }) => marks?.areImages);
}

function foolsOf(world: World, attackerId: string, targetId: string): number {
  const { amount = 0 } = imagesOf(world, targetId) ?? {};
  return amount > 0 &&
    !cannotSee(world, attackerId, targetId) &&
    !isUndeceived(world, attackerId, targetId)
    ? amount
    : 0;
}

export const images: Decoys = {
  roll(world, attackerId, targetId) {
    const count = foolsOf(world, attackerId, targetId);
    if (count === 0) return null;
    const outcomes = [
      { id: MISS, label: 'An image', from: null, fails: true },
      { id: HIT, label: 'The real one', from: count + 1 },
    ];
    const scale = { target: counted(count, 'image'), outcomes, overrides: [] };
    return {
      rollerId: attackerId,
      label: 'mirror images',
      dice: d(count + 1),
      modifiers: [],
      scale,
    };
  },
  spend(world, targetId) {
    const effect = imagesOf(world, targetId);
    if (!effect) return [];
    return [
      forPlayers(logLine(`An image of ${world.name(targetId)} vanishes.`), [targetId]),
      { type: 'absorb', effectId: effect.id, points: 1 },
    ];
  },
};

/** An attack roll that falls just short still destroys an image. */
export function nearMiss(
  world: World,
  attackerId: string,
  targetId: string,
  rolled?: Rolled,
): Consequence[] {
  const [missed, hit] = rolled?.scale?.outcomes ?? [];
  const isNear =
    rolled && rolled.outcome === missed?.id && rolled.total >= (hit?.from ?? Infinity) - NEAR_MISS;
  return isNear && foolsOf(world, attackerId, targetId) > 0 ? images.spend(world, targetId) : [];
}
