import type { Modifier } from '../../../kernel/dice/roll';

/** The terms that apply now, and are not 0. */
export function applying(terms: [applies: unknown, label: string, value: number][]): Modifier[] {
  return terms.flatMap(([applies, label, value]) =>
    applies && value !== 0 ? { label, value } : [],
  );
}
