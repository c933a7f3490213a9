import { z } from 'zod';
import { frameOf } from '../../../actions/frame';
import { asking, formerStep, fromCheck } from '../../../actions/migrations/former-step';
import { after, checking } from '../../../actions/nodes/check';
import { dispel } from '../../../actions/nodes/dispel';
import { PASS } from '../../../dice/roll';
import { originOf } from '../../../model/action';
import { spellSchema } from '../../../model/combatant';
import { dispelling, touching } from '../action-checks';
import { performanceOf } from '../spells';

const landingSchema = z.object({
  casterId: z.string(),
  spell: spellSchema,
  targetIds: z.array(z.string()),
  effectId: z.string(),
});

export const FORMER_STEPS = [
  formerStep('edrilia.takeAttacks', landingSchema, (world, landing) =>
    asking(frameOf(fromCheck(touching, performanceOf(world, landing.casterId, landing)))),
  ),
  // The roll has been put together already, so it no longer matters whose it is.
  formerStep('edrilia.takeDispel', z.string(), (_world, effectId) =>
    asking(
      frameOf({
        action: [checking(dispelling, { counterBonus: 0 }, after(PASS, [dispel.of({})]))],
        origin: originOf(''),
        targets: [],
        results: { effectId },
      }),
    ),
  ),
];
