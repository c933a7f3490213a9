import { z } from 'zod';
import { d } from '../../dice/notation';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { form, text, whole } from '../../forms/form';
import { spellSchema } from '../../model/combatant';
import { say, type Consequence } from '../../model/consequence';
import { lasting } from '../../tracker/effect-form';
import { amountOf, deliver } from '../../tracker/payload';
import { formulaIn, spellEffect, timerOnCaster } from '../../tracker/spell-parts';
import { toCaster } from './attempt';
import { detailsOf, statsOf } from './sheet';

const HARDENED_DL = 5;

export const castSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
  willing: z.boolean().optional(),
});
type Cast = z.infer<typeof castSchema>;

interface Boons {
  /** A critical hit, with the Defense Bonus of the place that it struck. */
  critical?: { armor: number };
  dispelBonus?: number;
}

export function landing(world: World, cast: Cast, boons: Boons = {}): Consequence[] {
  const { casterId, spell, targetIds, willing } = cast;
  const { amount, amountKind, length, unit, condition, bonuses } = detailsOf(spell);
  const { critical, dispelBonus = 0 } = boons;
  const formula = formulaIn(amount);
  const source = { id: casterId, casterLevel: statsOf(world, casterId).casterLevel, dispelBonus };
  const duration = length === null ? null : lasting(length, unit);
  if (targetIds.length === 0) return timerOnCaster(spell, source, duration);
  const effect = spellEffect(spell, source, { condition, bonuses, duration });
  return [
    deliver.later({
      sourceId: casterId,
      cause: spell.name,
      targets: targetIds.map((id) => ({ id, share: critical ? 'double' : 'full' })),
      ...(formula && {
        amount: { ...amountOf(amountKind, formula), reduction: critical?.armor ?? 0 },
      }),
      ...(effect && { effect }),
    }),
    // A spell that does no damage is still a hit.
    ...(willing ? [] : targetIds.map((id) => toCaster(id, { type: 'distracted' }))),
  ];
}

const takeArmor = defineStep(
  'edge.takeArmor',
  castSchema,
  (world, cast, { values }) => landing(world, cast, { critical: { armor: Number(values.armor) } }),
  (world, cast) => landing(world, cast, { critical: { armor: 0 } }),
);

const takeLocation = defineStep(
  'edge.takeLocation',
  castSchema,
  (_world, cast, { rolls }) => {
    const location = `hit location ${rolls[0]?.total}`;
    const armor = whole('Defense Bonus there', 0, [0, 99], {
      hint: 'Comes off the doubled damage',
    });
    return [
      say(`The critical hit strikes ${location}.`, 'danger', rolls),
      takeArmor.after(
        choiceQuestion(
          {
            title: `What protects ${location}?`,
            rule: 'natural-20',
            cancelLabel: 'Take nothing off',
          },
          CONFIRM,
          form({ armor }),
        ),
        cast,
      ),
    ];
  },
  (world, cast) => landing(world, cast, { critical: { armor: 0 } }),
);

const takeBoon = defineStep(
  'edge.takeBoon',
  castSchema,
  (world, cast, { outcome, values }) => {
    const { name } = cast.spell;
    if (outcome === 'harden') {
      const hardened = say(`${name} is +${HARDENED_DL} DL to dispel.`, 'magic');
      return [hardened, ...landing(world, cast, { dispelBonus: HARDENED_DL })];
    }
    const element =
      typeof values.element === 'string' && values.element ? `: ${values.element}` : '';
    return [say(`${name} is scaled for free${element}.`, 'magic'), ...landing(world, cast)];
  },
  (world, cast) => landing(world, cast),
);

const landPlainly = defineStep('edge.land', castSchema, (world, cast) => landing(world, cast));

export function resolveNatural20(cast: Cast): Consequence[] {
  const { delivery, amount, amountKind, scalable, length } = detailsOf(cast.spell);
  const hurts = amount !== '' && (amountKind === 'damage' || amountKind === 'nonlethal');
  if (delivery === 'directed' && hurts && cast.targetIds.length > 0) {
    const roll = { rollerId: cast.casterId, label: 'Hit location', dice: d(20), modifiers: [] };
    const heading = {
      title: 'Critical hit',
      rule: 'natural-20',
      hint: 'Damage is doubled',
      cancelLabel: 'Skip the location',
    };
    return [takeLocation.after(rollQuestion(heading, roll), cast)];
  }
  const boons = [
    ...(length === null ? [] : [{ id: 'harden', label: `+${HARDENED_DL} DL to dispel it` }]),
    ...(scalable ? [{ id: 'scale', label: 'Scale one element for free' }] : []),
  ];
  if (delivery !== 'indirect' || boons.length === 0) return [landPlainly.later(cast)];
  const inputs = scalable ? form({ element: text('What is scaled') }) : undefined;
  const heading = {
    title: 'A natural 20',
    rule: 'natural-20',
    hint: 'The caster chooses',
    cancelLabel: 'Take neither',
  };
  return [takeBoon.after(choiceQuestion(heading, boons, inputs), cast)];
}

export const landingSteps = [takeArmor, takeLocation, takeBoon, landPlainly];
