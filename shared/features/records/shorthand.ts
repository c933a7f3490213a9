const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = new RegExp(`\\b(?:${NUMBERS.join('|')})\\b`, 'g');
/** No formula is this long, and the limit bounds the time that any pattern takes. */
const LONGEST = 300;

/** Lower case on one line, with plain digits, fractions, dashes and quotes. */
export function plain(text: string): string {
  return text
    .slice(0, LONGEST)
    .replace(/(?<=\d)(?=[¼-¾⅓-⅞])/g, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[⁄∕]/g, '/')
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/[‘’′]/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/(?<=\b\d{1,3}),(?=\d{3}\b)/g, '')
    .replace(NUMBER, (word) => String(NUMBERS.indexOf(word) + 1))
    .trim();
}

/** One spelling for growth with level: "1d6 per two caster levels" becomes "1d6/2L". */
export function shorthand(text: string): string {
  return plain(text)
    .replace(/(?<=\d)x(?=[cl])/g, '*')
    .replace(/(?<![a-z])(?:your )?(?:caster )?(?:levels?|lvls?|lvs?|cls?)(?:\b\.?|(?=d\d))/g, 'L')
    .replace(/\b(?:per|(?:for )?(?:every|each)|a(?= L))\b/g, '/')
    .replace(/\bother L/g, '2L')
    .replace(/\bhalf L/g, '1/2L')
    .replace(/\bplus\b/g, '+')
    .replace(/×|(?<![a-z])x(?![a-z])/g, '*')
    .replace(/ ?([+*/-]) ?/g, '$1')
    .replace(/\/+/g, '/')
    .replace(/(?<=\d) L/g, 'L');
}

/** What was made of a cell, and the words in it that nothing was made of. */
export interface Reading<Value> {
  value: Value;
  rest: string;
}

/**
 * A value with the words that stood around it. Numbers among those would change the value, so
 * then there is none.
 */
export function qualified<Value>(value: Value, around: string): Reading<Value> | null {
  if (/\d|\bL\b|\blevel|[+*]/.test(around)) return null;
  return { value, rest: around.replace(/^[\s.,;:()]+|[\s.,;:()]+$/g, '').replace(/\s+/g, ' ') };
}
