import type { Weighted } from './chances';

interface Solution<State> {
  /** The states in which the process can stop. */
  ends: Weighted<State>[];
  /** How many steps it takes on average. */
  steps: number;
}

interface Row {
  next: Map<string, number>;
  steps: number;
}

/**
 * Solves a process that can come back to where it was, such as a duel. `step` gives where a state
 * can lead, or null for an end. States are taken out one at a time and their traffic is rerouted.
 * Nothing is ever subtracted, so an impossible end stays at 0 and a remote one stays above it.
 */
export function solve<State>(
  start: State,
  step: (state: State) => Weighted<State>[] | null,
): Solution<State> {
  const states = new Map([[JSON.stringify(start), start]]);
  const rows = new Map<string, Row>();
  for (const [key, state] of states) {
    const ways = step(state);
    if (!ways) continue;
    const next = new Map<string, number>();
    for (const { value, chance } of ways.filter((way) => way.chance > 0)) {
      const target = JSON.stringify(value);
      states.set(target, value);
      next.set(target, (next.get(target) ?? 0) + chance);
    }
    rows.set(key, { next, steps: 1 });
  }

  const entrance: Row = { next: new Map([[JSON.stringify(start), 1]]), steps: 0 };
  for (const [key, { next, steps }] of rows) {
    rows.delete(key);
    next.delete(key);
    const leaving = [...next.values()].reduce((sum, chance) => sum + chance, 0);
    for (const row of [entrance, ...rows.values()]) {
      const arriving = row.next.get(key);
      if (arriving === undefined) continue;
      row.next.delete(key);
      row.steps += (arriving * steps) / leaving;
      for (const [target, chance] of next) {
        row.next.set(target, (row.next.get(target) ?? 0) + (arriving * chance) / leaving);
      }
    }
  }

  const ends = [...entrance.next].map(([key, chance]) => ({
    value: states.get(key) as State,
    chance,
  }));
  return { ends, steps: entrance.steps };
}
