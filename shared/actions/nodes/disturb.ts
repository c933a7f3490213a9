import { z } from 'zod';
import { tell } from '../../model/consequence';
import { defineNode } from '../node-kind';

/** Tells a target's game that the action has struck it, which can cost a caster a spell. */
export const disturb = defineNode(
  'disturb',
  { sparesAllies: z.boolean().default(false) },
  {
    run({ sparesAllies }, { world, targets, origin: { sourceId, name: cause, dc } }) {
      const spared = sparesAllies && world.state.sheet.get(sourceId ?? '')?.side;
      const struck = targets.filter(({ id }) => world.sheet(id).side !== spared);
      return { consequences: struck.map(({ id }) => tell({ type: 'disturbed', id, cause, dc })) };
    },
    words: () => [],
  },
);
