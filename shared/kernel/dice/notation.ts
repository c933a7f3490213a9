import { z } from 'zod';
import { signed } from '../text';

export const diceSchema = z.object({ count: z.int().min(0), sides: z.int().min(1) });
export type Dice = z.infer<typeof diceSchema>;

export interface Formula {
  dice: Dice[];
  bonus: number;
}

export const MAX_DICE = 200;
export const MAX_SIDES = 1000;
export const MAX_AMOUNT = 99_999;
const MAX_LENGTH = 60;

const TERM = String.raw`(?:\d*d(?:\d+|%)|\d+)`;
const FORMULA = new RegExp(`^\\+?${TERM}(?:\\+${TERM}|-\\d+)*$`);

export function d(sides: number, count = 1): Dice[] {
  return [{ count, sides }];
}

function formulaOf(terms: string[]): Formula {
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of terms) {
    const [count, sides] = term.replace('+', '').split('d');
    if (sides === undefined) formula.bonus += Number(count);
    else formula.dice.push(...d(sides === '%' ? 100 : Number(sides), Number(count || 1)));
  }
  return formula;
}

/** Reads "7", "d20" or "2d6 + 1d4 − 1". */
export const formulaSchema = z.string().transform((typed, context): Formula => {
  const reject = (message: string): never => {
    context.addIssue(message);
    return z.NEVER;
  };
  if (typed.length > MAX_LENGTH) return reject(`Keep dice within ${MAX_LENGTH} characters.`);
  const text = typed
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim();
  if (!FORMULA.test(text)) return reject('Type a number or dice, such as 7 or 2d6+3.');

  const formula = formulaOf(text.split(/(?=[+-])/));
  if (formula.dice.some(({ count, sides }) => count < 1 || sides < 1 || sides > MAX_SIDES)) {
    return reject(`Roll at least one die, of 1 to ${MAX_SIDES} sides.`);
  }
  if (diceCount(formula.dice) > MAX_DICE) return reject(`Roll at most ${MAX_DICE} dice at once.`);
  if (Math.abs(formula.bonus) > MAX_AMOUNT) return reject(`Keep numbers within ${MAX_AMOUNT}.`);
  return formula;
});

/** The dice of a field, which were checked when it was saved. Null if it is blank. */
export function formulaIn(text: string): Formula | null {
  return text === '' ? null : formulaSchema.parse(text);
}

export function diceCount(dice: readonly Dice[]): number {
  return dice.reduce((sum, { count }) => sum + count, 0);
}

/** The sides of each single die, in the order that faces are typed. */
export function sidesOf(dice: readonly Dice[]): number[] {
  const all: number[] = [];
  for (const { count, sides } of dice) for (let die = 0; die < count; die += 1) all.push(sides);
  return all;
}

export function multiplied(dice: readonly Dice[], times: number): Dice[] {
  return dice.map(({ count, sides }) => ({ count: count * times, sides }));
}

export function diceText(dice: readonly Dice[]): string {
  return dice.map(({ count, sides }) => `${count}d${sides}`).join('+');
}

export function formulaText({ dice, bonus }: Formula): string {
  if (dice.length === 0) return String(bonus);
  return diceText(dice) + (bonus === 0 ? '' : signed(bonus));
}
