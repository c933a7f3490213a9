import type { Reader } from '../../kernel/engine/reader';
import type { World } from '../../kernel/rules/world';
import type { OfferView } from '../contract/views';
import { offersFor } from '../offers';

export function offerViews(
  world: World,
  actorId: string,
  actorName: string,
  withForms = true,
): OfferView[] {
  return offersFor(world, actorId).map(
    ({ id, kind, label, detail = '', blocked, urgent = false, form }) => ({
      id,
      kind,
      label,
      detail,
      blocked,
      urgent,
      actorId,
      actorName,
      fields: withForms ? form.fields : null,
    }),
  );
}

/** Whether someone is in the middle of something: waiting, readied, or casting. */
export function isPoised(world: Reader, id: string): boolean {
  const place = world.place(id);
  if (!place || world.health(id).state === 'dead') return false;
  return place.delaying || place.readied !== null || world.ruleset.pendingSpell(world, id) !== null;
}

/** Offers are costly to list, so this is asked only of those who are poised. */
export function promptViews(world: Reader, id: string): OfferView[] {
  const hasTurn = world.encounter.activeId === id && world.place(id)?.readied === null;
  return offerViews(world, id, world.name(id)).filter(
    ({ id: offerId, kind, urgent }) =>
      urgent || (hasTurn && kind === 'turn' && offerId !== 'delay'),
  );
}
