import type { TimeUnit } from '../../actions/language/span';
import { qualified, shorthand, type Reading } from './shorthand';

/** How long a spell lasts. */
export interface Span {
  length: number;
  unit: TimeUnit;
  /** It lasts that long for every so many caster levels. Null is the same at any level. */
  levels: number | null;
}

const UNITS: Record<string, [unit: TimeUnit, times: number]> = {
  r: ['rounds', 1],
  m: ['minutes', 1],
  h: ['hours', 1],
  d: ['days', 1],
  w: ['days', 7],
};
const UNIT = 'rounds?|rn?ds?|r|min(?:ute)?s?|h(?:ou)?rs?|h|days?|w(?:ee)?ks?';
const SPAN = new RegExp(
  String.raw`(?<![\w./-])(?<count>\d{1,4}|L)[ -]?(?:full )?(?<unit>${UNIT})\b\.?(?:/(?<every>\d{0,2})L)?(?!/)`,
);
const UNTIMED = /^(?:instant(?:aneous)?|inst|immediate|perm(?:anent)?|p|none|until dispelled|0)\b/;
const DISMISSIBLE = /\(d\)/;

export function isInstant(text: string): boolean {
  return /^(?:inst|immediate)/.test(shorthand(text));
}

/** "1 min./level (D)", "1 rnd/2 lvls". An instant or permanent spell has no span, which is no fault. */
export function readSpan(text: string): Reading<Span | null> | null {
  const words = shorthand(text).replace(DISMISSIBLE, '');
  const match = SPAN.exec(words);
  if (!match) return UNTIMED.test(words) ? qualified(null, words.replace(UNTIMED, '')) : null;

  const { count = '', unit: spelling = '', every } = match.groups ?? {};
  const [unit, times] = UNITS[spelling.charAt(0)] ?? ['rounds', 1];
  const isLevel = count === 'L';
  const length = (isLevel ? 1 : Number(count)) * times;
  const levels = every === undefined ? (isLevel ? 1 : null) : Number(every || 1);
  const around = words.replace(SPAN, '');
  const isSound = length > 0 && levels !== 0 && !(isLevel && every !== undefined);
  return isSound && !UNTIMED.test(around) ? qualified({ length, unit, levels }, around) : null;
}
