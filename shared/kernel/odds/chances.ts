/** One of the ways that something can go. */
export interface Weighted<Value> {
  value: Value;
  chance: number;
}

export interface Chance {
  id: string;
  label: string;
  chance: number;
  /** The attempt has failed. A table on which no row is a success or a failure marks none. */
  fails?: boolean | undefined;
}

/** Outcomes that cannot happen stay listed at 0, so that a list shows what there is to fail. */
export type Odds = Chance[];

export interface Forecast {
  title: string;
  odds: Odds;
  note?: string;
  /** Of forecasts that stand side by side, the one that the form is set to. */
  chosen?: boolean;
  /** Several of the outcomes can happen together, so they add up to more than 1. */
  overlapping?: boolean;
}

export function totalChance(ways: readonly { chance: number }[]): number {
  return ways.reduce((sum, { chance }) => sum + chance, 0);
}

export function chanceOf(odds: Odds, id: string): number {
  return totalChance(odds.filter((outcome) => outcome.id === id));
}

export function succeeds(id: string, label: string): Odds {
  return [{ id, label, chance: 1, fails: false }];
}

export function fails(id: string, label: string): Odds {
  return [{ id, label, chance: 1, fails: true }];
}

/** Adds up the ways that lead to each outcome. */
export function mixed(ways: readonly Weighted<Odds>[]): Odds {
  const merged = new Map<string, Chance>();
  for (const { value: odds, chance } of ways) {
    for (const outcome of odds) {
      const before = merged.get(outcome.id)?.chance ?? 0;
      merged.set(outcome.id, { ...outcome, chance: before + chance * outcome.chance });
    }
  }
  return [...merged.values()];
}

/** What comes of one roll, when each of its outcomes leads on to something else. */
export function followedBy(odds: Odds, next: (outcome: Chance) => Odds): Odds {
  return mixed(odds.map((outcome) => ({ value: next(outcome), chance: outcome.chance })));
}

export function asFailures(odds: Odds): Odds {
  return odds.map((outcome) => ({ ...outcome, fails: true }));
}
