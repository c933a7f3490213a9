import { z } from 'zod';
import { diceSchema } from '../../kernel/dice/notation';
import { modifierSchema } from '../../kernel/dice/roll';
import { originOf, type Action, type Origin, type Target } from '../../kernel/model/action';
import { harmKindSchema } from '../../kernel/model/combatant';
import { effectPlanSchema, type Duration } from '../../kernel/model/effect';
import type { Step } from '../../kernel/rules/step';
import { MINUTE } from '../../kernel/text';
import { frameOf, type Frame } from '../language/frame';
import { fixed, points } from '../language/quantity';
import type { Span } from '../language/span';
import { disturb } from '../nodes/disturb';
import { effect } from '../nodes/effect';
import { amountNode, blowAction, type Blow } from '../writing/blow';
import { asking, formerStep } from './former-step';

// Format 1 sent a "payload" to targets in three steps: saves, one amount, one effect.

const shareSchema = z.enum(['full', 'half', 'none', 'double', 'save']);

const payloadSchema = z.object({
  sourceId: z.string().nullable(),
  cause: z.string(),
  targets: z.array(z.object({ id: z.string(), share: shareSchema, saved: z.boolean().optional() })),
  save: z.object({ id: z.string(), dc: z.int(), share: shareSchema.exclude(['save']) }).optional(),
  amount: z
    .object({
      kind: harmKindSchema,
      dice: z.array(diceSchema),
      modifiers: z.array(modifierSchema),
      traits: z.array(z.string()).optional(),
      reduction: z.int().optional(),
    })
    .optional(),
  effect: effectPlanSchema.optional(),
  disturbs: z.int().optional(),
});
type Payload = z.infer<typeof payloadSchema>;

function originIn({ sourceId, cause, save, disturbs, effect: plan }: Payload): Origin {
  const { level: spellLevel = null, casterLevel = 1, dispelBonus = 0 } = plan?.spell ?? {};
  return originOf(cause, {
    sourceId,
    casterLevel,
    spellLevel,
    dispelBonus,
    dc: save?.dc ?? disturbs ?? 0,
  });
}

function targetsIn({ targets, amount }: Payload): Target[] {
  return targets.map(({ id, share }) => ({
    id,
    share: share === 'save' ? 'full' : share,
    less: amount?.reduction ?? 0,
  }));
}

function spanOf(duration: Duration): Span | null {
  if (duration.kind === 'rounds') return { length: [points(duration.rounds)], unit: 'rounds' };
  if (duration.kind !== 'seconds') return null;
  return { length: [points(duration.seconds / MINUTE)], unit: 'minutes' };
}

function blowIn({ amount, effect: plan, disturbs }: Payload): Blow {
  const quantity = amount && [
    fixed({ dice: amount.dice, bonus: 0 }),
    ...amount.modifiers.map(({ value, label }) => points(value, label)),
  ];
  const temporary = (plan && amount?.kind === 'temporary' && quantity) || null;
  const effects: Action = [
    ...(plan
      ? [
          effect.of({
            conditions: plan.conditions,
            bonuses: plan.bonuses,
            lasts: spanOf(plan.duration),
            temporary,
          }),
        ]
      : []),
    ...(disturbs === undefined ? [] : [disturb.of({ sparesAllies: true })]),
  ];
  const hasAmount = amount && quantity && !temporary;
  return {
    amounts: hasAmount
      ? [amountNode(amount.kind, quantity, amount.traits && { traits: amount.traits })]
      : [],
    effects,
  };
}

function beforeSaves(payload: Payload): Frame {
  const among = payload.targets.filter(({ share }) => share === 'save').map(({ id }) => id);
  const action = blowAction(blowIn(payload), payload.save && { ...payload.save, among });
  return frameOf({ action, origin: originIn(payload), targets: targetsIn(payload) });
}

/** The amount is for all, and the effects for those who did not save. */
function afterSaves(payload: Payload): Frame {
  const { amounts, effects } = blowIn(payload);
  const targets = targetsIn(payload);
  const unsaved = targets.filter((_, index) => !payload.targets[index]?.saved);
  const origin = originIn(payload);
  if (amounts.length === 0) return frameOf({ action: effects, origin, targets: unsaved });
  const tasks = [
    { path: [0, 0, 0], targets, memo: null },
    ...(unsaved.length > 0 ? [{ path: [0, 1, 0], targets: unsaved, memo: null }] : []),
  ];
  // The tasks stand inside the two branches of a save that has been rolled.
  const action = blowAction({ amounts, effects }, { id: payload.save?.id ?? '', share: 'half' });
  return { ...frameOf({ action, origin, targets }), tasks };
}

export const FORMER_PAYLOAD_STEPS: Step[] = [
  formerStep('deliver', payloadSchema, (_world, payload) => beforeSaves(payload)),
  formerStep('takeSaves', payloadSchema, (_world, payload) => asking(beforeSaves(payload))),
  formerStep('takeAmount', payloadSchema, (_world, payload) => asking(afterSaves(payload))),
];
