import type { Draft } from '../engine/draft';
import { seatKey } from '../engine/reader';
import type { World } from '../engine/world';
import type { BattleMap, Square } from '../model/map';
import { refuse } from '../refusal';
import { keyOf, squaresOf, touches, type Body } from './grid';
import { bodyOf, mapOf, wallsOf } from './survey';

export function requireMap(world: World): BattleMap {
  return mapOf(world) ?? refuse('missing', 'This encounter has no map.');
}

export function isOnGrid({ width, height }: BattleMap, { x, y, size }: Body): boolean {
  return x >= 0 && y >= 0 && x + size <= width && y + size <= height;
}

export function putToken(draft: Draft, id: string, { x, y }: Square): void {
  draft.put('token', seatKey(draft.campaign.encounterId, id), { x, y });
}

export function occupied(world: World): Set<number> {
  const bodies = world.encounter.order.flatMap(({ id }) => bodyOf(world, id) ?? []);
  return new Set(bodies.flatMap(squaresOf).map(keyOf));
}

/** The party forms up on the left and the foes on the right, each from the middle row outward. */
export function lineUp(draft: Draft, ids: readonly string[], avoided: readonly Square[]): void {
  const map = requireMap(draft);
  const taken = new Set([...wallsOf(draft), ...occupied(draft), ...avoided.map(keyOf)]);
  const all = squaresOf({ x: 0, y: 0, size: Math.max(map.width, map.height) });
  const nearest = (share: number): Square[] => {
    const away = ({ x, y }: Square): number =>
      3 * Math.abs(x - Math.floor(map.width * share)) + Math.abs(y - Math.floor(map.height / 2));
    return all.toSorted((first, second) => away(first) - away(second));
  };
  const spots = { party: nearest(1 / 4), foes: nearest(3 / 4) };

  for (const id of ids) {
    const { side, size, name } = draft.sheet(id);
    const isFree = (body: Body): boolean => isOnGrid(map, body) && !touches(body, taken);
    const spot =
      spots[side].find(({ x, y }) => isFree({ x, y, size })) ??
      refuse('unavailable', `The map has no room left for ${name}.`);
    putToken(draft, id, spot);
    for (const square of squaresOf({ ...spot, size })) taken.add(keyOf(square));
  }
}
