import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import { form, text } from '../../kernel/forms/form';
import { raiseFact, type Consequence } from '../../kernel/model/consequence';
import {
  actionBlock,
  NOT_THEIR_TURN,
  offer,
  offerWith,
  type Offer,
} from '../../kernel/rules/offer';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { expireWithTurn } from '../effects/effects';
import { patchPlace, placeBeside, placeOf, vacate } from '../order/order';
import { beginTurn, endTurn, nextTurn } from './turns';

/** Acting on a readied action takes the count just ahead of its trigger, and the round's turn. */
export function takeReadied(draft: Draft, id: string, triggerId: string): void {
  const { activeId, round } = draft.encounter;
  patchPlace(draft, id, { readied: null });
  if (!draft.isFighting || activeId === id || !draft.isPresent(triggerId)) return;
  const place = { ...placeOf(draft, id), reachedRound: round, spentRound: round };
  vacate(draft, id);
  placeBeside(draft, place, 'before', triggerId);
}

export const stepIn = defineStep('stepIn', z.string(), (draft: Draft, id) => {
  const { activeId } = draft.encounter;
  const place = { ...placeOf(draft, id), delaying: false };
  if (activeId === null) {
    patchPlace(draft, id, place);
  } else {
    expireWithTurn(draft);
    vacate(draft, id);
    placeBeside(draft, place, 'after', activeId);
  }
  return beginTurn(draft, id);
});

function delay(draft: Draft, id: string): Consequence[] {
  patchPlace(draft, id, { delaying: true, readied: null });
  draft.announce(`${draft.name(id)} waits.`, [id]);
  return draft.encounter.activeId === id ? nextTurn(draft) : [];
}

const readyForm = form({ trigger: text('Trigger', { hint: 'Such as: when the door opens' }) });

function readyOffer(id: string, blocked: string | null): Offer<Draft> {
  const heading = { id: 'ready', kind: 'ready', label: 'Ready an action', blocked } as const;
  return offerWith(heading, readyForm, ({ trigger }, draft: Draft) => {
    patchPlace(draft, id, { readied: trigger });
    draft.log({ text: `${draft.name(id)} readies an action${trigger && `: ${trigger}`}.` });
    return [raiseFact({ type: 'readied', id })];
  });
}

function actOnReadyOffer(world: World, id: string, trigger: string): Offer<Draft> {
  const urgent = world.encounter.activeId !== id;
  const heading = { id: 'act-on-ready', label: 'Take the readied action', detail: trigger, urgent };
  return offer({ ...heading, kind: 'turn', blocked: actionBlock(world, id) }, (draft: Draft) => {
    draft.log({ text: `${draft.name(id)} takes the readied action.` });
    takeReadied(draft, id, draft.encounter.activeId ?? id);
    if (urgent) draft.patchEncounter({ interruptingId: id });
    return [];
  });
}

/** Readying takes the action that a spell would. */
function spentBlock(world: World, id: string): string | null {
  const isSpent = world.ruleset.hasUsedAction?.(world, id) ?? world.encounter.hasCast;
  return isSpent ? 'This turn’s action is used' : null;
}

/** Whoever is taking a readied action has now done so. */
export function noteActionTaken(draft: Draft, id: string): void {
  if (id === draft.encounter.interruptingId) draft.patchEncounter({ interruptingId: null });
}

/** A spell uses the turn's action, or the readied one that is being taken. */
export function noteSpellBegun(draft: Draft, id: string): void {
  if (id === draft.encounter.activeId) draft.patchEncounter({ hasCast: true });
  noteActionTaken(draft, id);
}

/** Delaying and readying, and coming back from each. */
export function waitingOffers(world: World, id: string): Offer<Draft>[] {
  if (!world.isFighting) return [];
  const { delaying, readied } = placeOf(world, id);
  if (delaying) {
    const heading = { id: 'step-in', label: 'Act now', detail: 'Ends the turn under way' };
    return [
      offer({ ...heading, kind: 'turn', urgent: true }, () => [
        ...endTurn(world),
        stepIn.later(id),
      ]),
    ];
  }
  const blocked =
    actionBlock(world, id) ?? (world.encounter.activeId === id ? null : NOT_THEIR_TURN);
  return [
    offer({ id: 'delay', kind: 'turn', label: 'Wait', blocked }, (draft: Draft) =>
      delay(draft, id),
    ),
    readied === null
      ? readyOffer(id, blocked ?? spentBlock(world, id))
      : actOnReadyOffer(world, id, readied),
  ];
}
