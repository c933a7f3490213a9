import { z } from 'zod';
import { frameOf } from '../../../actions/language/frame';
import { asking, formerStep, fromCheck } from '../../../actions/migrations/former-step';
import { after, checking } from '../../../actions/nodes/check';
import { dispel } from '../../../actions/nodes/dispel';
import { PASS } from '../../../kernel/dice/roll';
import { originOf } from '../../../kernel/model/action';
import { spellSchema } from '../../../kernel/model/combatant';
import { performanceOf } from '../sheet/spells';
import { dispelling } from '../sheet/action-checks/dispelling';
import { touching } from '../sheet/action-checks/spell-attacks';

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
