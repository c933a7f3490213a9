import { formulaText } from '../dice/notation';
import type { Values } from '../forms/field';
import type { WrittenAmount } from '../importers/notation/amount';
import type { Span } from '../importers/notation/span';
import type { HarmKind } from '../model/combatant';
import type { Bonus } from '../model/effect';
import { counted, signed } from '../text';
import type { TimeUnit } from '../tracker/effect-form';

// The spell fields that several games share, from a list's notation and back into words.

/** For a game whose dice do not grow with level. */
export function plainAmount({ kind, fixed, growth }: WrittenAmount): Values | null {
  if (growth) return null;
  return { amount: fixed ? formulaText(fixed) : '', ...(kind && { amountKind: kind }) };
}

/** For a game whose durations do not grow with level. */
export function plainSpan(span: Span | null): Values | null {
  return span?.levels ? null : { length: span?.length ?? null, unit: span?.unit ?? 'rounds' };
}

export const KIND_WORDS: Record<HarmKind, string> = {
  damage: 'damage',
  healing: 'healing',
  nonlethal: 'nonlethal damage',
  temporary: 'temporary hit points',
};

export function amountWords(spell: { amount: string; amountKind: HarmKind }): string {
  return spell.amount && `${spell.amount} ${KIND_WORDS[spell.amountKind]}`;
}

/** "per level", "per 3 levels". */
export function perLevels(levels: number): string {
  return levels === 1 ? 'per level' : `per ${levels} levels`;
}

/** "1 round", "10 minutes per level". */
export function spanWords(
  { length, unit }: { length: number | null; unit: TimeUnit },
  levels: number | null = null,
): string {
  if (length === null) return '';
  return counted(length, unit.slice(0, -1)) + (levels ? ` ${perLevels(levels)}` : '');
}

export function bonusWords(
  bonuses: readonly Bonus[],
  stats: readonly { id: string; label: string }[],
): string[] {
  return bonuses.map(
    ({ stat, value, type }) =>
      `${stats.find(({ id }) => id === stat)?.label} ${signed(value)} ${type}`,
  );
}

export function phrase(parts: readonly (string | false | null)[]): string {
  return parts.filter(Boolean).join(', ');
}
