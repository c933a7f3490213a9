import { z } from 'zod';
import type { Json } from '../../kernel/forms/field';
import { lessened } from '../../kernel/model/action';
import { type Harm, harmSchema, logLine } from '../../kernel/model/consequence';
import type { Progress } from '../../kernel/model/progress';
import type { Visit } from '../../kernel/rules/action-parts';
import type { World } from '../../kernel/rules/world';
import { totalOf } from '../damage/parts';
import { defineActionCheck } from '../language/check-kind';

// Several blasts, each with its own save, that meet a creature's defences as one hit.

type Hit = Harm['hits'][number];

function gatheredIn({ world, results }: Visit): Hit[] {
  return world.checked(harmSchema.shape.hits, results.gathered ?? []);
}

function afterItsSave(world: World, hit: Hit, traits: readonly string[]): Hit {
  const { id, parts: whole = [], halvedBy } = hit;
  const share = (halvedBy ? world.ruleset.combat.evade?.(world, hit, whole) : null) ?? hit.share;
  const parts = whole.map((part) => ({
    amount: share === 'none' ? 0 : lessened(part.amount, share),
    traits: [...part.traits, ...traits],
  }));
  return { id, amount: totalOf(parts), parts };
}

/** Keeps a harm among the action's results, in place of dealing it. */
export function gather(visit: Visit, { hits, traits = [], cause, rolls }: Harm): Progress {
  const kept = hits.map((hit) => afterItsSave(visit.world, hit, traits));
  return {
    consequences: [logLine(`A blast of ${cause} is added to the rest.`, 'plain', rolls)],
    results: { gathered: [...gatheredIn(visit), ...kept] as Json },
  };
}

export const landingGathered = defineActionCheck('landGathered', z.strictObject({}), {
  ask(_terms, visit) {
    const gathered = gatheredIn(visit);
    const hits = [...new Set(gathered.map(({ id }) => id))].map((id) => {
      const parts = gathered.flatMap((hit) => (hit.id === id ? (hit.parts ?? []) : []));
      return { id, amount: totalOf(parts), parts };
    });
    const harm = { type: 'harm', kind: 'damage', hits, cause: visit.origin.name } as const;
    return { consequences: hits.length > 0 ? [harm] : [], results: { gathered: [] } };
  },
  answer: () => ({}),
});
