import { idsOf } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import { listed } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { aimedEffect } from './aimed-effect';

/** In a trigger: ends its effect, for these bearers alone. */
export const end = defineNode(
  'end',
  {},
  {
    run(_node, visit) {
      const effect = aimedEffect(visit);
      const bearerIds = idsOf(visit.targets).filter((id) => effect?.bearerIds.includes(id));
      if (!effect || bearerIds.length === 0) return {};
      const names = listed(bearerIds.map((id) => visit.world.name(id)));
      return {
        consequences: [
          logLine(`${effect.name} ends on ${names}.`),
          { type: 'endEffect', effectId: effect.id, bearerIds },
        ],
      };
    },
    words: () => [{ topic: 'effect', label: 'Effect', text: 'it ends' }],
  },
);
