import { z } from 'zod';
import { perform } from '../../../actions/running/interpreter';
import { labelled } from '../../../kernel/forms/form';
import type { Consequence } from '../../../kernel/model/consequence';
import type { Fact } from '../../../kernel/model/fact';
import { actionBlock } from '../../../kernel/rules/offer';
import { choiceQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { exertion } from '../sheet/dying';
import { heldBy, holding, lettingGo } from './grapple';
import { maneuverPerformance, maneuverTerms } from './maneuvers';

const pairSchema = z.object({ id: z.string(), targetId: z.string() });

export const keepGrapple = defineStep(
  'edrilia.keepGrapple',
  pairSchema,
  (world, { id, targetId }, { outcome }) =>
    outcome === 'release'
      ? lettingGo(world, id, targetId)
      : [
          perform(
            maneuverPerformance(world, id, targetId, {
              maneuver: 'grapple',
              aim: maneuverTerms.shape.aim.parse(outcome),
            }),
          ),
          ...exertion(world, id),
        ],
);

/** A hold has to be kept up in each turn, and goes when either creature falls. */
export function grappleReactions(world: World, { type, id }: Fact): Consequence[] {
  const grappler = heldBy(world, id);
  const isGone = type === 'died' || (type === 'conditionGained' && world.isAway(id));
  if (isGone && grappler) return lettingGo(world, grappler, id);
  if (
    type !== 'turnStarted' &&
    type !== 'dropped' &&
    type !== 'duelStarted' &&
    type !== 'conditionGained' &&
    type !== 'timePassed'
  )
    return [];
  return holding(world, id).flatMap((targetId) => {
    if (actionBlock(world, id) || type === 'timePassed' || !world.isPresent(targetId))
      return lettingGo(world, id, targetId);
    if (type !== 'turnStarted') return [];
    const heading = {
      title: `${world.name(id)} holds ${world.name(targetId)}`,
      rule: 'manoeuvres',
      hint: 'Keeping hold takes a check, and the standard action',
      cancelLabel: 'Hold on with no check',
      forPlayer: { id, isExplained: true },
    };
    const options = labelled({ damage: 'Damage', pin: 'Pin', move: 'Move', release: 'Let go' });
    return keepGrapple.after(choiceQuestion(heading, options), { id, targetId });
  });
}
