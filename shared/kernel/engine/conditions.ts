import type { Effect } from '../model/effect';
import type { Condition } from '../rules/ruleset';

/** One spell or rule is one cause of a condition, however often it is imposed. */
function causesOf(effects: readonly Effect[], { id }: Condition): number {
  const bearing = effects.filter(({ conditions }) => conditions.includes(id));
  return new Set(bearing.map((effect) => effect.origin ?? effect.spell?.name ?? effect.id)).size;
}

function rungReached(
  all: readonly Condition[],
  effects: readonly Effect[],
  ladderId: string,
): number {
  const rungs = all.flatMap((condition) =>
    condition.ladder?.id === ladderId
      ? { ...condition.ladder, causes: causesOf(effects, condition) }
      : [],
  );
  const reached = rungs.reduce(
    (sum, { rung, stepsUp, causes }) =>
      stepsUp ? sum + rung * causes : Math.max(sum, causes > 0 ? rung : 0),
    0,
  );
  return Math.min(reached, Math.max(...rungs.map(({ rung }) => rung)));
}

const known = new WeakMap<readonly Effect[], Condition[]>();

/** The conditions that count for whoever bears these effects. */
export function conditionsUnder(
  all: readonly Condition[],
  effects: readonly Effect[],
): Condition[] {
  let conditions = known.get(effects);
  if (conditions) return conditions;
  const borne = effects.flatMap((effect) => effect.conditions);
  const ladders = all.filter(({ id }) => borne.includes(id)).map(({ ladder }) => ladder?.id);
  conditions = all.filter(({ id, ladder }) =>
    ladder
      ? ladders.includes(ladder.id) && rungReached(all, effects, ladder.id) === ladder.rung
      : borne.includes(id),
  );
  known.set(effects, conditions);
  return conditions;
}
