import { runAction } from '../../actions/running/interpreter';
import { COMMON_REFERENCE } from '../../features/campaign/reference';
import { type Roll, sumOf } from '../../kernel/dice/roll';
import type { Reader } from '../../kernel/engine/reader';
import type { Option, SimpleField } from '../../kernel/forms/field';
import type { ChoiceQuestion } from '../../kernel/model/question';
import type { OpenQuestion } from '../../kernel/model/state';
import { nameForPlayers } from '../../kernel/rules/aliases';
import type { OpenRolls } from '../../kernel/rules/presentation';
import type { SeatQuestion, SeatRoll } from '../contract/seat';
import { controls, rightsOf } from './control';
import { isKnownTo, withKnownNames } from './known-world';

// A question is written for the GM. A seat gets its own part of it, picked out by name.

const COMMON_OPEN_ROLLS: OpenRolls = {
  initiative: 'all',
  loop: 'all',
  contest: 'all',
  detonation: 'all',
  'duel-hit': 'bonus',
  saves: 'bonus',
  damage: 'bonus',
  effects: 'bonus',
};

export function opennessOf(world: Reader, { question: { rule } }: OpenQuestion): OpenRolls[string] {
  return world.ruleset.presentation.openRolls[rule] ?? COMMON_OPEN_ROLLS[rule];
}

export interface Slot {
  index: number;
  roll: Roll;
  /** Null is the GM. */
  ownerId: string | null;
}

/** The rolls that nobody has thrown yet. */
export function emptySlots({ question, thrown }: OpenQuestion): Slot[] {
  if (question.kind !== 'roll') return [];
  return question.rolls.flatMap((roll, index) =>
    thrown[index] ? [] : { index, roll, ownerId: roll.rollerId ?? question.forPlayer?.id ?? null },
  );
}

export function ownSlots(world: Reader, seatId: string, open: OpenQuestion): Slot[] {
  if (rightsOf(world) === 'watch') return [];
  return emptySlots(open).filter(({ ownerId }) => controls(world, seatId, ownerId));
}

/** Only faces can be kept for later, so a total is taken only from whoever rolls last. */
export function takesTotals(world: Reader, seatId: string, open: OpenQuestion): boolean {
  return (
    opennessOf(world, open) !== undefined &&
    emptySlots(open).every(({ ownerId }) => controls(world, seatId, ownerId))
  );
}

/** Whether its words are about the seat's own doing, or about nothing secret. */
function isOwnAffair(world: Reader, seatId: string, open: OpenQuestion): boolean {
  const { reply } = open;
  if (reply.to === 'duel' || opennessOf(world, open) === 'all') return true;
  const doerId = reply.to === 'step' ? runAction.waitingIn(reply)?.origin.sourceId : reply.id;
  return controls(world, seatId, doerId);
}

/** A roll with no more of its numbers than its rule lays open. */
export function rollAsShown(roll: Roll, openness: OpenRolls[string]): Roll {
  const { rollerId, dice, keep, openEnded, carried, modifiers, note, scale } = roll;
  const bare = { rollerId, label: '', dice, keep, openEnded, carried };
  // An open-ended roll goes on after a low face unless that is a fumble, so its boxes need to know.
  const overrides = (openEnded && scale?.overrides) || [];
  const target = (openness === 'all' && !scale?.isTable && scale?.target) || '';
  const shown = { ...bare, scale: scale && { target, outcomes: [], overrides } };
  if (openness === 'all') return { ...shown, modifiers, note };
  return { ...shown, modifiers: openness ? [{ label: '', value: sumOf(modifiers) }] : [] };
}

function rollsView(world: Reader, seatId: string, open: OpenQuestion): SeatQuestion | null {
  const slots = ownSlots(world, seatId, open);
  if (slots.length === 0) return null;
  const { id, question, reply } = open;
  const openness = opennessOf(world, open);
  const isTold = !question.forPlayer?.title && isOwnAffair(world, seatId, open);
  const hasHint = isTold && (reply.to !== 'step' || openness === 'all');
  const said = (text = ''): string => withKnownNames(world, seatId, text);
  const topic = [...world.ruleset.presentation.reference, ...COMMON_REFERENCE].find(
    (note) => note.id === question.rule,
  );
  const isAmount = ({ scale }: Roll): boolean =>
    !scale && question.kind === 'roll' && !question.contest && takesTotals(world, seatId, open);
  return {
    id,
    kind: 'roll',
    title: said(isTold ? question.title : question.forPlayer?.title) || (topic?.title ?? 'A roll'),
    hint: hasHint ? said(question.hint) : '',
    rolls: slots.map(({ roll, ownerId }): SeatRoll => ({
      ...rollAsShown(roll, openness),
      label: isTold ? said(roll.label) : nameForPlayers(world, ownerId ?? seatId),
      takesTotal: isAmount(roll),
    })),
  };
}

/** The same field with nobody in it whom the players cannot see. Null if that leaves nothing. */
function knownField(world: Reader, seatId: string, field: SimpleField): SimpleField | null {
  const isKnown = (id: string): boolean => isKnownTo(world, seatId, id);
  const said = (text: string): string => withKnownNames(world, seatId, text);
  if (!isKnown(field.key)) return null;
  const named = { ...field, label: said(field.label), hint: undefined };
  if (named.kind !== 'one' && named.kind !== 'many') return named;
  const options = named.options
    .filter(({ id }) => isKnown(id))
    .map(({ id, label, group }): Option => ({ id, label: said(label), group }));
  if (named.kind === 'many') return { ...named, options, initial: named.initial.filter(isKnown) };
  const initial = isKnown(named.initial) ? named.initial : options[0]?.id;
  return initial === undefined ? null : { ...named, options, initial };
}

function choiceView(
  world: Reader,
  seatId: string,
  id: string,
  { forPlayer = {}, title, hint, options, fields, cancelLabel }: ChoiceQuestion,
): SeatQuestion | null {
  if (rightsOf(world) !== 'act' || !controls(world, seatId, forPlayer.id)) return null;
  const { fieldKeys = [], optionIds, isExplained, mayCancel } = forPlayer;
  const said = (text = ''): string => withKnownNames(world, seatId, text);
  const wanted = fields.filter(({ key }) => fieldKeys.includes(key));
  const shown = wanted.flatMap((field) => knownField(world, seatId, field) ?? []);
  // It is about someone whom they cannot see, and so is left to the GM.
  if (shown.length < wanted.length) return null;
  return {
    id,
    kind: 'choice',
    title: said(forPlayer.title ?? title),
    hint: isExplained ? said(hint) : '',
    options: options
      .filter((option) => optionIds?.includes(option.id) ?? true)
      .map((option) => ({
        id: option.id,
        label: said(option.label),
        detail: isExplained ? said(option.detail) : '',
      })),
    fields: shown,
    cancelLabel: (mayCancel && cancelLabel) || null,
  };
}

export function ownQuestion(world: Reader, seatId: string): SeatQuestion | null {
  const { open } = world.document('agenda');
  if (!open) return null;
  return open.question.kind === 'roll'
    ? rollsView(world, seatId, open)
    : choiceView(world, seatId, open.id, open.question);
}

/** The party members whose players could answer the open question, or a part of it. */
export function membersAsked(world: Reader): string[] {
  const { open } = world.document('agenda');
  if (!open) return [];
  return world.remembered('the members asked', () =>
    world.partyIds.filter((id) =>
      open.question.kind === 'roll' ? ownSlots(world, id, open).length > 0 : ownQuestion(world, id),
    ),
  );
}
