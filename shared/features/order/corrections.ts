import type { Draft } from '../../kernel/engine/draft';
import type { Place } from '../../kernel/model/encounter';
import { indexOf, newPlace, placeOf, vacate } from './order';

// Changes to the order that are no part of play: newcomers, corrected counts, and a second fight.

/** Those who come in above the count that the round has got to first act in the next. */
export function joinRound(draft: Draft, ids: readonly string[]): void {
  const { order, round, activeId } = draft.encounter;
  const joining = new Set(ids);
  const others = order.filter(({ id }) => !joining.has(id));
  const toCome = others.find(({ reachedRound }) => reachedRound !== round);
  const lastReached = toCome ? others[others.indexOf(toCome) - 1] : others.at(-1);
  const passed = Math.min(indexOf(draft, lastReached?.id ?? null), indexOf(draft, activeId));
  draft.patchEncounter({
    order: order.map((place, index) =>
      joining.has(place.id) ? { ...place, reachedRound: index < passed ? round : 0 } : place,
    ),
  });
}

/** The counts of a fight that is over stay on show until the next one is being set up. */
export function forgetOldCounts(draft: Draft): void {
  const { order } = draft.encounter;
  if (draft.isFighting || order.every(({ reachedRound }) => reachedRound === 0)) return;
  const fresh = (place: Place): Place => ({
    ...newPlace(place.id, place.group),
    vacated: place.vacated,
  });
  draft.patchEncounter({ order: order.map(fresh) });
}

/** Has `put` set a combatant down elsewhere. Their turn goes with them, and timers stay behind. */
export function correctPlace(draft: Draft, id: string, put: (place: Place) => void): void {
  forgetOldCounts(draft);
  const place = placeOf(draft, id);
  if (!draft.isFighting) return put(place);
  const { activeId, round } = draft.encounter;
  vacate(draft, id);
  put(place);
  draft.patchEncounter({ activeId });
  const wasPassedOver =
    place.reachedRound === round && place.tickedRound !== round && place.spentRound !== round;
  if (wasPassedOver) joinRound(draft, [id]);
}
