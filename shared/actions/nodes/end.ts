import { z } from 'zod';
import { idsOf } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import { listed } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { aimedEffect } from './aimed-effect';

/** In a trigger: ends its effect, for these bearers alone unless it is for all. */
export const end = defineNode(
  'end',
  { isForAll: z.boolean().optional() },
  {
    run({ isForAll }, visit) {
      const effect = aimedEffect(visit);
      const bearerIds =
        effect?.bearerIds.filter((id) => isForAll === true || idsOf(visit.targets).includes(id)) ??
        [];
      if (!effect || bearerIds.length === 0) return {};
      const names = listed(bearerIds.map((id) => visit.world.name(id)));
      return {
        consequences: [
          logLine(`${effect.name} ends on ${names}.`),
          { type: 'endEffect', effectId: effect.id, bearerIds },
        ],
      };
    },
    words: ({ isForAll }) => [
      { topic: 'effect', label: 'Effect', text: isForAll ? 'it ends for all' : 'it ends' },
    ],
  },
);
