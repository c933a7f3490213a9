import { z } from 'zod';
import { mark, marked } from '../../../features/effects/marks';
import { form, one, toggle } from '../../../kernel/forms/form';
import { logLine } from '../../../kernel/model/consequence';
import { refuse } from '../../../kernel/refusal';
import {
  actionBlock,
  offer,
  offerWith,
  opponentOptions,
  type Offer,
} from '../../../kernel/rules/offer';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { capitalised, counted } from '../../../kernel/text';
import { failureQuestion, failureRows, sufferFailure, triggerPhobia } from '../casting/failure';
import { masteryFailure, masteryRoll } from '../sheet/checks';
import { skillRoller } from '../sheet/rollers';
import { MARKS, masteryName, statsOf } from '../sheet/sheet';

// What a caster does with magic between castings.

const takeLoneFailure = defineStep(
  'law.takeLoneFailure',
  z.string(),
  (world, id, { outcome, rolls }) =>
    sufferFailure(world, id, null, rowOf(failureRows(world, id, null), outcome), rolls),
);

const takeManeuver = defineStep(
  'law.takeManeuver',
  z.object({ id: z.string(), skill: z.string() }),
  (world, { id, skill }, { outcome, rolls }) => {
    const fumble = masteryFailure(outcome);
    if (!fumble) {
      const result = outcome === 'modified' ? 'it works' : 'the spell stays as it is';
      return [logLine(`${world.name(id)} tries ${skill}: ${result}.`, 'magic', rolls)];
    }
    const question = failureQuestion(world, id, null, fumble);
    return [
      logLine(`${world.name(id)} fumbles ${skill}.`, 'danger', rolls),
      takeLoneFailure.after(question, id),
    ];
  },
);

export const skillSteps = [takeManeuver, takeLoneFailure];

function maneuverOffers(world: World, id: string): Offer[] {
  const masteries = statsOf(world, id).masteries.filter(
    ({ skill }) => !['control', 'mental spell', 'duration'].includes(skill),
  );
  if (masteries.length === 0) return [];
  const inputs = form({
    mastery: one(
      'Skill',
      masteries.map((mastery, index) => ({
        id: String(index),
        label: capitalised(masteryName(mastery)),
      })),
    ),
  });
  const heading = {
    id: 'maneuver',
    label: 'Use a mastery',
    detail: 'On a spell that is at work already',
    blocked: actionBlock(world, id),
  };
  return [
    offerWith(heading, inputs, (values) =>
      masteries.slice(Number(values.mastery), Number(values.mastery) + 1).map((mastery) => {
        const skill = masteryName(mastery);
        const roll = masteryRoll(skillRoller(world, id, skill, mastery.bonus), false);
        const asked = { title: 'Spell mastery', rule: 'mastery', cancelLabel: 'Do not try it' };
        return takeManeuver.after(rollQuestion(asked, roll), { id, skill });
      }),
    ),
  ];
}

export function controlOf(world: World, id: string): { used: number; limit: number } {
  const { will, level, masteries } = statsOf(world, id);
  const ranks = masteries.find(({ skill }) => skill === 'control')?.ranks ?? 0;
  const thralls = world
    .living()
    .filter((other) => marked(world, other, MARKS.controller, id).length > 0);
  const used = thralls.reduce((sum, other) => sum + statsOf(world, other).level, 0);
  return { used, limit: Math.floor(will / 10) + level + ranks };
}

function controlOffers(world: World, id: string): Offer[] {
  const free = opponentOptions(world, id).filter(
    (option) => marked(world, option.id, MARKS.controller, id).length === 0,
  );
  if (world.sheet(id).spells.length === 0 || free.length === 0) return [];
  const { used, limit } = controlOf(world, id);
  const inputs = form({ target: one('Being', free), beyond: toggle('Even past the limit') });
  const heading = {
    id: 'control',
    label: 'Take control',
    detail: `Controls ${used} of ${counted(limit, 'level')}`,
  };
  return [
    offerWith(heading, inputs, ({ target, beyond }) => {
      const total = used + statsOf(world, target).level;
      if (total > limit && !beyond)
        refuse('invalid', `That makes ${total} levels, and the limit is ${limit}.`, 'target');
      return [
        mark(
          target,
          `Controlled by ${world.name(id)}`,
          { kind: 'manual' },
          { [MARKS.controller]: id },
        ),
      ];
    }),
  ];
}

export function skillOffers(world: World, id: string): Offer[] {
  const phobias = marked(world, id, MARKS.phobia).map((phobia) =>
    offer(
      {
        id: `face-${phobia.id}`,
        label: `Trigger: ${phobia.name}`,
        detail: 'Merely considering it is enough',
      },
      () => triggerPhobia(world, id, phobia),
    ),
  );
  return [...maneuverOffers(world, id), ...controlOffers(world, id), ...phobias];
}
