import { z } from 'zod';
import type { Draft } from '../engine/draft';
import { defineStep, type TypedStep } from '../engine/step';
import type { World } from '../engine/world';
import { tell, type Consequence } from '../model/consequence';
import type { Place } from '../model/encounter';
import { expireAtTurn, passTime } from './effects';
import { dropUnusedPlaces, indexOf, patchPlace, placeOf } from './order';

function isInPlay(world: World, { id, vacated }: Place): boolean {
  return !vacated && world.health(id).state !== 'dead';
}

/** Starts whatever a turn starts, once a round at most. */
function tick(draft: Draft, { id, tickedRound }: Place): Consequence[] {
  const { round } = draft.encounter;
  if (tickedRound === round) return [];
  patchPlace(draft, id, { tickedRound: round });
  return [tell({ type: 'turnStarted', id })];
}

export function beginTurn(draft: Draft, id: string): Consequence[] {
  const place = placeOf(draft, id);
  draft.patchEncounter({ activeId: id });
  patchPlace(draft, id, { spentRound: draft.encounter.round });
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
  const anyone = draft.encounter.order.some((place) => isInPlay(draft, place) && !place.delaying);
  return anyone ? [advance.later(null)] : [];
}

/** Leaves the active place for the next one. Places that take no turn still run their timers. */
export const advance: TypedStep<null, Draft> = defineStep('advance', z.null(), (draft: Draft) => {
  const { order, activeId, round } = draft.encounter;
  if (activeId) expireAtTurn(draft, activeId, 'end');
  for (const place of order.slice(indexOf(draft, activeId) + 1)) {
    const inPlay = isInPlay(draft, place);
    if (inPlay && !place.delaying && place.spentRound !== round) return beginTurn(draft, place.id);
    expireAtTurn(draft, place.id, 'start');
    if (inPlay && place.delaying) {
      // Waiting does not stop bleeding or hold back a spell.
      draft.patchEncounter({ activeId: place.id });
      return [...tick(draft, place), advance.later(null)];
    }
    expireAtTurn(draft, place.id, 'end');
  }
  return beginRound(draft);
});

export function endTurn(world: World): Consequence[] {
  const { activeId } = world.encounter;
  return activeId && world.isPresent(activeId) ? [tell({ type: 'turnEnded', id: activeId })] : [];
}

export function nextTurn(world: World): Consequence[] {
  return [...endTurn(world), advance.later(null)];
}
