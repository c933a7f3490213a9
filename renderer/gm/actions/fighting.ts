import type { DetailsView } from '../../../shared/app/contract/views';
import type { Values } from '../../../shared/kernel/forms/field';
import { ui } from '../state/ui.svelte';
import { offersOf, takeOffer, withDetails } from './offers';

/** Whoever is selected, other than the one who acts, as the targets of a form. */
export function selectedTargets(actorId: string): Values {
  const ids = ui.selection
    .filter(({ id, health, kind }) => id !== actorId && health !== 'dead' && kind === 'creature')
    .map(({ id }) => id);
  return ids.length > 0 && !ui.isAimedAtNobody ? { targets: ids, target: ids } : {};
}

/** The selected attack together. Out of turn, it is at whoever is up. */
export function attack(attacker: DetailsView): void {
  const offers = offersOf(attacker, 'attack');
  const first = offers.find(({ blocked }) => !blocked) ?? offers[0];
  const active = ui.rows.find((row) => row.active);
  const isOutOfTurn = active && active.side !== ui.selected?.side;
  if (first)
    takeOffer(first, { joining: ui.ids.slice(1), ...(isOutOfTurn && { target: active.id }) });
  else
    ui.notify(
      `${attacker.name} has no attack, or nobody to attack. Press S, and type one under Attacks and abilities.`,
    );
}

function showAbilities(user: DetailsView, values: Values): void {
  const offers = offersOf(user, 'ability');
  const [only, another] = offers;
  const empty =
    offers.length > 0
      ? 'Nothing matches.'
      : `${user.name} has no abilities or items. Close this, press S, and type them under Attacks and abilities.`;
  // One that asks nothing would be used up by a stray key.
  if (only?.fields?.length && !another) takeOffer(only, values);
  else ui.dialog = { type: 'offers', title: `${user.name} uses`, empty, offers, values };
}

/** After a template, it is its aimer who uses an ability on those that it covers. */
export function useAbility(selected: DetailsView): void {
  const { aimerId } = ui;
  if (aimerId) void withDetails(aimerId, (aimer) => showAbilities(aimer, selectedTargets(aimerId)));
  else showAbilities(selected, {});
}
