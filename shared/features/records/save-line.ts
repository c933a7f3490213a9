import { flattened } from './scan';

/** "+4 resistance vs. evil". */
export interface SaveBonus {
  words: string;
  /** Null if the words are no plain bonus, such as "Will (+11 vs. charm)". */
  value: number | null;
  /** Blank if it has none. */
  type: string;
  /** In lower case, each alone: "poison", "spells". */
  against: string[];
}

/** Each starts at a sign or at the name of a save, since its own list has commas too. */
const BETWEEN = /;|(?:, ?(?:and )?| and )(?=[+-] ?\d|(?:fort|ref|will)\w* ?\()/i;
const BONUS =
  /^([+-]) ?(\d{1,2}) (?:([a-z]+) )??(?:bonus )?(?:(?:on|to) saves )?(?:vs\b\.?|versus|against) ?(.+)$/;
/** In "spells and effects with the fire descriptor" it narrows the whole list. */
const QUALIFIER = /\b(?:with|of|from|that|when|while|cast)\b|\(/;

/** "+2 vs. poison, spells, and spell-like abilities; +3 vs. fear". */
export function readSaveLine(text: string): SaveBonus[] {
  return flattened(text)
    .split(BETWEEN)
    .map((part) => part.trim().replace(/[.,;]$/, ''))
    .filter(Boolean)
    .map((words) => {
      const [, sign, digits, type = '', list] = BONUS.exec(words.toLowerCase()) ?? [];
      return {
        words,
        value: list && !QUALIFIER.test(list) ? Number(`${sign}${digits}`) : null,
        type,
        against: list?.split(/,? (?:and|or) |, /) ?? [],
      };
    });
}
