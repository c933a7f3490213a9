import { z } from 'zod';
import { d } from '../../dice/notation';
import { PASS } from '../../dice/roll';
import { riskLoop } from '../../duel/forming';
import { termsSchema } from '../../duel/orb';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { form, text, whole } from '../../forms/form';
import { feetApart } from '../../map/survey';
import { spellSchema } from '../../model/combatant';
import { say, type Consequence } from '../../model/consequence';
import { lasting } from '../../tracker/effect-form';
import { amountOf, deliver } from '../../tracker/payload';
import { formulaIn, spellEffect, timerOnCaster } from '../../tracker/spell-parts';
import { interactionRoll, type EdgeRoller } from './checks';
import { settingsOf } from './settings';
import { detailsOf, statsOf } from './sheet';

const HARDENED_DL = 5;

const castSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
});
type Cast = z.infer<typeof castSchema>;

interface Boons {
  /** A critical hit, with the Defense Bonus of the place that it struck. */
  critical?: { armor: number };
  dispelBonus?: number;
}

export function landing(world: World, cast: Cast, boons: Boons = {}): Consequence[] {
  const { casterId, spell, targetIds } = cast;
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
          { title: `What protects ${location}?`, rule: 'natural-20' },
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

export const takeDistance = defineStep(
  'edge.takeDistance',
  termsSchema,
  (world, terms, { values }) => riskLoop(world, terms, Number(values.feet)),
);

const interactionSchema = castSchema.extend({ effectId: z.string() });

const takeInteraction = defineStep(
  'edge.takeInteraction',
  interactionSchema,
  (world, { casterId, spell, effectId }, { outcome, rolls }) => {
    const effect = world.state.effect.get(effectId);
    if (!effect?.spell) return [];
    if (outcome !== PASS) return [say(`${effect.name} holds.`, 'plain', rolls)];
    if (detailsOf(spell).interaction === 'alter') {
      return [say(`${spell.name} takes hold of ${effect.name}.`, 'magic', rolls)];
    }
    const ending: Consequence[] = [
      say(`${effect.name} is dispelled.`, 'magic', rolls),
      { type: 'endEffect', effectId },
    ];
    const rightId = effect.sourceId ?? casterId;
    const wasAimedAtCaster = effect.bearerIds.includes(casterId) && rightId !== casterId;
    if (!settingsOf(world).dispelDuels || !wasAimedAtCaster || !world.isPresent(rightId))
      return ending;

    const terms = {
      leftId: casterId,
      rightId,
      level: effect.spell.level,
      cause: `${effect.name}, dispelled`,
    };
    const feet = feetApart(world, casterId, rightId);
    const mapped = {
      text: `${world.name(rightId)} is ${feet} ft away`,
      squares: [],
      settles: true,
    };
    const question = choiceQuestion(
      {
        title: `How far away is ${world.name(rightId)}?`,
        rule: 'loop',
        hint: 'A feedback loop may form',
        ...(feet !== null && { mapped }),
      },
      CONFIRM,
      form({ feet: whole('Distance (ft)', feet ?? 30, [0, 9999]) }),
    );
    return [...ending, takeDistance.after(question, terms)];
  },
);

export function askInteraction(
  world: World,
  cast: z.infer<typeof interactionSchema>,
  { rollerId, label, modifiers }: EdgeRoller,
  { missing, kept }: { missing: number; kept: number | null },
): Consequence[] {
  const target = world.state.effect.get(cast.effectId)?.spell;
  if (!target) return [say(`${cast.spell.name} finds no spell to work on.`)];

  const terms = {
    level: cast.spell.level,
    targetLevel: target.level,
    missing,
    hardened: target.dispelBonus,
    kept,
  };
  const heading = {
    title: `${cast.spell.name} against ${target.name}`,
    rule: 'dispelling',
    hint: 'Failing is no mishap',
  };
  const roll = interactionRoll({ rollerId, label, modifiers }, terms);
  return [takeInteraction.after(rollQuestion(heading, roll), cast)];
}

export const landingSteps = [
  takeArmor,
  takeLocation,
  takeBoon,
  landPlainly,
  takeDistance,
  takeInteraction,
];
