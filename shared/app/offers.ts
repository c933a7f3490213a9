import { abilityOffers } from '../features/abilities/offers';
import { usesGauges } from '../features/abilities/uses';
import { areaOffers } from '../features/areas/offers';
import { attackOffers, attackToTake } from '../features/attacks/offers';
import { challengeOffers, duelOffers } from '../features/duel/offers';
import { revealOffers } from '../features/players/secrets';
import { numbersOffer } from '../features/sheets/edit-numbers';
import { waitingOffers } from '../features/turns/waiting';
import type { Draft } from '../kernel/engine/draft';
import type { Offer, Takeable } from '../kernel/rules/offer';
import type { World } from '../kernel/rules/world';

function listOffers(world: World, id: string): Offer<Draft>[] {
  const duel = world.duels.find((candidate) => candidate.id === id);
  if (duel) return duelOffers(world, duel);
  if (world.sheet(id).kind === 'hazard') return [];
  const numbers = numbersOffer(world, id, [
    ...world.ruleset.gauges(world, id),
    ...usesGauges(world, id),
  ]);
  // A party member who sits this encounter out can still be looked after, but cannot act.
  if (!world.isPresent(id)) {
    const upkeep = world.ruleset
      .offers(world, id)
      .filter(({ kind }) => kind === 'other' || kind === 'rare' || kind === 'downtime');
    return [...upkeep, numbers];
  }
  return [
    ...attackOffers(world, id),
    ...world.ruleset.offers(world, id),
    ...abilityOffers(world, id),
    ...areaOffers(world, id),
    ...waitingOffers(world, id),
    ...challengeOffers(world, id),
    ...revealOffers(world, id),
    numbers,
  ];
}

/** All that the GM can do for a combatant or a duel, from the ruleset and from every feature. */
export function offersFor(world: World, id: string): Offer<Draft>[] {
  return world.remembered(`offers to ${id}`, () => listOffers(world, id));
}

/** Among these are all of a combatant's offers that the stage may prompt for. */
export function promptsFor(world: World, id: string): Offer<Draft>[] {
  const { prompts } = world.ruleset;
  if (!prompts || !world.isPresent(id) || world.sheet(id).kind === 'hazard')
    return offersFor(world, id);
  return [...prompts(world, id), ...waitingOffers(world, id)];
}

/** Makes no more of a combatant's offers than it takes to find this one. */
export function offerOf(world: World, id: string, offerId: string): Takeable<Draft> | undefined {
  const among = (offers: Offer<Draft>[]): Offer<Draft> | undefined =>
    offers.find((offer) => offer.id === offerId);
  if (!world.isPresent(id) || world.sheet(id).kind === 'hazard') return among(offersFor(world, id));
  const spell = world.sheet(id).spells.find((each) => each.id === offerId);
  if (spell) return world.ruleset.castOffer(world, id, spell);
  return (
    attackToTake(world, id, offerId) ??
    among(abilityOffers(world, id)) ??
    among(offersFor(world, id))
  );
}
