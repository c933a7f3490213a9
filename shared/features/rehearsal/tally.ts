import { oncePerText } from '../../kernel/once';

// What any number of runs add up to. It holds whole numbers under a bounded set of keys, so its
// size does not grow with the runs, and the order in which they are added makes no difference.

/** `fallen` is both sides at once, and `endless` a fight that ran out of rounds. */
export type Result = 'party' | 'foes' | 'fallen' | 'endless';

/** `dropped` and `died` count members of the party. */
export interface Ending {
  result: Result;
  rounds: number;
  dropped: number;
  died: number;
}

/** Runs that went the same way, and the lowest of their numbers. */
export interface Alike {
  count: number;
  firstRun: number;
}

export type Measure =
  'dropped' | 'died' | 'hitPoints' | 'pool' | 'damage' | 'disrupted' | 'mishap' | 'used' | 'caveat';

export interface Tally {
  runs: number;
  counts: Record<string, number>;
  endings: Record<string, Alike>;
  /** Runs that the rules could not finish, by the cause. They have no ending. */
  faults: Record<string, Alike>;
}

export function emptyTally(): Tally {
  return { runs: 0, counts: {}, endings: {}, faults: {} };
}

// A key that is joined anew has to be hashed anew.
const keysOf = oncePerText((measure) => oncePerText((whose) => `${measure} ${whose}`));

export function measureKey(measure: Measure, whose: string): string {
  return keysOf(measure)(whose);
}

export function endingKey({ result, rounds, dropped, died }: Ending): string {
  return `${result} ${rounds} ${dropped} ${died}`;
}

/** In the order in which they first came about. */
export function endingsIn({ endings }: Tally): (Ending & Alike)[] {
  return Object.entries(endings)
    .map(([key, alike]) => {
      const [result, rounds, dropped, died] = key.split(' ');
      return {
        result: result as Result,
        rounds: Number(rounds),
        dropped: Number(dropped),
        died: Number(died),
        ...alike,
      };
    })
    .sort((first, second) => first.firstRun - second.firstRun);
}

export function addTo(counts: Tally['counts'], key: string, amount: number): void {
  if (amount !== 0) counts[key] = (counts[key] ?? 0) + amount;
}

export function addTally(sum: Tally, more: Tally): void {
  sum.runs += more.runs;
  for (const [key, amount] of Object.entries(more.counts)) addTo(sum.counts, key, amount);
  for (const table of ['endings', 'faults'] as const) {
    for (const [key, { count, firstRun }] of Object.entries(more[table])) {
      const known = sum[table][key] ?? { count: 0, firstRun };
      sum[table][key] = {
        count: known.count + count,
        firstRun: Math.min(known.firstRun, firstRun),
      };
    }
  }
}
