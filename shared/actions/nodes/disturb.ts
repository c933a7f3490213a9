import { z } from 'zod';
import { raiseFact } from '../../kernel/model/consequence';
import { defineNode } from '../language/node-kind';

/** Tells a target's game that the action has struck it, which can cost a caster a spell. */
export const disturb = defineNode(
  'disturb',
  { sparesAllies: z.boolean().default(false) },
  {
    run({ sparesAllies }, { world, targets, origin: { sourceId, name: cause, dc } }) {
      const spared = sparesAllies && world.state.sheet.get(sourceId ?? '')?.side;
      const struck = targets.filter(({ id }) => world.sheet(id).side !== spared);
      return {
        consequences: struck.map(({ id }) => raiseFact({ type: 'disturbed', id, cause, dc })),
      };
    },
    words: () => [],
  },
);
