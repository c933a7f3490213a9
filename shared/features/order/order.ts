import { INITIATIVE, numberOf } from '../../actions/numbers/number-of';
import { sumOf, type Modifier } from '../../kernel/dice/roll';
import type { Draft } from '../../kernel/engine/draft';
import { GONE } from '../../kernel/engine/reader';
import type { Place } from '../../kernel/model/encounter';
import { refuse } from '../../kernel/refusal';
import type { World } from '../../kernel/rules/world';

export function newPlace(id: string, group: string | null = null): Place {
  return {
    id,
    vacated: false,
    initiative: null,
    rollOff: 0,
    group,
    delaying: false,
    readied: null,
    identified: null,
    reachedRound: 0,
    tickedRound: 0,
    spentRound: 0,
  };
}

export function placeOf(world: World, id: string): Place {
  return world.place(id) ?? refuse('missing', GONE);
}

export function indexOf(world: World, id: string | null): number {
  return world.encounter.order.findIndex((place) => place.id === id);
}

export function patchPlace(draft: Draft, id: string, changes: Partial<Place>): void {
  const { order } = draft.encounter;
  draft.patchEncounter({
    order: order.map((place) => (place.id === id ? { ...place, ...changes } : place)),
  });
}

/** Whether the place's turn has come in this round, so that its next is in the next round. */
export function hasComeUp(world: World, id: string | null): boolean {
  const { order, round } = world.encounter;
  return world.isFighting && order[indexOf(world, id)]?.reachedRound === round;
}

/** Of these places, the one that follows `now`: the first still to come, else the next round's first. */
export function nextUp(
  world: World,
  places: readonly Place[],
  now: string | null,
): Place | undefined {
  const { round } = world.encounter;
  const acts = (place: Place): boolean => takesTurns(world, place);
  const isToCome = ({ id, reachedRound, spentRound }: Place): boolean =>
    id !== now && reachedRound !== round && spentRound !== round;
  return places.find((place) => isToCome(place) && acts(place)) ?? places.find(acts);
}

export function takesTurns(world: World, { id, vacated, delaying }: Place): boolean {
  return !vacated && !delaying && world.health(id).state !== 'dead';
}

export function initiativeModifiers(world: World, id: string): Modifier[] {
  const base = world.ruleset.initiative?.(world, id).modifiers ?? [];
  return numberOf(world, id, INITIATIVE, { base }).modifiers;
}

/** Initiative, then the higher modifier, then the roll-off. A full tie stays behind. */
function goesBefore(world: World, place: Place, other: Place): boolean {
  if (place.initiative === null) return false;
  if (other.initiative === null) return true;
  if (place.initiative !== other.initiative) return place.initiative > other.initiative;
  if (other.vacated) return false;
  const modifier = ({ id }: Place): number => sumOf(initiativeModifiers(world, id));
  return (modifier(place) - modifier(other) || place.rollOff - other.rollOff) > 0;
}

/** Gives places their counts and slots them in. Nobody else moves. */
export function placeOnCount(draft: Draft, places: readonly Place[], initiative: number): void {
  const rollOff = draft.rollDie(100);
  const moving = places.map((place) => ({ ...place, initiative, rollOff }));
  const ids = new Set(places.map(({ id }) => id));
  const order = draft.encounter.order.filter(({ id }) => !ids.has(id));
  for (const place of moving) {
    const index = order.findIndex((other) => goesBefore(draft, place, other));
    order.splice(index < 0 ? order.length : index, 0, place);
  }
  draft.patchEncounter({ order });
}

/** Puts a place next to another, on the same count. */
export function placeBeside(
  draft: Draft,
  place: Place,
  side: 'before' | 'after',
  otherId: string,
): void {
  const order = draft.encounter.order.filter(({ id }) => id !== place.id);
  const index = order.findIndex(({ id }) => id === otherId);
  const initiative = order[index]?.initiative ?? null;
  order.splice(side === 'before' ? index : index + 1, 0, { ...place, initiative });
  draft.patchEncounter({ order });
}

/** Takes a combatant out of an order. Its timers, and the turn if it has it, stay where it was. */
export function vacate(draft: Draft, id: string, encounterId = draft.campaign.encounterId): void {
  const { order, activeId } = draft.document('encounter', encounterId);
  const vacantId = draft.newId('place');
  const timers = encounterId === draft.campaign.encounterId ? draft.effects : [];
  for (const { id: effectId, end } of timers) {
    if (end.kind === 'turn' && end.anchorId === id) {
      draft.patch('effect', effectId, { end: { ...end, anchorId: vacantId } });
    }
  }
  draft.patch('encounter', encounterId, {
    activeId: activeId === id ? vacantId : activeId,
    order: order.map((place) =>
      place.id === id
        ? {
            ...newPlace(vacantId),
            vacated: true,
            initiative: place.initiative,
            reachedRound: place.reachedRound,
          }
        : place,
    ),
  });
}

export function dropUnusedPlaces(draft: Draft): void {
  const { order, activeId } = draft.encounter;
  if (!order.some(({ vacated }) => vacated)) return;
  const anchors = draft.effects.map(({ end }) => (end.kind === 'turn' ? end.anchorId : null));
  const isUsed = ({ id, vacated }: Place): boolean =>
    !vacated || id === activeId || anchors.includes(id);
  draft.patchEncounter({ order: order.filter(isUsed) });
}

export function isSurpriseRound(world: World): boolean {
  return world.isFighting && world.encounter.round === 1 && world.encounter.surprisedIds.length > 0;
}
