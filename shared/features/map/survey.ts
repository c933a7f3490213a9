import type { Barrier, BattleMap, Square } from '../../kernel/model/map';
import type { Effect } from '../../kernel/model/effect';
import { keepingLast, oncePer } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { listed } from '../../kernel/text';
import { spaceOf } from '../sheets/space';
import { type Body, feetBetween, keyOf, touches } from './grid';
import { canSee } from './shapes';
import { NO_WALLS, type Walls, wallsFrom } from './walls';

// What rules can ask of the open encounter's map. Each answer is null where a token is not on it.

export function mapOf(world: World): BattleMap | undefined {
  return world.find('map', world.campaign.encounterId);
}

const NONE: never[] = [];

export function barriersOf(world: World): { barriers: Barrier[]; doors: Barrier[] } {
  const { encounterId } = world.campaign;
  return {
    barriers: world.find('barriers', encounterId) ?? NONE,
    doors: world.find('doors', encounterId) ?? NONE,
  };
}

const roughAreasAmong = oncePer((effects: readonly Effect[]) =>
  effects.flatMap(({ area }) => (area?.isRough && !area.idle ? [area.squares] : [])),
);

const joined = keepingLast((painted: number[], ...areas: Square[][]) => [
  ...new Set([...painted, ...areas.flat().map(keyOf)]),
]);

/** Difficult terrain: what is painted, and what spells have made. */
export function roughOf(world: World, { rough }: BattleMap): number[] {
  const areas = roughAreasAmong(world.effects);
  return areas.length > 0 ? joined(rough, ...areas) : rough;
}

export function wallsOf(world: World): Walls {
  const [map, { barriers, doors }] = [mapOf(world), barriersOf(world)];
  return map ? wallsFrom(map.walls, barriers, doors, roughOf(world, map)) : NO_WALLS;
}

export function bodyOf(world: World, id: string): Body | null {
  const square = world.token(id);
  return square ? { ...square, size: spaceOf(world, id) } : null;
}

export function feetApart(world: World, id: string, otherId: string): number | null {
  const [first, second] = [bodyOf(world, id), bodyOf(world, otherId)];
  return first && second && feetBetween(first, second);
}

export function isWalledOff(world: World, id: string, otherId: string): boolean {
  const [first, second] = [bodyOf(world, id), bodyOf(world, otherId)];
  return Boolean(first && second && !canSee(first, second, wallsOf(world)));
}

export function areAllPlaced(world: World, ids: readonly string[]): boolean {
  return ids.every((id) => bodyOf(world, id) !== null);
}

export function standingIn(
  world: World,
  ids: readonly string[],
  squares: readonly Square[],
): string[] {
  const keys = new Set(squares.map(keyOf));
  return ids.filter((id) => {
    const body = bodyOf(world, id);
    return body && touches(body, keys);
  });
}

/** More than one is a tie. */
export function closestTo(world: World, id: string, candidates: readonly string[]): string[] {
  const feet = candidates.map((other) => feetApart(world, id, other) ?? Infinity);
  const least = Math.min(...feet);
  return least === Infinity ? [] : candidates.filter((_, index) => feet[index] === least);
}

export function namesOrNobody(world: World, ids: readonly string[]): string {
  return listed(ids.map((id) => world.name(id))) || 'nobody';
}
