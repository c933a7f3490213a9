import type { Draft } from '../../kernel/engine/draft';
import type { Reader } from '../../kernel/engine/reader';
import { keyInEncounter } from '../../kernel/model/keys';
import type { Fog, Runs, Square } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { type Body, centreOf, keyOf, squaresOf } from '../map/grid';
import { barriersOf, bodyOf, mapOf, wallsOf } from '../map/survey';
import { requireMap } from '../map/tokens';
import type { Walls } from '../map/walls';
import { spaceOf } from '../sheets/space';
import { cellsLess, cellsOfSquares, holdsSquare, NO_CELLS, union } from './cells';
import { openDoorsSeen } from './doors';
import { linesToSight, sightFrom } from './sight';

const NO_FOG: Fog = { seen: NO_CELLS, openDoors: [], revealed: [], veiled: [] };
/** Enough for a crowd, and for the places that it has just left. */
const MOST_KEPT = 500;

export function fogOf(world: World): Fog {
  return world.find('fog', world.campaign.encounterId) ?? NO_FOG;
}

/** What is seen from each square. A move then works out only the sight of whoever moved. */
const sightsAmong = keepingLast((walls: Walls, width: number, height: number) => {
  const known = new Map<number, Runs>();
  return (square: Square): Runs => {
    if (known.size > MOST_KEPT) known.clear();
    const sight =
      known.get(keyOf(square)) ??
      sightFrom(centreOf({ ...square, size: 1 }), linesToSight(walls), { width, height });
    known.set(keyOf(square), sight);
    return sight;
  };
});

/** A large creature looks out of its four corners. */
function eyesOf({ x, y, size }: Body): Square[] {
  const offsets = [...new Set([0, size - 1])];
  return offsets.flatMap((across) => offsets.map((down) => ({ x: x + across, y: y + down })));
}

function sightOf(world: World, bodies: readonly Body[]): Runs[] {
  const { width, height } = requireMap(world);
  return bodies.flatMap(eyesOf).map(sightsAmong(wallsOf(world), width, height));
}

function isOnlooker(world: World, id: string): boolean {
  const { side, hidden } = world.sheet(id);
  return side === 'party' && !hidden && world.health(id).state !== 'dead' && !world.isAway(id);
}

const cellsRevealed = keepingLast(cellsOfSquares);
const cellsVeiled = keepingLast(cellsOfSquares);
const litBy = keepingLast((revealed: Runs, veiled: Runs, ...sights: Runs[]) =>
  cellsLess(sights.reduce(union, revealed), veiled),
);

/** What the players see now. */
function litOf(world: Reader): Runs {
  const { revealed, veiled } = fogOf(world);
  const bodies = world.presentIds
    .filter((id) => isOnlooker(world, id))
    .flatMap((id) => bodyOf(world, id) ?? []);
  return litBy(cellsRevealed(revealed), cellsVeiled(veiled), ...sightOf(world, bodies));
}

export function isInSight(lit: Runs, body: Body): boolean {
  return squaresOf(body).some((square) => holdsSquare(lit, square));
}

/** Whether the players would see someone at any point of a way. */
export function isSeenAlong(world: Reader, id: string, path: readonly Square[]): boolean {
  if (world.sheet(id).side === 'party' || !mapOf(world)?.hasFog) return true;
  const [lit, size] = [litOf(world), spaceOf(world, id)];
  return path.some((square) => isInSight(lit, { ...square, size }));
}

export function meet(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) {
    const key = keyInEncounter(draft.campaign.encounterId, id);
    if (!draft.sheet(id).hidden && draft.sheet(id).side === 'foes' && !draft.find('met', key))
      draft.put('met', key, {});
  }
}

/** Nothing counts as seen while the GM prepares a map that the players are not shown. */
function isWatched(world: World): boolean {
  return Boolean(mapOf(world)?.hasFog) && world.shownEncounterId === world.campaign.encounterId;
}

function remember(draft: Draft, cells: Runs): void {
  const fog = fogOf(draft);
  const seen = union(fog.seen, cells);
  const openDoors = openDoorsSeen(barriersOf(draft).doors, fog.openDoors, cells);
  if (seen !== fog.seen || openDoors !== fog.openDoors)
    draft.put('fog', draft.campaign.encounterId, { ...fog, seen, openDoors });
  meet(
    draft,
    draft.presentIds.filter((id) => {
      const body = bodyOf(draft, id);
      return body !== null && isInSight(cells, body);
    }),
  );
}

/** After each command. */
export function lookAround(draft: Draft): void {
  if (isWatched(draft)) remember(draft, litOf(draft));
}

/** What someone sees on the way, such as through a doorway that they pass. */
export function lookAlong(draft: Draft, id: string, path: readonly Square[]): void {
  if (!isWatched(draft) || !isOnlooker(draft, id)) return;
  const size = spaceOf(draft, id);
  const sights = sightOf(
    draft,
    path.map((square) => ({ ...square, size })),
  );
  remember(draft, cellsLess(sights.reduce(union), cellsVeiled(fogOf(draft).veiled)));
}

const withLit = keepingLast((before: Runs, lit: Runs) => ({ seen: union(before, lit), lit }));

/** What the players would know of the map if they were shown it now. */
export function knownTo(world: Reader): { seen: Runs; lit: Runs } {
  return withLit(fogOf(world).seen, litOf(world));
}
