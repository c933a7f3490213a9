import { form, labelled, many, one, whole } from '../../kernel/forms/form';
import type { Duel } from '../../kernel/model/state';
import {
  combatantOptions,
  offer,
  offerWith,
  opponentOptions,
  type Offer,
} from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { canDuel, startDuel } from './forming';
import { bystanders, lineOfForce } from './line';
import { contextOf, toDuel } from './running';

export function challengeOffers(world: World, id: string): Offer[] {
  const rivals = opponentOptions(world, id).filter((option) => !world.duelOf(option.id));
  if (!canDuel(world, id) || rivals.length === 0) return [];
  const inputs = form({
    opponent: one('Opponent', rivals),
    level: whole('Spell level', 1, [0, 20], { hint: 'Sets the line’s damage and the DCs' }),
  });
  return [
    offerWith({ id: 'duel', label: 'Start a duel' }, inputs, ({ opponent, level }) => [
      startDuel({ leftId: id, rightId: opponent, level, cause: 'Started by hand' }),
    ]),
  ];
}

export function duelOffers(world: World, duel: Duel): Offer[] {
  if (duel.over) return [];
  const terms = contextOf(duel);
  const crossing = form({
    targets: many('Who', combatantOptions(world, bystanders(world, terms)), { required: true }),
    squares: whole('Squares entered', 1, [1, 20]),
  });
  const ends = labelled({ left: world.name(terms.leftId), right: world.name(terms.rightId) });
  const blocked = terms.level === 0 ? 'A level 0 line does no damage' : null;

  return [
    offerWith({ id: 'cross', label: 'Cross the line', blocked }, crossing, ({ targets, squares }) =>
      lineOfForce(world, terms, targets, squares),
    ),
    offerWith(
      { id: 'move', label: 'Move the orb' },
      form({ toward: one('Toward', ends) }),
      ({ toward }) => [toDuel(duel.id, { type: 'move', toward })],
    ),
    offer({ id: 'end', label: 'End the duel' }, () => [toDuel(duel.id, { type: 'breakOff' })]),
  ];
}
