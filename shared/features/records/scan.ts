import { type Formula, formulaSchema } from '../../kernel/dice/notation';
import { oncePerText } from '../../kernel/once';

// Every pattern that reads a stat block is bounded, or runs on a bounded slice, so that time stays linear.

/** What typesetters print for a minus, and between a spell level and its list. */
export const DASH = '[-\\u2010-\\u2015\\u2212]';
const DASHES = new RegExp(DASH, 'g');

/** One line with plain spaces, dashes and apostrophes, so that wrapping makes no difference. */
export function flattened(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200d]/g, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(DASHES, '-')
    .replace(/[‘’]/g, "'")
    .replace(/ ?\/ /g, '/')
    .trim();
}

/** The number in the first group of a match in flattened text, such as "+3" or "- 1". */
export function numberAt(pattern: RegExp, text: string): number | null {
  const printed = pattern.exec(text)?.[1];
  // Adding zero turns "-0" into 0.
  return printed === undefined ? null : Number(printed.replace(/[ ,]/g, '')) + 0;
}

/** The text up to the first match, or all of it. */
export function before(pattern: RegExp, text: string): string {
  const index = text.search(pattern);
  return index < 0 ? text : text.slice(0, index);
}

export function lastMatch(pattern: RegExp, text: string): RegExpExecArray | undefined {
  return [...text.matchAll(pattern)].at(-1);
}

/** A pair further apart than this is two strays, not one remark. */
const LONGEST_REMARK = 400;

/**
 * Blanks out what is inside parentheses and brackets, keeping every offset, so that commas and
 * labels in a remark are not seen.
 */
export function masked(text: string): string {
  const opened: number[] = [];
  const remarks: { start: number; end: number }[] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '(' || character === '[') opened.push(index);
    const start = character === ')' || character === ']' ? opened.pop() : undefined;
    if (start === undefined || index - start > LONGEST_REMARK) continue;
    while ((remarks.at(-1)?.start ?? -1) > start) remarks.pop();
    remarks.push({ start, end: index + 1 });
  }
  let result = '';
  for (const { start, end } of remarks) {
    result += `${text.slice(result.length, start)}(${'_'.repeat(end - start - 2)})`;
  }
  return result + text.slice(result.length);
}

/** Cuts a text at a separator, but never inside a remark. The pattern has to be global. */
export function splitOutside(text: string, separator: RegExp): { text: string; after: string }[] {
  const cuts = [...masked(text).matchAll(separator)];
  return [null, ...cuts].map((cut, index) => ({
    text: text.slice(cut ? cut.index + cut[0].length : 0, cuts[index]?.index).trim(),
    after: cut?.[0] ?? '',
  }));
}

/** The items of a list that commas or semicolons part. */
export function itemsIn(text: string): string[] {
  return splitOutside(text, /[,;]/g)
    .map((item) => item.text)
    .filter(Boolean);
}

/** Dice or a number, as flattened text has them: "2d6+1d4-1". */
export const FORMULA = String.raw`(?:\d{0,3}d\d{1,4}|\d{1,5})(?: ?[+-] ?\d{1,5}(?:d\d{1,4})?){0,6}`;

const readFormula = oncePerText((text) => formulaSchema.safeParse(text).data ?? null);

export function formulaAt(text: string | undefined): Formula | null {
  return text === undefined ? null : readFormula(text);
}

/** Text that is all in capitals, in lower case. */
export function unshouted(text: string): string {
  return /\p{Ll}/u.test(text) ? text : text.toLowerCase();
}
