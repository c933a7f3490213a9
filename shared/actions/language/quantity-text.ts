import { diceCount, formulaSchema, formulaText } from '../../kernel/dice/notation';
import { comparable } from '../../kernel/text';
import { fixed, perLevels, type Quantity, quantitySchema, type Term } from './quantity';
import { type Span, spanSchema } from './span';

// Quantities and durations as a person writes them, there and back.

const TERM =
  /^(?<formula>[^a-ce-z/]+?)(?: ?(?:per |\/ ?)(?<levels>\d+)? ?(?:caster )?levels?(?: from (?:level )?(?<from>\d+))?(?: max (?<most>\d+)(?<sides>d\d+)?)?)?$/;
export const QUANTITY_HINT =
  'Such as 3d6, 1d6 per level max 10, or 1d8 + 1 per 2 levels from 4 max 5';

function readTerm(text: string, isFirst: boolean): Term | null {
  const { formula = '', levels = '1', from = levels, most, sides } = TERM.exec(text)?.groups ?? {};
  const read = formulaSchema.safeParse(formula).data;
  if (!read || !text.includes('level')) return read ? fixed(read) : null;
  // "max 10d6" counts dice, and "max 10" counts times.
  const atMost = most ? Number(most) / (sides ? diceCount(read.dice) : 1) : null;
  const per = {
    levels: Number(levels),
    ahead: Number(levels) - Number(from),
    atLeast: Number(isFirst),
    atMost,
  };
  const label = read.dice.length === 0 && !isFirst ? 'caster level' : '';
  return quantitySchema.safeParse([{ ...fixed(read, label), per }]).data?.[0] ?? null;
}

/** Null unless all of it is understood. "per level" belongs to the term that it follows. */
export function readQuantity(typed: string): Quantity | null {
  const text = comparable(typed.slice(0, 200).replace(/[(),]/g, ' '))
    .replace(/\b(?:maximum|at most|up to)\b/g, 'max')
    .replace(/\bplus\b/g, '+');
  const terms = text
    .split(/ \+ ?|(?<=levels?)\+/)
    .map((term, index) => readTerm(term, index === 0));
  return quantitySchema.safeParse(terms).data ?? null;
}

export function quantityText(quantity: Quantity): string {
  const terms = quantity.map(({ dice, points: bonus, per }) => {
    const growth = per && [
      perLevels(per.levels),
      per.ahead !== 0 && `from ${per.levels - per.ahead}`,
      per.atMost && `max ${per.atMost}`,
    ];
    return [formulaText({ dice, bonus }), ...(growth ?? [])].filter(Boolean).join(' ');
  });
  return terms.join(' + ');
}

const UNIT = / ?\b(round|minute|hour|day)s?\b/g;
export const SPAN_HINT = 'Such as 1 round per level, 10 minutes, or 1d4+1 rounds';

export function readSpanText(typed: string): Span | null {
  const text = comparable(typed);
  const [unit, other] = new Set([...text.matchAll(UNIT)].map(([, word]) => `${word}s`));
  return other
    ? null
    : (spanSchema.safeParse({ length: readQuantity(text.replace(UNIT, '')), unit }).data ?? null);
}

export function spanAsText({ length, unit }: Span): string {
  return length
    .map((term) =>
      quantityText([term]).replace(
        /^\S+/,
        (number) => `${number} ${number === '1' ? unit.slice(0, -1) : unit}`,
      ),
    )
    .join(' + ');
}
