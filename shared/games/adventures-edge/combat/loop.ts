import { riskLoop } from '../../../features/duel/forming';
import { termsSchema } from '../../../features/duel/orb';
import { feetApart } from '../../../features/map/survey';
import { form, whole, type Form } from '../../../kernel/forms/form';
import type { Consequence } from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import { choiceQuestion, CONFIRM } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { settingsOf } from '../sheet/settings';

// By a house rule, dispelling a spell that was cast on oneself can start a feedback loop.

const USUAL_FEET = 30;

export function distanceForm(feet: number | null = null): Form<{ feet: number }> {
  return form({ feet: whole('Distance (ft)', feet ?? USUAL_FEET, [0, 9999]) });
}

export const takeDistance = defineStep(
  'edge.takeDistance',
  termsSchema,
  (world, terms, { values }) => riskLoop(world, terms, distanceForm().read(values).feet),
);

export function afterDispelling(world: World, leftId: string, effect: Effect): Consequence[] {
  const rightId = effect.sourceId ?? leftId;
  const wasAimedAtThem = effect.bearerIds.includes(leftId) && rightId !== leftId;
  if (
    !settingsOf(world).dispelDuels ||
    !effect.spell ||
    !wasAimedAtThem ||
    !world.isPresent(rightId)
  )
    return [];
  const terms = { leftId, rightId, level: effect.spell.level, cause: `${effect.name}, dispelled` };
  const feet = feetApart(world, leftId, rightId);
  const mapped = { text: `${world.name(rightId)} is ${feet} ft away`, squares: [], settles: true };
  const heading = {
    title: `How far away is ${world.name(rightId)}?`,
    rule: 'loop',
    hint: 'A feedback loop may form',
    cancelLabel: 'Waive the loop',
    ...(feet !== null && { mapped }),
  };
  return [takeDistance.after(choiceQuestion(heading, CONFIRM, distanceForm(feet)), terms)];
}
