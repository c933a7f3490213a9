import { challengeOffers, duelOffers } from '../features/duel/offers';
import { revealOffers } from '../features/players/secrets';
import { numbersOffer } from '../features/sheets/edit-numbers';
import { waitingOffers } from '../features/turns/waiting';
import type { Draft } from '../kernel/engine/draft';
import type { Offer } from '../kernel/rules/offer';
import type { World } from '../kernel/rules/world';

/** All that the GM can do for a combatant or a duel, from the ruleset, the tracker and the duel. */
export function offersFor(world: World, id: string): Offer<Draft>[] {
  const duel = world.duels.find((candidate) => candidate.id === id);
  if (duel) return duelOffers(world, duel);
  if (world.sheet(id).kind === 'hazard') return [];
  // A party member who sits this encounter out can still be looked after, but cannot act.
  if (!world.isPresent(id)) {
    const upkeep = world.ruleset
      .offers(world, id)
      .filter(({ kind }) => kind === 'other' || kind === 'downtime');
    return [...upkeep, numbersOffer(world, id)];
  }
  return [
    ...world.ruleset.offers(world, id),
    ...waitingOffers(world, id),
    ...challengeOffers(world, id),
    ...revealOffers(world, id),
    numbersOffer(world, id),
  ];
}
