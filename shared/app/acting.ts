import { z } from 'zod';
import { LIBRARY_CREATURE } from '../actions/nodes/summon';
import { noteActionTaken, noteSpellBegun } from '../features/turns/waiting';
import { answerOf, responseSchema } from '../kernel/engine/answers';
import { defineCommand, idSchema } from '../kernel/engine/command';
import type { Draft } from '../kernel/engine/draft';
import { valuesSchema } from '../kernel/forms/field';
import { raiseFact } from '../kernel/model/consequence';
import { entrySchema } from '../kernel/model/entry';
import type { OpenQuestion } from '../kernel/model/state';
import { refuse } from '../kernel/refusal';
import { executor } from './executor';
import { offerOf } from './offers';
import { answering } from '../kernel/engine/agenda';

export function openQuestion(draft: Draft, questionId: string): OpenQuestion {
  const { open } = draft.document('agenda');
  return open?.id === questionId ? open : refuse('missing', 'That question is already settled.');
}

export const actingCommands = [
  /** Takes up an offer of a combatant or a duel. */
  defineCommand('act', {
    input: {
      id: idSchema,
      offerId: idSchema,
      values: valuesSchema.optional(),
      force: z.boolean().optional(),
    },
    resumesPlay: true,
    handle(draft, { id, offerId, values = {}, force = false }) {
      const offer = offerOf(draft, id, offerId);
      if (!offer) refuse('missing', 'That action is no longer on offer.');
      if (offer.blocked && !force) refuse('unavailable', `${offer.blocked}.`);
      if (offer.blocked) {
        draft.overrule();
        draft.log({ text: `Allowed anyway: ${offer.label}.`, detail: offer.blocked });
      }
      const consequences = offer.perform(values, draft, offer.blocked !== null);
      if (offer.kind === 'spell') noteSpellBegun(draft, id);
      if (offer.kind === 'attack' || offer.kind === 'ability') noteActionTaken(draft, id);
      if (offer.kind !== 'attack') return consequences;
      const targetIds = typeof values.target === 'string' ? [values.target] : [];
      return [...consequences, raiseFact({ type: 'attacked', id, targetIds })];
    },
  }),

  defineCommand('answer', {
    input: {
      questionId: idSchema,
      ...responseSchema.shape,
      /** The library's, of the name in the values. */ creature: entrySchema.optional(),
    },
    duringQuestion: 'settles',
    handle(draft, { questionId, creature, ...response }) {
      const open = openQuestion(draft, questionId);
      const answer = answerOf(open, response, draft.rollDie);
      if (creature) answer.values = { ...answer.values, [LIBRARY_CREATURE]: creature };
      if (open.question.kind === 'roll' && answer.rolls.length === 0) draft.overrule();
      return answering(draft, executor, open.reply, answer);
    },
  }),

  defineCommand('cancel', {
    input: { questionId: idSchema },
    duringQuestion: 'settles',
    handle(draft, { questionId }) {
      const { question, reply } = openQuestion(draft, questionId);
      draft.overrule();
      draft.log({ text: `Cancelled: ${question.title}` });
      return executor.deliver(draft, reply, null);
    },
  }),
] as const;
