import type { Values } from '../../kernel/forms/field';
import { clipped } from './prose';
import type { Warn } from './records';
import type { Reading } from './shorthand';

/** One thing that a spell list says of a spell in words, such as its range. */
export interface SpellCell {
  label: string;
  read(text: string): Reading<Values> | null;
  /** What the spell has where the words are not understood, and how to say so. */
  otherwise: { values: Values; words: string };
  /** The library's spell has a value for this, which was taken from the spell's text. */
  isKnown?: boolean;
}

const LONGEST_QUOTE = 60;
export const AS_KNOWN = { values: {}, words: 'the library’s stands' };

/**
 * Words that are not understood still override the library's value, which they may contradict,
 * unless they only point to the spell's text or to concentration, which have no figure.
 */
export function valuesOfCell(cell: SpellCell, text: string | null, warn: Warn): Values {
  if (!text) return {};
  const { label } = cell;
  const otherwise =
    cell.isKnown && /\bsee text\b|^concentration\b/i.test(text) ? AS_KNOWN : cell.otherwise;
  const reading = cell.read(text);
  const quoted = `the ${label} “${clipped(text, LONGEST_QUOTE)}”`;
  if (!reading) warn(`${quoted} is not read, so ${otherwise.words}.`);
  else if (reading.rest) warn(`in ${quoted}, “${clipped(reading.rest, 40)}” is left to you.`);
  return reading?.value ?? otherwise.values;
}

/** A reading with no word left over. */
export function wholly(value: Values | null): Reading<Values> | null {
  return value && { value, rest: '' };
}
