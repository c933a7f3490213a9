import { z } from 'zod';
import { perform } from '../../actions/running/interpreter';
import { blowAction } from '../../actions/writing/blow';
import { hasDice } from '../../kernel/dice/roll';
import { defineCommand, idSchema, typedWhole } from '../../kernel/engine/command';
import { originOf, shareSchema } from '../../kernel/model/action';
import { harmKindSchema } from '../../kernel/model/combatant';
import { refuse } from '../../kernel/refusal';
import { typedAmountNode, typedAmounts } from '../effects/ongoing';

const MOST_PARTS = 6;

export const harmCommands = [
  defineCommand('harm', {
    input: {
      kind: harmKindSchema,
      amount: z.string().max(200),
      targets: z
        .array(z.object({ id: idSchema, share: shareSchema.or(z.literal('save')) }))
        .min(1, 'Select someone first.'),
      save: z
        .object({ id: idSchema, dc: typedWhole(0, 999), share: z.enum(['half', 'none']) })
        .optional(),
      traits: z.array(idSchema).max(10).optional(),
    },
    resumesPlay: true,
    handle(draft, { kind, amount, targets, save, traits = [] }) {
      for (const { id } of targets) {
        const sheet = draft.sheet(id);
        if (sheet.kind === 'hazard') refuse('unavailable', `${sheet.name} has no hit points.`);
      }
      if (new Set(targets.map(({ id }) => id)).size < targets.length) {
        refuse('invalid', 'Name each target once.', 'targets');
      }
      const amounts = typedAmounts(draft.ruleset, amount, 'amount');
      if (amounts.length > MOST_PARTS)
        refuse('invalid', `Type ${MOST_PARTS} amounts at most.`, 'amount');
      if (amounts.some(({ formula }) => !hasDice(formula) && formula.bonus < 0)) {
        refuse('invalid', 'The amount cannot be negative.', 'amount');
      }
      const isKnownSave = draft.ruleset.saves.some(({ id }) => id === save?.id);
      if (targets.some(({ share }) => share === 'save') && !isKnownSave) {
        refuse('invalid', 'Choose the save and its DC.', 'save.dc');
      }
      const among = targets.filter(({ share }) => share === 'save').map(({ id }) => id);
      const blow = { amounts: [typedAmountNode(kind, amounts, traits)], effects: [] };
      return [
        perform({
          action: blowAction(blow, save && among.length > 0 ? { ...save, among } : undefined),
          origin: originOf('', { dc: save?.dc ?? 0 }),
          targets: targets.map(({ id, share }) => (share === 'save' ? { id } : { id, share })),
        }),
      ];
    },
  }),
] as const;
