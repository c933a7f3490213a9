import { amountNode, blowAction } from '../../actions/blow';
import { perform } from '../../actions/interpreter';
import { fixed } from '../../actions/quantity';
import { lasting } from '../../actions/span';
import { originOf } from '../../model/action';
import { answerOf } from '../../engine/answers';
import type { Draft } from '../../engine/draft';
import { impose } from '../../model/consequence';
import type { Effect } from '../../model/effect';
import type { OpenQuestion } from '../../model/state';
import { refuse } from '../../refusal';
import { counted } from '../../text';
import { effectForm, planOf } from '../../tracker/effect-form';
import { endOf, expire } from '../../tracker/effects';
import { noteSpellBegun } from '../../tracker/waiting';
import { executor } from '../executor';
import { offersFor } from '../offers';
import type { Handlers } from './handler';

function openQuestion(draft: Draft, questionId: string): OpenQuestion {
  const { open } = draft.document('agenda');
  return open?.id === questionId ? open : refuse('missing', 'That question is already settled.');
}

function effectOf(draft: Draft, effectId: string): Effect {
  return draft.state.effect.get(effectId) ?? refuse('missing', 'That effect has already ended.');
}

export const actionHandlers = {
  harm(draft, { kind, amount, targets, save, traits = [] }) {
    for (const { id } of targets) {
      const sheet = draft.sheet(id);
      if (sheet.kind === 'hazard') refuse('unavailable', `${sheet.name} has no hit points.`);
    }
    if (new Set(targets.map(({ id }) => id)).size < targets.length) {
      refuse('invalid', 'Name each target once.', 'targets');
    }
    if (amount.dice.length === 0 && amount.bonus < 0) {
      refuse('invalid', 'The amount cannot be negative.', 'amount');
    }
    const isKnownSave = draft.ruleset.saves.some(({ id }) => id === save?.id);
    if (targets.some(({ share }) => share === 'save') && !isKnownSave) {
      refuse('invalid', 'Choose the save and its DC.', 'save.dc');
    }
    const among = targets.filter(({ share }) => share === 'save').map(({ id }) => id);
    const blow = { amounts: [amountNode(kind, [fixed(amount)], { traits })], effects: [] };
    return [
      perform({
        action: blowAction(blow, save && among.length > 0 ? { ...save, among } : undefined),
        origin: originOf('', { dc: save?.dc ?? 0 }),
        targets: targets.map(({ id, share }) => (share === 'save' ? { id } : { id, share })),
      }),
    ];
  },

  addEffect(draft, { ids, values }) {
    for (const id of ids) draft.sheet(id);
    const plan = planOf(draft, effectForm(draft).read(values));
    return [impose(plan, ids)];
  },

  retimeEffect(draft, { effectId, rounds }) {
    const { name, end } = effectOf(draft, effectId);
    if (end.kind === 'duel') refuse('unavailable', `${name} lasts as long as the duel.`, 'rounds');
    const anchor = end.kind === 'turn' ? { anchorId: end.anchorId, edge: end.edge } : {};
    draft.patch('effect', effectId, {
      end: endOf(draft, { ...lasting(rounds, 'rounds'), ...anchor }),
    });
    draft.overrule();
    draft.log({ text: `${name} now lasts ${counted(rounds, 'round')}.` });
    return [];
  },

  endEffect(draft, { effectId, ids }) {
    const effect = effectOf(draft, effectId);
    const bearerIds = effect.bearerIds.filter((id) => !ids || ids.includes(id));
    if (bearerIds.length === 0) refuse('missing', 'That effect has already ended.');
    expire(draft, effect, bearerIds);
    return [];
  },

  act(draft, { id, offerId, values = {}, force = false }) {
    const offer = offersFor(draft, id).find((candidate) => candidate.id === offerId);
    if (!offer) refuse('missing', 'That action is no longer on offer.');
    if (offer.blocked && !force) refuse('unavailable', `${offer.blocked}.`);
    if (offer.blocked) {
      draft.overrule();
      draft.log({ text: `Allowed anyway: ${offer.label}.`, detail: offer.blocked });
    }
    const consequences = offer.perform(values, draft, offer.blocked !== null);
    if (offer.kind === 'spell') noteSpellBegun(draft, id);
    return consequences;
  },

  answer(draft, { questionId, ...response }) {
    const open = openQuestion(draft, questionId);
    const answer = answerOf(open, response, draft.rollDie);
    if (open.question.kind === 'roll' && answer.rolls.length === 0) draft.overrule();
    return executor.deliver(draft, open.reply, answer);
  },

  cancel(draft, { questionId }) {
    const { question, reply } = openQuestion(draft, questionId);
    draft.overrule();
    draft.log({ text: `Cancelled: ${question.title}` });
    return executor.deliver(draft, reply, null);
  },
} satisfies Partial<Handlers>;
