import { z } from 'zod';
import { diceCount, diceSchema, type Formula } from '../dice/notation';
import { modifierSchema, passed, sumOf, type Rolled } from '../dice/roll';
import { rollQuestion } from '../engine/questions';
import { defineStep } from '../engine/step';
import type { World } from '../engine/world';
import { harmKindSchema, type HarmKind } from '../model/combatant';
import { impose, MAGICAL, say, tell, type Consequence } from '../model/consequence';
import { effectPlanSchema } from '../model/effect';
import { capitalised } from '../text';

export const shareSchema = z.enum(['full', 'half', 'none', 'double', 'save']);
export type Share = z.infer<typeof shareSchema>;

const amountSchema = z.object({
  kind: harmKindSchema,
  dice: z.array(diceSchema),
  modifiers: z.array(modifierSchema),
  /** Magical, unless told. */
  traits: z.array(z.string()).optional(),
  /** Comes off each hit last, after halving or doubling. */
  reduction: z.int().optional(),
});
export type Amount = z.infer<typeof amountSchema>;

/** What a spell, a blast or a blow brings to its targets: saves, then one amount, then an effect. */
const payloadSchema = z.object({
  sourceId: z.string().nullable(),
  cause: z.string(),
  targets: z.array(z.object({ id: z.string(), share: shareSchema, saved: z.boolean().optional() })),
  /** A successful save always keeps the effect off; `share` is what it leaves of the amount. */
  save: z.object({ id: z.string(), dc: z.int(), share: shareSchema.exclude(['save']) }).optional(),
  amount: amountSchema.optional(),
  effect: effectPlanSchema.optional(),
  /** The DC with which a spell that does no damage still disturbs a caster on the other side. */
  disturbs: z.int().optional(),
});
type Payload = z.infer<typeof payloadSchema>;

export function amountOf(kind: HarmKind, { dice, bonus }: Formula): Amount {
  return { kind, dice, modifiers: [{ label: '', value: bonus }] };
}

const SHARE_FACTORS: Record<Share, number> = { full: 1, half: 0.5, none: 0, double: 2, save: 1 };

function harmOf(payload: Payload, amount: Amount, total: number, rolls: Rolled[]): Consequence {
  const { kind, traits = [MAGICAL], reduction = 0 } = amount;
  const hits = payload.targets
    .filter(({ share }) => share !== 'none')
    .map(({ id, share }) => ({
      id,
      amount: Math.max(0, Math.floor(total * SHARE_FACTORS[share]) - reduction),
      note: [share !== 'full' && share, reduction > 0 && `less ${reduction}`]
        .filter(Boolean)
        .join(', '),
    }));
  return { type: 'harm', kind, hits, cause: payload.cause, traits, rolls };
}

function arrive(world: World, payload: Payload, total: number, rolls: Rolled[]): Consequence[] {
  const { amount, effect, disturbs, sourceId, cause } = payload;
  const bearerIds = payload.targets.filter(({ saved }) => !saved).map(({ id }) => id);
  if (effect && amount?.kind === 'temporary') {
    const temporary = Math.max(0, total);
    const granted = say(`${cause} grants ${temporary} temporary hit points.`, 'plain', rolls);
    return [granted, { type: 'addEffect', plan: effect, bearerIds, temporary }];
  }
  const consequences = amount ? [harmOf(payload, amount, total, rolls)] : [];
  if (effect) consequences.push(impose(effect, bearerIds));
  if (disturbs !== undefined && sourceId) {
    const foes = bearerIds.filter((id) => world.sheet(id).side !== world.sheet(sourceId).side);
    consequences.push(...foes.map((id) => tell({ type: 'disturbed', id, cause, dc: disturbs })));
  }
  return consequences;
}

const takeAmount = defineStep('takeAmount', payloadSchema, (world, payload, { rolls }) =>
  arrive(world, payload, rolls[0]?.total ?? 0, rolls),
);

function askAmount(world: World, payload: Payload): Consequence[] {
  const { amount, sourceId, cause, targets } = payload;
  if (!amount || targets.every(({ share }) => share === 'none'))
    return arrive(world, payload, 0, []);
  const { kind, dice, modifiers } = amount;
  if (diceCount(dice) === 0) return arrive(world, payload, sumOf(modifiers), []);
  const label = kind === 'temporary' ? 'Temporary hit points' : capitalised(kind);
  const title = cause ? `${label} from ${cause}` : label;
  const question = rollQuestion(
    {
      title,
      rule: 'damage',
      cancelLabel: payload.effect ? 'Waive it and its effect' : `Waive the ${label.toLowerCase()}`,
    },
    { rollerId: sourceId, label, dice, modifiers },
  );
  return [takeAmount.after(question, payload)];
}

const takeSaves = defineStep('takeSaves', payloadSchema, (world, payload, { rolls }) => {
  const savers = rolls.filter(passed).map(({ rollerId }) => rollerId);
  const targets = payload.targets.map(({ id, share }) => {
    if (savers.includes(id)) return { id, share: payload.save?.share ?? share, saved: true };
    return { id, share: share === 'save' ? 'full' : share };
  }) satisfies Payload['targets'];
  const lines = rolls.map((rolled) =>
    say(`${rolled.label} ${passed(rolled) ? 'saves' : 'fails the save'}.`, 'plain', [rolled]),
  );
  return [...lines, ...askAmount(world, { ...payload, targets })];
});

export const deliver = defineStep('deliver', payloadSchema, (world, sent) => {
  const targets = sent.targets.filter(({ id }) => world.state.sheet.get(id)?.kind === 'creature');
  const payload = { ...sent, targets };
  const { save, cause } = payload;
  const savers = targets.filter(
    ({ id, share }) => share === 'save' && world.health(id).state !== 'dead',
  );
  if (!save || savers.length === 0) {
    const settled = targets.filter(({ share }) => share !== 'save');
    return askAmount(world, { ...payload, targets: settled });
  }
  const saveName = world.ruleset.saves.find(({ id }) => id === save.id)?.label ?? 'Saving';
  const title = `${saveName} ${savers.length > 1 ? 'saves' : 'save'}${cause && ` against ${cause}`}`;
  const rolls = savers.map(({ id }) => world.ruleset.saveRoll(world, id, save.id, save.dc));
  return [
    takeSaves.after(
      rollQuestion({ title, rule: 'saves', cancelLabel: 'Nobody is affected' }, ...rolls),
      payload,
    ),
  ];
});

export const payloadSteps = [deliver, takeSaves, takeAmount];
