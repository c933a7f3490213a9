import { lasting } from '../../actions/language/span';
import { defineCommand, idSchema, selectionSchema, typedWhole } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { valuesSchema } from '../../kernel/forms/field';
import { impose, logLine } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import { refuse } from '../../kernel/refusal';
import { counted } from '../../kernel/text';
import { effectForm, planOf } from './effect-form';
import { endOf, expire } from './effects';

function effectOf(draft: Draft, effectId: string): Effect {
  return draft.state.effect.get(effectId) ?? refuse('missing', 'That effect has already ended.');
}

export const effectCommands = [
  defineCommand('addEffect', {
    input: { ids: selectionSchema, values: valuesSchema },
    handle(draft, { ids, values }) {
      for (const id of ids) draft.sheet(id);
      const plan = planOf(draft, effectForm(draft).read(values));
      // The GM outranks an immunity, but may have overlooked it.
      const immune = ids.flatMap((id) => {
        const immunity = draft.ruleset.combat.immunityTo?.(draft, id, plan.conditions);
        return immunity
          ? logLine(
              `${draft.name(id)} is immune to ${immunity}, but has it by your word.`,
              'danger',
            )
          : [];
      });
      return [impose(plan, ids), ...immune];
    },
  }),

  defineCommand('retimeEffect', {
    input: { effectId: idSchema, rounds: typedWhole(1, 9999) },
    handle(draft, { effectId, rounds }) {
      const { name, end } = effectOf(draft, effectId);
      if (end.kind === 'duel')
        refuse('unavailable', `${name} lasts as long as the duel.`, 'rounds');
      const anchor = end.kind === 'turn' ? { anchorId: end.anchorId, edge: end.edge } : {};
      draft.patch('effect', effectId, {
        end: endOf(draft, { ...lasting(rounds, 'rounds'), ...anchor }),
      });
      draft.overrule();
      draft.log({ text: `${name} now lasts ${counted(rounds, 'round')}.` });
      return [];
    },
  }),

  defineCommand('endEffect', {
    input: { effectId: idSchema, ids: selectionSchema.optional() },
    handle(draft, { effectId, ids }) {
      const effect = effectOf(draft, effectId);
      const bearerIds = effect.bearerIds.filter((id) => !ids || ids.includes(id));
      if (bearerIds.length === 0) refuse('missing', 'That effect has already ended.');
      expire(draft, effect, bearerIds);
      return [];
    },
  }),
] as const;
