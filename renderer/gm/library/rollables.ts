import { formulaSchema } from '../../../shared/kernel/dice/notation';

export interface Piece {
  text: string;
  /** What a click on it rolls. */
  formula?: string;
}

const DICE = String.raw`\b\d{0,3}d\d{1,3}(?:[+−–-]\d{1,4}(?:d\d{1,3})?)*\b`;
/** An attack, a save or a skill: "bite +7", but not "(+2 armor" or "a +1 dagger". */
const BONUS = String.raw`(?<=^|[\p{L})] |\d/)[+−–-]\d{1,2}\b(?! (?!melee|ranged|touch)\p{L})`;
const ROLLABLE = new RegExp(`(${DICE}|${BONUS})`, 'u');

export function pieces(text: string): Piece[] {
  return text.split(ROLLABLE).map((part, index) => {
    const formula = part.includes('d') ? part : `d20${part}`;
    return index % 2 === 1 && formulaSchema.safeParse(formula).success
      ? { text: part, formula }
      : { text: part };
  });
}
