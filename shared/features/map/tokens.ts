import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import type { BattleMap, Square } from '../../kernel/model/map';
import { refuse } from '../../kernel/refusal';
import type { World } from '../../kernel/rules/world';
import { spaceOf } from '../sheets/space';
import { type Body, centreOf, keyOf, squaresOf, touches } from './grid';
import { bodyOf, mapOf, wallsOf } from './survey';
import type { Walls } from './walls';

export function requireMap(world: World): BattleMap {
  return mapOf(world) ?? refuse('missing', 'This encounter has no map.');
}

export function isOnGrid(
  { width, height }: Pick<BattleMap, 'width' | 'height'>,
  { x, y, size }: Body,
): boolean {
  return x >= 0 && y >= 0 && x + size <= width && y + size <= height;
}

export function putToken(draft: Draft, id: string, { x, y }: Square): void {
  draft.put('token', keyInEncounter(draft.campaign.encounterId, id), { x, y });
}

function placed(world: World): string[] {
  return world.encounter.order.map(({ id }) => id).filter((id) => bodyOf(world, id));
}

export function occupied(world: World, ids: readonly string[] = placed(world)): Set<number> {
  const bodies = ids.flatMap((id) => bodyOf(world, id) ?? []);
  return new Set(bodies.flatMap(squaresOf).map(keyOf));
}

function squaresByDistance(map: BattleMap, away: (square: Square) => number): Square[] {
  const all = squaresOf({ x: 0, y: 0, size: Math.max(map.width, map.height) });
  return all.sort((first, second) => away(first) - away(second));
}

function firstFree(
  map: BattleMap,
  spots: readonly Square[],
  size: number,
  walls: Walls,
  taken: ReadonlySet<number>,
): Square | undefined {
  const isFree = (body: Body): boolean =>
    isOnGrid(map, body) && !touches(body, taken) && walls.hasRoomFor(body);
  return spots.find(({ x, y }) => isFree({ x, y, size }));
}

/** Among so many squares, one on the same side of the walls beats a nearer one in the next room. */
const NEARBY = 80;

/** The nearest place to `body` that has room for this token. */
export function nearestRoom(draft: Draft, id: string, body: Body): Square | undefined {
  const map = requireMap(draft);
  const others = placed(draft).filter((other) => other !== id);
  const spots = squaresByDistance(map, ({ x, y }) => Math.hypot(x - body.x, y - body.y));
  const [walls, taken] = [wallsOf(draft), occupied(draft, others)];
  const isOnThisSide = (square: Square): boolean =>
    !walls.toMovement.separates(centreOf(body), centreOf({ ...square, size: body.size }));
  return (
    firstFree(map, spots.slice(0, NEARBY).filter(isOnThisSide), body.size, walls, taken) ??
    firstFree(map, spots, body.size, walls, taken)
  );
}

/** Moves a token to the nearest place with room for it, or off the map, and says so. */
export function makeRoom(draft: Draft, id: string, why: string): void {
  const body = bodyOf(draft, id);
  if (!body) return;
  const spot = nearestRoom(draft, id, body);
  if (spot) putToken(draft, id, spot);
  else draft.remove('token', keyInEncounter(draft.campaign.encounterId, id));
  const where = spot ? 'moved to the nearest free square' : 'taken off the map, which is full';
  draft.log({ text: `${draft.name(id)} ${why}, and is ${where}.` });
}

export function freeStuckTokens(draft: Draft): void {
  for (const id of placed(draft)) {
    const body = bodyOf(draft, id);
    if (body && !wallsOf(draft).hasRoomFor(body)) makeRoom(draft, id, 'would be inside a wall');
  }
}

const UNCHANGED: ReadonlyMap<string, number> = new Map();

/** The space of each token that a spell has made larger or smaller. */
export function changedSpaces(world: World): ReadonlyMap<string, number> {
  if (!world.ruleset.combat.spaceUnder || !mapOf(world)) return UNCHANGED;
  const ids = world.effects.flatMap(({ marks, bearerIds }) => (marks ? bearerIds : []));
  return new Map(
    ids.flatMap((id) => {
      const body = bodyOf(world, id);
      return body && body.size !== world.sheet(id).size ? [[id, body.size] as const] : [];
    }),
  );
}

/** Whoever has grown spreads from where it stood, to whichever side has room. */
export function fitGrownTokens(draft: Draft, before: ReadonlyMap<string, number>): void {
  const after = changedSpaces(draft);
  if (before.size + after.size === 0) return;
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const body = bodyOf(draft, id);
    const gained = body ? body.size - (before.get(id) ?? draft.sheet(id).size) : 0;
    if (!body || gained <= 0) continue;
    const spots = squaresOf({ x: body.x - gained, y: body.y - gained, size: gained + 1 }).reverse();
    const others = placed(draft).filter((other) => other !== id);
    const spot = firstFree(
      requireMap(draft),
      spots,
      body.size,
      wallsOf(draft),
      occupied(draft, others),
    );
    if (spot) putToken(draft, id, spot);
    else makeRoom(draft, id, 'has no room to grow');
  }
}

/** The party forms up on the left and the foes on the right, each from the middle row outward. */
export function lineUp(draft: Draft, ids: readonly string[], avoided: readonly Square[]): void {
  const map = requireMap(draft);
  const taken = new Set([...occupied(draft), ...avoided.map(keyOf)]);
  const nearest = (share: number): Square[] =>
    squaresByDistance(
      map,
      ({ x, y }) =>
        3 * Math.abs(x - Math.floor(map.width * share)) + Math.abs(y - Math.floor(map.height / 2)),
    );
  const spots = { party: nearest(1 / 4), foes: nearest(3 / 4) };
  // The hidden come last, so that they leave no gap in a rank.
  const hidden = (id: string): number => Number(draft.isHidden(id));

  for (const id of ids.toSorted((first, second) => hidden(first) - hidden(second))) {
    const [{ side, name }, size] = [draft.sheet(id), spaceOf(draft, id)];
    const spot =
      firstFree(map, spots[side], size, wallsOf(draft), taken) ??
      refuse('unavailable', `The map has no room left for ${name}.`);
    putToken(draft, id, spot);
    for (const square of squaresOf({ ...spot, size })) taken.add(keyOf(square));
  }
}
