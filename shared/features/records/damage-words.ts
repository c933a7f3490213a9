import type { Formula } from '../../kernel/dice/notation';
import { flattened, FORMULA, formulaAt } from './scan';

export interface TypedAmount {
  formula: Formula;
  /** The game's words that follow it. */
  words: string[];
}

const PART = new RegExp(`^(\\+?${FORMULA})(?: ?(\\p{L}.*))?$`, 'u');
const FILLER = /\b(?:points? of|damage|dmg|energy|and)\b/g;

/** The game's words in a text, and what is left of it. */
export function wordsAmong(
  text: string,
  vocabulary: readonly string[],
): { words: string[]; rest: string } {
  const words: string[] = [];
  let rest = ` ${text.toLowerCase().replace(FILLER, ' ').replace(/\s+/g, ' ')} `;
  // The longest first, so that "cold iron" is not cold.
  for (const word of vocabulary.toSorted((first, second) => second.length - first.length)) {
    if (!rest.includes(` ${word} `)) continue;
    words.push(word);
    rest = rest.replace(` ${word} `, ' ');
  }
  return { words, rest: rest.trim() };
}

/** "12 fire", or "9 slashing magic plus 1d6 cold". Gives the part that is not understood, if one is not. */
export function readTypedAmounts(
  text: string,
  vocabulary: readonly string[],
): TypedAmount[] | string {
  const amounts: TypedAmount[] = [];
  for (const part of flattened(text)
    .toLowerCase()
    .split(/ plus |, ?|(?<=\p{L}{2}) ?(?:\+|and) ?(?=\d)/u)) {
    const [, dice, after = ''] = PART.exec(part) ?? [];
    const [formula, { words, rest }] = [formulaAt(dice), wordsAmong(after, vocabulary)];
    if (!formula || rest) return formula ? rest : part;
    amounts.push({ formula, words });
  }
  return amounts;
}
