import type { OfferView } from '../contract/views';
import type { World } from '../engine/world';
import { offersFor } from '../play/offers';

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

/** Offers are costly to list, so only those who may be waiting on something are asked. */
export function promptViews(world: World): OfferView[] {
  const { order, activeId } = world.encounter;
  return order.flatMap(({ id, vacated, delaying, readied }) => {
    if (vacated || world.health(id).state === 'dead') return [];
    const mayWait = delaying || readied !== null || world.ruleset.pendingSpell(world, id) !== null;
    if (!mayWait) return [];
    return offerViews(world, id, world.name(id)).filter(
      ({ id: offerId, kind, urgent }) =>
        urgent || (id === activeId && kind === 'turn' && offerId !== 'delay' && readied === null),
    );
  });
}
