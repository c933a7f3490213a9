export const USUAL_RUNS = 1000;
export const MOST_RUNS = 100_000;
export const MOST_SEED = 2 ** 32 - 1;
/** A fight that lasts longer is undecided. */
export const MOST_ROUNDS = 50;
export const MOST_FIGHTERS = 100;
export const MOST_VARIANTS = 4;

export const RUNS_LIMIT = `A rehearsal has from 1 to ${MOST_RUNS / 1000},000 runs.`;
