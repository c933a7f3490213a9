import { actionOdds } from '../../../actions/reading/odds';
import { perform } from '../../../actions/running/interpreter';
import { attackBlock, attackTargets } from '../../../features/attacks/offers';
import { otherBonusInput } from '../../../features/attacks/plain-attacks';
import { type Maneuver, MANEUVERS } from '../../../features/records/maneuver-line';
import { type Form, form, labelled, one, worded } from '../../../kernel/forms/form';
import type { Performance } from '../../../kernel/model/action';
import { deferred, type Offer, offer, offerWith, previewing } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { signed } from '../../../kernel/text';
import { heldBy, holding, lettingGo } from './grapple';
import { cmbOf, knowsManeuvers } from './maneuver-numbers';
import { maneuverPerformance } from './maneuvers';

function maneuverOffer<Typed>(
  world: World,
  heading: Parameters<typeof offerWith>[0],
  inputs: () => Form<Typed>,
  performanceOf: (values: Typed) => Performance,
): Offer {
  return deferred(heading, () => {
    const made = inputs();
    return previewing(
      offerWith(heading, made, (values) => [perform(performanceOf(values))]),
      made,
      (values) => {
        const odds = actionOdds(world, performanceOf(values));
        return { forecasts: odds ? [{ title: '', odds }] : [] };
      },
    );
  });
}

export function maneuverOffers(world: World, id: string): Offer[] {
  const grappler = heldBy(world, id);
  const blocked = attackBlock(world, id);
  const cmb = (maneuver: Maneuver | null): string =>
    `CMB ${signed(cmbOf(world, id, maneuver).total)}`;
  const escape =
    grappler &&
    maneuverOffer(
      world,
      { id: 'break-free', kind: 'attack', label: 'Break free', detail: cmb('grapple'), blocked },
      () =>
        form({
          aim: one('To', labelled({ escape: 'Get away', reverse: 'Take control' })),
          bonus: otherBonusInput,
        }),
      ({ aim, bonus }) =>
        maneuverPerformance(world, id, grappler, { maneuver: 'grapple', aim, bonus: bonus ?? 0 }),
    );
  const canTry = knowsManeuvers(world, id, 'cmb') && world.living().some((other) => other !== id);
  const any =
    canTry &&
    maneuverOffer(
      world,
      { id: 'maneuver', kind: 'attack', label: 'Manoeuvre', detail: cmb(null), blocked },
      () =>
        form({
          target: one('Target', attackTargets(world, id)),
          maneuver: one('Manoeuvre', worded(MANEUVERS), { initial: 'grapple' }),
          bonus: otherBonusInput,
        }),
      ({ target, maneuver, bonus }) =>
        maneuverPerformance(world, id, target, { maneuver, bonus: bonus ?? 0 }),
    );
  return [
    ...[escape, any].flatMap((each) => each || []),
    ...holding(world, id).map((targetId) =>
      offer(
        { id: `let-go/${targetId}`, label: `Let go of ${world.name(targetId)}`, isRuling: false },
        () => lettingGo(world, id, targetId),
      ),
    ),
  ];
}
