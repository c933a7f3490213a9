// The weaknesses to light that a stat block prints, as words that a spell can test for.

export const DAZZLED_BY_LIGHT = 'sensitive to light';
export const BLINDED_BY_LIGHT = 'blinded by light';
export const HARMED_BY_SUN = 'harmed by sunlight';

const PRINTED = {
  [DAZZLED_BY_LIGHT]: /light sensitivity/i,
  [BLINDED_BY_LIGHT]: /light blindness/i,
  [HARMED_BY_SUN]: /sunlight|vampire weaknesses/i,
};

export function lightWeaknessesAmong(defences: readonly string[]): string[] {
  return Object.entries(PRINTED).flatMap(([word, pattern]) =>
    defences.some((defence) => pattern.test(defence)) ? word : [],
  );
}
