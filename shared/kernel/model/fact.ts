import { z } from 'zod';
import { effectSchema } from './effect';

const about = z.object({ id: z.string() });

/** Something that has happened to a combatant, which duels and the ruleset may react to. */
export const factSchema = z.discriminatedUnion('type', [
  about.extend({
    type: z.enum(['turnStarted', 'turnEnded', 'readied', 'rested', 'duelStarted']),
  }),
  /** `id` has made the attack. */
  about.extend({ type: z.enum(['attacked']), targetIds: z.array(z.string()).optional() }),
  about.extend({ type: z.enum(['healed']), traits: z.array(z.string()).optional() }),
  /** Outside any fight, and told of the party alone. */
  about.extend({ type: z.literal('timePassed'), seconds: z.int() }),
  /** `dropped`: can no longer act because of wounds. A death is preceded by one. */
  about.extend({ type: z.enum(['dropped', 'died']) }),
  about.extend({ type: z.literal('damaged'), amount: z.int(), traits: z.array(z.string()) }),
  about.extend({ type: z.literal('conditionGained'), condition: z.string() }),
  about.extend({ type: z.literal('disturbed'), cause: z.string(), dc: z.int() }),
  /** `id` is whoever ended the effect. */
  about.extend({ type: z.literal('dispelled'), effect: effectSchema }),
  about.extend({ type: z.enum(['spellDeclared', 'spellCountered']) }),
]);
export type Fact = z.infer<typeof factSchema>;
