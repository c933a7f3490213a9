import { z } from 'zod';
import { PASS } from '../../dice/roll';
import { riskLoop } from '../../duel/forming';
import { termsSchema } from '../../duel/orb';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../engine/questions';
import { defineStep } from '../../engine/step';
import type { World } from '../../engine/world';
import { form, whole } from '../../forms/form';
import { feetApart } from '../../map/survey';
import { say, type Consequence } from '../../model/consequence';
import { interactionRoll, type EdgeRoller } from './checks';
import { castSchema } from './landing';
import { settingsOf } from './settings';
import { detailsOf } from './sheet';

// A spell that works on another spell, and the loop that a dispel can start.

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
        cancelLabel: 'Waive the loop',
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
    cancelLabel: `Let ${target.name} hold`,
  };
  const roll = interactionRoll({ rollerId, label, modifiers }, terms);
  return [takeInteraction.after(rollQuestion(heading, roll), cast)];
}

/** An errant spell works on whomever it finds: on the spell it was meant for, or else on their newest. */
export const strayInteraction: typeof askInteraction = (world, cast, roller, terms) => {
  const [victimId = ''] = cast.targetIds;
  const borne = world.effectsOn(victimId).filter(({ spell }) => spell !== null);
  const effect = borne.find(({ id }) => id === cast.effectId) ?? borne.at(-1);
  if (!effect)
    return [say(`${cast.spell.name} finds no spell on ${world.name(victimId)} to work on.`)];
  return [
    say(`${cast.spell.name} finds ${effect.name} on ${world.name(victimId)}.`, 'magic'),
    ...askInteraction(world, { ...cast, effectId: effect.id }, roller, terms),
  ];
};

export const dispellingSteps = [takeDistance, takeInteraction];
