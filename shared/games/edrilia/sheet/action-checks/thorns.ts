import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { PASS } from '../../../../kernel/dice/roll';
import { armorClassOf } from '../stance';

/** Takes each target's AC, without Dexterity and dodge, off the damage that follows. */
export const lessArmor = defineActionCheck('edrilia.lessArmor', z.strictObject({}), {
  words: () => ({ label: 'Check', text: 'less AC without Dexterity and dodge' }),
  ask: (_terms, { world, targets }) => ({
    outcome: PASS,
    targets: targets.map((target) => ({
      ...target,
      less: armorClassOf(world, target.id, { unseen: 'no Dexterity' }).total,
    })),
  }),
  answer: () => ({}),
});
