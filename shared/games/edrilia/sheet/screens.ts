// What spells put between two creatures.

import { areasIn } from '../../../features/areas/areas';
import { type Body, keyOf } from '../../../features/map/grid';
import { lineBetween } from '../../../features/map/shapes';
import { bodyOf, wallsOf } from '../../../features/map/survey';
import type { Strike } from '../../../kernel/model/attack';
import type { Effect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import type { Lent } from './lent';

function enclosureBetween(
  world: World,
  ids: readonly [string, string],
  kind: Lent['encloses'],
): Effect | undefined {
  const parts = ({ marks, bearerIds }: Effect): boolean =>
    marks?.encloses === kind && !ids.every((id) => bearerIds.includes(id));
  return world.effectsOn(ids[0]).find(parts) ?? world.effectsOn(ids[1]).find(parts);
}

/** The name of what shuts one of them off from the other, so that no attack or spell passes. */
export function sealBetween(world: World, id: string, otherId: string): string | null {
  return enclosureBetween(world, [id, otherId], 'sealed')?.name ?? null;
}

/** The same, for a seal around the first of them alone. */
export function sealAround(world: World, id: string, otherId: string): string | null {
  const isOwn = ({ marks, bearerIds }: Effect): boolean =>
    marks?.encloses === 'sealed' && !bearerIds.includes(otherId);
  return world.effectsOn(id).find(isOwn)?.name ?? null;
}

/** The name of an effect that gives cover wherever the two stand: bars, or a hand that keeps between them. */
export function coverLent(world: World, attackerId: string, targetId: string): string | null {
  const hand = world
    .effectsOn(attackerId)
    .find(({ marks, sourceId }) => marks?.isKeptFromCaster && sourceId === targetId);
  return (hand ?? enclosureBetween(world, [attackerId, targetId], 'barred'))?.name ?? null;
}

function areaAcross(world: World, from: Body, to: Body, mark: keyof Lent): Effect | undefined {
  const marked = areasIn(world).filter(({ marks }) => marks?.[mark]);
  if (marked.length === 0) return undefined;
  const line = new Set(lineBetween(from, to, wallsOf(world)).map(keyOf));
  return marked.find(({ area }) => area.squares.some((square) => line.has(keyOf(square))));
}

/** The name of an area on the map that gives cover against what passes through it. */
export function coverAcross(world: World, from: Body, to: Body): string | null {
  return areaAcross(world, from, to, 'givesCover')?.name ?? null;
}

const BEYOND_THE_WIND = /\b(?:rays?|rocks?|boulders?|ballista|catapult)\b/i;
const SHAFTED = /bow\b|arrow|\bbolt/i;

/** In percent: the chance that a wall of wind on the map turns a missile aside. */
export function windAcross(world: World, { attackerId, targetId, attack }: Strike): number {
  if (attack.kind !== 'ranged' || BEYOND_THE_WIND.test(attack.name)) return 0;
  const [from, to] = [bodyOf(world, attackerId), bodyOf(world, targetId)];
  if (!from || !to || !areaAcross(world, from, to, 'turnsMissiles')) return 0;
  return SHAFTED.test(attack.name) ? 100 : 30;
}
