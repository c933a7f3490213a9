import type { RollDie } from '../../kernel/dice/roll';

const WARM_UP = 15;

/** Each run has a stream of its own, so it does not matter which worker plays it. This is sfc32. */
export function seededDice(seed: number, run: number): RollDie {
  let [a, b, c, counter] = [0x9e3779b9, seed, run, 1];
  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let skipped = 0; skipped < WARM_UP; skipped += 1) next();
  return (sides) => 1 + Math.floor((next() / 2 ** 32) * sides);
}
