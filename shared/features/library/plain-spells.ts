import { formulaText } from '../../kernel/dice/notation';
import type { Values } from '../../kernel/forms/field';
import type { WrittenAmount } from '../records/amount';
import type { Span } from '../records/span';

// The spell fields that several games share, from a list's notation.

/** For a game whose dice do not grow with level. */
export function plainAmount({ kind, fixed, growth }: WrittenAmount): Values | null {
  if (growth) return null;
  return { amount: fixed ? formulaText(fixed) : '', ...(kind && { amountKind: kind }) };
}

/** For a game whose durations do not grow with level. */
export function plainSpan(span: Span | null): Values | null {
  return span?.levels ? null : { length: span?.length ?? null, unit: span?.unit ?? 'rounds' };
}

export function phrase(parts: readonly (string | false | null)[]): string {
  return parts.filter(Boolean).join(', ');
}
