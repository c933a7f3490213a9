import { z } from 'zod';
import { logLine, raiseFact } from '../../kernel/model/consequence';
import { succeeds } from '../../kernel/odds/chances';
import { defineNode } from '../language/node-kind';
import { aimedEffect } from './aimed-effect';

/** A check that took no roll says why. */
const groundsSchema = z.object({ why: z.string().optional() });

/** Ends the spell that the action was aimed at. */
export const dispel = defineNode(
  'dispel',
  {},
  {
    run(_node, visit) {
      const effect = aimedEffect(visit);
      if (!effect) return {};
      const { why } = groundsSchema.parse(visit.results);
      const { sourceId: id } = visit.origin;
      return {
        consequences: [
          logLine(`${effect.name} is dispelled.`, 'magic', visit.rolls, why),
          { type: 'endEffect', effectId: effect.id },
          ...(id ? [raiseFact({ type: 'dispelled', id, effect })] : []),
        ],
      };
    },
    words: () => [{ topic: 'effect', label: 'Effect', text: 'ends a spell' }],
    applies: () => true,
    odds: () => succeeds('dispelled', 'Dispelled'),
  },
);
