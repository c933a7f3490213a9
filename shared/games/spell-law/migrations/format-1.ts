import { z } from 'zod';
import { frameOf, type Frame } from '../../../actions/language/frame';
import { asking, formerStep, fromCheck } from '../../../actions/migrations/former-step';
import { valuesSchema } from '../../../kernel/forms/field';
import { spellSchema } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { parrying, parrySnapshot } from '../casting/parry/check';
import { performanceOf } from '../casting/performance';
import { baseAttack, resistance } from '../combat/attacks';

const flightSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
  total: z.number().nullable(),
  extraLevels: z.int(),
});
const journeySchema = z.object({ flight: flightSchema, media: z.array(valuesSchema) });
const passageSchema = z.object({ flight: flightSchema, askedIds: z.array(z.string()) });

function parryIn(
  state: string,
  world: World,
  { flight, askedIds }: z.infer<typeof passageSchema>,
): Frame {
  const performance = { results: {}, ...fromCheck(parrying, performanceOf(world, flight, [])) };
  return frameOf(performance, parrySnapshot(performance, state, askedIds));
}

const PARRY_STATES = {
  'law.takeParryChoice': 'offered',
  'law.takeParry': 'parrying',
  'law.takeRedirect': 'redirecting',
};

export const FORMER_STEPS = [
  formerStep('law.travel', journeySchema, (world, { flight, media }) =>
    frameOf(performanceOf(world, flight, media)),
  ),
  // Its data had only the media beyond the wall.
  formerStep('law.takeWall', journeySchema, (world, { flight, media }) =>
    asking(frameOf(performanceOf(world, flight, [{ medium: 'wall' }, ...media]))),
  ),
  formerStep('law.takeBystander', flightSchema, (world, flight) =>
    asking(frameOf(performanceOf(world, flight, []), { isIntercepted: true })),
  ),
  // The last target may have turned it away, and then it is not a spell on a place.
  formerStep('law.offerParry', passageSchema, (world, passage) => ({
    ...parryIn('flying', world, passage),
    ...(passage.flight.targetIds.length === 0 && { tasks: [] }),
  })),
  ...Object.entries(PARRY_STATES).map(([name, state]) =>
    formerStep(name, passageSchema, (world, passage) => asking(parryIn(state, world, passage))),
  ),
  ...Object.entries({ 'law.takeAttackModifier': baseAttack, 'law.takeResistance': resistance }).map(
    ([name, check]) =>
      formerStep(name, flightSchema, (world, flight) =>
        asking(frameOf(fromCheck(check, performanceOf(world, flight, [])))),
      ),
  ),
];
