import { z } from 'zod';
import {
  diceSchema,
  formulaText,
  MAX_DICE,
  MAX_SIDES,
  multiplied,
  type Dice,
  type Formula,
} from '../../kernel/dice/notation';
import { sumOf, type Modifier } from '../../kernel/dice/roll';

export const MOST_LEVELS = 200;

const growthSchema = z.strictObject({
  /** The term counts once for each so many caster levels. */
  levels: z.int().min(1).max(MOST_LEVELS),
  /** Added to the caster level first. 1 makes "and again for two levels past the first". */
  ahead: z.int().min(-MOST_LEVELS).max(MOST_LEVELS).default(0),
  atLeast: z.int().min(0).max(MOST_LEVELS).default(1),
  atMost: z.int().min(1).max(MOST_LEVELS).nullable().default(null),
});
export type Growth = z.infer<typeof growthSchema>;

const termSchema = z.strictObject({
  dice: z
    .array(
      diceSchema.extend({
        count: z
          .int()
          .min(0)
          .max(MAX_DICE * MOST_LEVELS),
        sides: z.int().min(1).max(MAX_SIDES),
      }),
    )
    .max(30)
    .default([]),
  points: z.int32().default(0),
  /** Names the points in a roll's sum. */
  label: z.string().max(80).default(''),
  per: growthSchema.nullable().default(null),
});
export type Term = z.infer<typeof termSchema>;

/** A number as the rules write it, such as "1d8, plus 1 a level up to 5": a sum of terms. */
export const quantitySchema = z.array(termSchema).min(1).max(10);
export type Quantity = z.infer<typeof quantitySchema>;

export function fixed({ dice, bonus }: Formula, label = ''): Term {
  return { dice, points: bonus, label, per: null };
}

export function points(bonus: number, label = ''): Term {
  return fixed({ dice: [], bonus }, label);
}

export function growing(term: Term, growth: z.input<typeof growthSchema>): Term {
  return { ...term, per: growthSchema.parse(growth) };
}

function timesAt({ levels, ahead, atLeast, atMost }: Growth, casterLevel: number): number {
  const steps = Math.floor((Math.max(1, casterLevel) + ahead) / levels);
  return Math.max(atLeast, Math.min(steps, atMost ?? Infinity));
}

/** What there is to roll at one caster level. */
export function atLevel(
  quantity: Quantity,
  casterLevel: number,
): { dice: Dice[]; modifiers: Modifier[] } {
  const counted = quantity.map((term) => ({
    term,
    times: term.per ? timesAt(term.per, casterLevel) : 1,
  }));
  return {
    dice: counted.flatMap(({ term, times }) => (times > 0 ? multiplied(term.dice, times) : [])),
    // Adding 0 turns "-0" into the plain zero that JSON stores.
    modifiers: counted.map(({ term, times }) => ({
      label: term.label,
      value: term.points * times + 0,
    })),
  };
}

/** "5d6+2". */
export function textAt(quantity: Quantity, casterLevel: number): string {
  const { dice, modifiers } = atLevel(quantity, casterLevel);
  return formulaText({ dice, bonus: sumOf(modifiers) });
}

export function grows(quantity: Quantity): boolean {
  return quantity.some(({ per }) => per !== null);
}

/** Whether it grows, and stops at some level. */
export function isCapped(quantity: Quantity): boolean {
  return grows(quantity) && quantity.every(({ per }) => per?.atMost !== null);
}

export function doubled(quantity: Quantity): Quantity {
  return quantity.map((term) => ({
    ...term,
    dice: multiplied(term.dice, 2),
    points: 2 * term.points,
  }));
}

/** "per level", "per 3 levels". */
export function perLevels(levels: number): string {
  return levels === 1 ? 'per level' : `per ${levels} levels`;
}

function termWords({ dice, points: bonus, per }: Term): string {
  const text = formulaText({ dice, bonus });
  if (!per) return text;
  if (per.ahead === per.levels - 1 && per.ahead > 0)
    return `${text}, and again ${perLevels(per.levels)} past the first`;
  const from = per.ahead === 0 ? '' : ` from level ${per.levels - per.ahead}`;
  return `${/.[+−]/.test(text) ? `(${text})` : text} ${perLevels(per.levels)}${from}`;
}

/** "3d6 plus 2 per level (at most 3d6+20)". */
export function quantityWords(quantity: Quantity): string {
  const told = quantity.filter(({ dice, points: bonus }) => dice.length > 0 || bonus !== 0);
  const words = told.map(termWords).join(' plus ') || '0';
  return isCapped(quantity) ? `${words} (at most ${textAt(quantity, Infinity)})` : words;
}

/** For a quantity that has no dice. */
export function valueAt(quantity: Quantity, casterLevel: number): number {
  return sumOf(atLevel(quantity, casterLevel).modifiers);
}

export function meanOf({ dice, modifiers }: { dice: Dice[]; modifiers: Modifier[] }): number {
  return dice.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, sumOf(modifiers));
}

/** A formula that stands in running text where a number would: "up to (10 per level, at most 100) ft". */
export function bracketed(words: string): string {
  return words.includes(' ') ? `(${words.replace(/ \((at most .*)\)$/, ', $1')})` : words;
}
