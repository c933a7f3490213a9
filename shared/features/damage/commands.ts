import { z } from 'zod';
import { fixed } from '../../actions/language/quantity';
import { perform } from '../../actions/running/interpreter';
import { amountNode, blowAction } from '../../actions/writing/blow';
import { formulaSchema } from '../../kernel/dice/notation';
import { defineCommand, idSchema, typedWhole } from '../../kernel/engine/command';
import { originOf, shareSchema } from '../../kernel/model/action';
import { harmKindSchema } from '../../kernel/model/combatant';
import { refuse } from '../../kernel/refusal';

export const harmCommands = [
  defineCommand('harm', {
    input: {
      kind: harmKindSchema,
      amount: formulaSchema,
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
  }),
] as const;
