import { z } from 'zod';
import { frameOf, type Frame } from '../../../actions/language/frame';
import { asking, formerStep, fromCheck } from '../../../actions/migrations/former-step';
import { spellSchema } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { performanceOf } from '../casting/performance';
import { overcoming } from '../combat/dispelling';

const castSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
});
type Cast = z.infer<typeof castSchema>;

/** These steps did not note whether a target was willing, but a willing one seldom takes a roll. */
function afterNatural20(world: World, cast: Cast, memo: true | null = null): Frame {
  return frameOf(performanceOf(world, cast.casterId, { ...cast, willing: false }, true), memo);
}

export const FORMER_STEPS = [
  formerStep('edge.land', castSchema, afterNatural20),
  formerStep('edge.takeLocation', castSchema, (world, cast) => asking(afterNatural20(world, cast))),
  formerStep('edge.takeArmor', castSchema, (world, cast) =>
    asking(afterNatural20(world, cast, true)),
  ),
  formerStep('edge.takeBoon', castSchema, (world, cast) => asking(afterNatural20(world, cast))),
  formerStep(
    'edge.takeInteraction',
    castSchema.extend({ effectId: z.string() }),
    (world, { casterId, spell, effectId }) => {
      const performance = performanceOf(world, casterId, {
        spell,
        targetIds: [casterId],
        willing: true,
      });
      return asking(frameOf({ ...fromCheck(overcoming, performance), results: { effectId } }));
    },
  ),
];
