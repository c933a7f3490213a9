import { formulaSchema, formulaText } from '../dice/notation';
import type { Values } from '../forms/field';

// What spell lists say in words, in any game. Null is "that cannot be worked out".

const UNITS: [RegExp, string][] = [
  [/^r/, 'rounds'],
  [/^m/, 'minutes'],
  [/^h/, 'hours'],
  [/^d/, 'days'],
];
const PER_LEVEL = String.raw`\s*(?:/|per)\s*(?:caster )?(?:level|lvl?|cl)\b`;
const SPAN = new RegExp(
  String.raw`(?<![\dd+])(\d{1,4}) ?(rounds?|rds?|min(?:ute)?s?|h(?:ou)?rs?|days?)\b\.?(${PER_LEVEL})?`,
);

/** "1 min./level (D)". An instant or open-ended spell has no length, which is no fault. */
export function readDuration(text: string): Values | null {
  const words = text.toLowerCase();
  if (words.startsWith('instant')) return {};
  const [, length, unit = '', perLevel] = SPAN.exec(words) ?? [];
  if (!length) return /^(permanent|concentration|see |until|none|special)/.test(words) ? {} : null;
  const [, id = 'rounds'] = UNITS.find(([start]) => start.test(unit)) ?? [];
  return { length: Number(length), unit: id, perLevel: perLevel !== undefined };
}

interface Damage {
  amount: string;
  /** How many caster levels bring another helping of the dice, or of the bonus alone. */
  growth: { every: number; of: 'dice' | 'bonus' } | null;
  cap: number | null;
}

/** "2d6+1 fire", "1d6/level (max 10)", "1d8 per 2 levels, max 5d8", "1d8+1/level". */
export function readDamage(text: string): Damage | null {
  const words = text.toLowerCase().replace(/\s+/g, ' ');
  const [typed = ''] = /^\d*d\d+(?: ?[+−–-] ?\d+(?:d\d+)?)*|^\d+/.exec(words) ?? [];
  const formula = formulaSchema.safeParse(typed).data;
  if (!formula) return null;
  const [scales, every] =
    /(?:\/|per) ?(2|two)? ?(?:caster )?(?:levels?|lvl?|cl)\b/.exec(words) ?? [];
  const [, cap] = /max\D{0,8}(\d{1,3})/.exec(words) ?? [];
  const isBonus = scales !== undefined && !every && formula.dice.length > 0 && formula.bonus === 1;
  return {
    amount: formulaText(isBonus ? { ...formula, bonus: 0 } : formula),
    growth: scales ? { every: every ? 2 : 1, of: isBonus ? 'bonus' : 'dice' } : null,
    cap: scales && cap ? Number(cap) : null,
  };
}

/** Cuts text to a length, at a word if there is one near. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\s\S{0,20}$|[\ud800-\udbff]$/, '')}…`;
}
