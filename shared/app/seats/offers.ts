import type { Draft } from '../../kernel/engine/draft';
import type { Reader } from '../../kernel/engine/reader';
import type { Field, Values } from '../../kernel/forms/field';
import { refuse, resultOf } from '../../kernel/refusal';
import type { Offer } from '../../kernel/rules/offer';
import type { SeatForm } from '../contract/seat';
import { offersFor } from '../offers';
import { isPoised } from '../views/offers';
import { isFreeToAct, whoIsUp } from './control';
import { knownWorld } from './known-world';

export interface OwnOffer {
  actorId: string;
  offer: Offer<Draft>;
}

function isForPlayers({
  kind,
  isRuling = kind === 'other' || kind === 'rare',
}: Offer<Draft>): boolean {
  return !isRuling;
}

/** The GM's offers less the rulings: all of them on a turn, and otherwise those that the table waits on. */
export function ownOffers(world: Reader, seatId: string): OwnOffer[] {
  if (!isFreeToAct(world)) return [];
  const known = knownWorld(world, seatId);
  const those = (actorId: string, fits: (offer: Offer<Draft>) => boolean): OwnOffer[] =>
    offersFor(known, actorId)
      .filter((offer) => isForPlayers(offer) && fits(offer))
      .map((offer) => ({ actorId, offer }));

  if (!world.isFighting) return those(seatId, ({ kind }) => kind !== 'attack');
  const upId = whoIsUp(world, seatId);
  if (upId) return those(upId, ({ kind }) => kind !== 'downtime');
  return isPoised(world, seatId) ? those(seatId, ({ urgent }) => urgent === true) : [];
}

export function ownOffer(world: Reader, seatId: string, id: string, offerId: string): Offer<Draft> {
  const own = ownOffers(world, seatId).find(
    ({ actorId, offer }) => actorId === id && offer.id === offerId,
  );
  return own?.offer ?? refuse('unavailable', 'That is not open to you now.');
}

export function playersFields({ form }: Offer<Draft>): Field[] {
  return form.fields.filter(({ isRuling }) => !isRuling);
}

/**
 * Foes have stand-in numbers in what the players know, so no odds are given, and the lines are
 * those of the offer with no target.
 */
export function seatForm(
  world: Reader,
  seatId: string,
  { id, offerId, values }: { id: string; offerId: string; values: Values },
): SeatForm {
  const offer = ownOffer(world, seatId, id, offerId);
  const preview = resultOf(() =>
    offer.kind === 'attack' ? undefined : offer.preview?.({ ...values, targets: [] }),
  );
  return { fields: playersFields(offer), lines: (preview.ok && preview.value?.lines) || [] };
}
