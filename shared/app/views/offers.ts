import { areasIn } from '../../features/areas/areas';
import { areaOffers } from '../../features/areas/offers';
import type { Draft } from '../../kernel/engine/draft';
import type { Reader } from '../../kernel/engine/reader';
import type { Offer } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import type { OfferView, TurnView } from '../contract/views';
import { offersFor, promptsFor } from '../offers';

function offerView(
  offer: Offer<Draft>,
  actorId: string,
  actorName: string,
  withForm: boolean,
): OfferView {
  const {
    id,
    kind,
    label,
    detail = '',
    brief,
    blocked,
    urgent = false,
    effectId,
    endsEffect,
  } = offer;
  return {
    id,
    kind,
    label,
    detail,
    ...(brief && { brief }),
    ...(effectId && { effectId }),
    ...(endsEffect && { endsEffect }),
    blocked,
    urgent,
    actorId,
    actorName,
    fields: withForm ? offer.form.fields : null,
  };
}

export function offerViews(
  world: World,
  actorId: string,
  actorName: string,
  withForms = true,
): OfferView[] {
  return offersFor(world, actorId).map((offer) => offerView(offer, actorId, actorName, withForms));
}

/** Whether someone is in the middle of something: waiting, readied, casting, concentrating, or about to get up. */
export function isPoised(world: Reader, id: string): boolean {
  const place = world.place(id);
  if (!place || world.health(id).state === 'dead') return false;
  const { combat, isConcentrating } = world.ruleset;
  const mayStop = combat.tactics?.isProne(world, id) === true || isConcentrating?.(world, id);
  if (mayStop && world.encounter.activeId === id) return true;
  return place.delaying || place.readied !== null || world.ruleset.pendingSpell(world, id) !== null;
}

/** Offers are costly to list, so this is asked only of those who are poised, and of the party between fights. */
export function promptViews(world: Reader, id: string): OfferView[] {
  const hasTurn = world.encounter.activeId === id && world.place(id)?.readied === null;
  return promptsFor(world, id)
    .filter(
      ({ id: offerId, kind, urgent }) =>
        urgent ||
        (hasTurn && kind === 'turn' && offerId !== 'delay' && !offerId.startsWith('area/')),
    )
    .map((offer) => offerView(offer, id, world.name(id), true));
}

export function areaPrompts(world: World): OfferView[] {
  const ids = new Set(areasIn(world).flatMap(({ bearerIds }) => bearerIds));
  return [...ids].flatMap((id) =>
    areaOffers(world, id).map((offer) => offerView(offer, id, world.name(id), false)),
  );
}

/** What whoever is up can do, and what protects them. */
export function turnView(world: World): TurnView | null {
  const { activeId: id } = world.encounter;
  if (!world.isFighting || !id || world.find('sheet', id)?.kind !== 'creature') return null;
  const {
    figures,
    moreFigures = [],
    defences = [],
  } = world.ruleset.presentation.summary(world, id);
  const offers = offerViews(world, id, world.name(id), false).filter(
    ({ kind }) => kind === 'attack' || kind === 'spell' || kind === 'ability',
  );
  return {
    offers,
    figures: [...figures, ...moreFigures],
    defences,
    statBlock: world.sheet(id).statBlock,
  };
}
