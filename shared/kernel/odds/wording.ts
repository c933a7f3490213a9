import type { Chance, Odds } from './chances';

/** For a chance that is neither 0 nor 1, however near it comes. */
export function percentText(chance: number): string {
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  const isNearAnEnd = chance < 0.01 || chance > 0.99;
  // Sums of floats fall either side of a half, and equal chances have to read the same.
  return `${Number((chance * 100 + 1e-9).toFixed(isNearAnEnd ? 1 : 0))}%`;
}

export function possible(odds: Odds): Odds {
  return odds.filter(({ chance }) => chance > 0);
}

/** Certainty is that nothing else can happen. A float near enough to 1 does not show that. */
export function chanceText(outcome: Chance, odds: Odds): string {
  if (outcome.chance === 0) return 'never';
  if (possible(odds).length > 1) return percentText(outcome.chance);
  return certainty(odds) ?? 'certain';
}

export function certainty(odds: Odds): 'cannot fail' | 'cannot succeed' | null {
  if (possible(odds).every(({ fails }) => fails === false)) return 'cannot fail';
  return possible(odds).every(({ fails }) => fails) ? 'cannot succeed' : null;
}

/** "64% cast, 36% mishap". */
export function oddsText(odds: Odds): string {
  const likeliest = possible(odds).toSorted((first, second) => second.chance - first.chance);
  const parts = likeliest.map(({ label, chance }) =>
    [likeliest.length > 1 ? percentText(chance) : 'always', label.toLowerCase()].join(' '),
  );
  return certainty(odds) ?? parts.join(', ');
}
