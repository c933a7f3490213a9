import { diceCount } from '../dice/notation';
import type { Roll } from '../dice/roll';
import type { Consequence, Reply } from '../model/consequence';
import type { Answer, ChoiceQuestion } from '../model/question';
import { ONLY, type OpenQuestion } from '../model/state';
import { refuse } from '../refusal';
import { required } from '../required';
import { stateName } from '../rules/machine';
import { answerOf, facesFor } from './answers';
import type { Draft } from './draft';
import { spendingBonuses, withEachBonusOnce } from './one-roll';

type Ask = Extract<Consequence, { type: 'ask' }>;
export type ImmediateConsequence = Exclude<Consequence, Ask>;

/** What the agenda needs from the rest of the program. */
export interface Executor {
  carryOut(draft: Draft, consequence: ImmediateConsequence): Consequence[];
  /** A null answer is a cancellation. */
  deliver(draft: Draft, reply: Reply, answer: Answer | null): Consequence[];
  /** Empties the draft's `untoldHealth`. */
  tellHealth(draft: Draft): Consequence[];
}

/** Consequences that one command may bring about: far more than any blast does, and few enough to refuse quickly. */
const MOST_WORK = 10_000;
const WORK_FOR_A_COMBATANT = 20;

/** Nobody dies between the end of one effect and the start of another that takes its place. */
const REARRANGES: readonly (Consequence['type'] | undefined)[] = ['endEffect', 'addEffect'];

function isStillWanted(draft: Draft, reply: Reply): boolean {
  if (reply.to === 'step') return true;
  const snapshot = reply.to === 'duel' ? draft.state.duel.get(reply.id) : draft.casting(reply.id);
  return snapshot !== undefined && stateName(snapshot) === reply.state;
}

/** Dice that belong to nobody are the GM's, and go with the foes'. */
function throwUnasked(draft: Draft, roll: Roll): number[] | null {
  const side = draft.state.sheet.get(roll.rollerId ?? '')?.side ?? 'foes';
  const unasked = diceCount(roll.dice) === 0 || draft.campaign.dice[side] === 'auto';
  return unasked ? facesFor(roll, [], '', draft.rollDie) : null;
}

/** Notes the map's ruling, if it can answer in the GM's place. */
function isSettledByMap(draft: Draft, { mapped }: ChoiceQuestion): boolean {
  const { encounterId } = draft.campaign;
  if (!mapped?.settles || draft.asksFirst || draft.state.map.get(encounterId)?.asksFirst)
    return false;
  draft.log({ text: `${mapped.text}.`, detail: 'From the map' });
  draft.mapRulings.push(mapped.text);
  draft.put('trace', encounterId, mapped.squares);
  return true;
}

/** All that follows from an answer. */
export function answering(
  draft: Draft,
  executor: Executor,
  reply: Reply,
  answer: Answer,
): Consequence[] {
  const spent = spendingBonuses(draft, answer.rolls);
  return [...spent, ...executor.deliver(draft, reply, answer)];
}

/** Returns the question to wait on or, if nobody needs asking, what follows from it. */
function pose(draft: Draft, ask: Ask, executor: Executor): OpenQuestion | Consequence[] {
  const { reply } = ask;
  const question = withEachBonusOnce(draft, ask.question);
  if (!reply) throw new Error(`Nobody is waiting for the answer to "${question.title}".`);
  if (!isStillWanted(draft, reply)) return [];
  if (question.kind === 'choice' && isSettledByMap(draft, question)) {
    return executor.deliver(draft, reply, answerOf({ question, thrown: [] }, {}, draft.rollDie));
  }
  const rolls = question.kind === 'roll' ? question.rolls : [];
  const thrown = rolls.map((roll) => throwUnasked(draft, roll));
  if (question.kind === 'choice' || thrown.includes(null)) {
    return { id: draft.newId('question'), question, reply, thrown };
  }
  return answering(draft, executor, reply, answerOf({ question, thrown }, {}, draft.rollDie));
}

/**
 * Works through consequences depth first, then through those already waiting, until a question
 * opens. Whatever is left is stored, so a blast that owes three checks gets all three.
 */
export function runAgenda(draft: Draft, first: readonly Consequence[], executor: Executor): void {
  const { open, waiting } = draft.document('agenda');
  const stack = [...first, ...waiting].reverse();
  let allowance = MOST_WORK + WORK_FOR_A_COMBATANT * draft.state.sheet.size;
  const take = (): Consequence | undefined => {
    if (draft.untoldHealth.size > 0 && !REARRANGES.includes(stack.at(-1)?.type))
      stack.push(...executor.tellHealth(draft).reverse());
    return stack.pop();
  };
  for (let next = take(); next; next = take()) {
    allowance -= 1;
    if (allowance < 0) {
      refuse(
        'unavailable',
        'That would never end, because effects keep setting each other off. Nothing was changed. End one of them, and try again.',
      );
    }
    const following =
      next.type === 'ask' ? pose(draft, next, executor) : executor.carryOut(draft, next);
    if (!Array.isArray(following)) {
      draft.put('agenda', ONLY, { open: following, waiting: stack.reverse() });
      return;
    }
    for (let index = following.length - 1; index >= 0; index -= 1)
      stack.push(required(following[index]));
  }
  if (open || waiting.length > 0) draft.put('agenda', ONLY, { open: null, waiting: [] });
}
