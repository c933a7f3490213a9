import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import { raiseFact, type Consequence } from '../../kernel/model/consequence';
import type { Place } from '../../kernel/model/encounter';
import { defineStep, type TypedStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { expireAtTurn, expireWithTurn, passTime } from '../effects/effects';
import { dropUnusedPlaces, patchPlace, placeOf, takesTurns } from '../order/order';

const EDGES = ['start', 'end'] as const;

/** Starts whatever a turn starts, once a round at most. */
function tick(draft: Draft, { id, tickedRound }: Place): Consequence[] {
  const { round } = draft.encounter;
  if (tickedRound === round) return [];
  patchPlace(draft, id, { tickedRound: round });
  return [raiseFact({ type: 'turnStarted', id })];
}

export function beginTurn(draft: Draft, id: string): Consequence[] {
  const place = placeOf(draft, id);
  const { round } = draft.encounter;
  draft.patchEncounter({ activeId: id, hasCast: false, interruptingId: null });
  patchPlace(draft, id, { reachedRound: round, spentRound: round });
  draft.announce(`${draft.name(id)}’s turn`, [id], 'turn');
  expireAtTurn(draft, id, 'start');
  if (place.readied !== null) {
    patchPlace(draft, id, { readied: null });
    draft.log({ text: `${draft.name(id)}’s readied action lapses.` });
  }
  dropUnusedPlaces(draft);
  return tick(draft, place);
}

function beginRound(draft: Draft): Consequence[] {
  passTime(draft, draft.ruleset.secondsPerRound);
  const round = draft.encounter.round + 1;
  draft.patchEncounter({ round, activeId: null });
  draft.announce(`Round ${round}`, [], 'round');
  // With nobody left to take a turn, stop here instead of going round for ever.
  const anyone = draft.encounter.order.some((place) => takesTurns(draft, place));
  return anyone ? [advance.later(null)] : [];
}

/** Places that take no turn still run their timers. */
function passOver(draft: Draft, places: readonly Place[]): void {
  const { order, round } = draft.encounter;
  if (places.length === 0) return;
  const passed = new Set(places);
  for (const { id } of places) for (const edge of EDGES) expireAtTurn(draft, id, edge);
  draft.patchEncounter({
    order: order.map((place) => (passed.has(place) ? { ...place, reachedRound: round } : place)),
  });
}

/** Waiting does not stop bleeding or hold back a spell. */
function passWaiting(draft: Draft, place: Place): Consequence[] {
  expireAtTurn(draft, place.id, 'start');
  patchPlace(draft, place.id, { reachedRound: draft.encounter.round });
  draft.patchEncounter({ activeId: place.id });
  return [...tick(draft, place), advance.later(null)];
}

/** Goes on to the highest place that the round has not reached, wherever the last one now stands. */
export const advance: TypedStep<null, Draft> = defineStep('advance', z.null(), (draft: Draft) => {
  const { order, round } = draft.encounter;
  expireWithTurn(draft);
  const toCome = order.filter(({ reachedRound }) => reachedRound !== round);
  const next = toCome.find(
    ({ id, vacated, delaying, spentRound }) =>
      !vacated && draft.health(id).state !== 'dead' && (delaying || spentRound !== round),
  );
  passOver(draft, next ? toCome.slice(0, toCome.indexOf(next)) : toCome);
  if (!next) return beginRound(draft);
  return next.delaying ? passWaiting(draft, next) : beginTurn(draft, next.id);
});

/** For a paused fight that is opened again. Whoever was up may have been deleted meanwhile. */
export function resumeTurn(world: World): Consequence[] {
  const { activeId } = world.encounter;
  return world.isFighting && activeId && !world.isPresent(activeId) ? [advance.later(null)] : [];
}

export function endTurn(world: World): Consequence[] {
  const { activeId } = world.encounter;
  return activeId && world.isPresent(activeId)
    ? [raiseFact({ type: 'turnEnded', id: activeId })]
    : [];
}

export function nextTurn(world: World): Consequence[] {
  return [...endTurn(world), advance.later(null)];
}
