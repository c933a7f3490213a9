import { formulaSchema, formulaText, sidesOf } from '../../kernel/dice/notation';
import type { Json, SimpleField } from '../../kernel/forms/field';
import { comparable } from '../../kernel/text';

// Cells as people type them. Undefined is "that cannot be read".

/** What follows a number in brackets or after a comma does not change it. */
const ASIDE = /(?<=[\d.a-z]) ?(?:\(.*|[,;] \D.*)$/is;
const DICE = /^\d{0,3}d\d{1,4}(?: ?[+−–-] ?\d{1,5}(?:d\d{1,4})?){0,8}$/i;

/** The "(touch 12)" of "17 (touch 12)". */
export function asideIn(cell: string): string {
  return ASIDE.exec(cell)?.[0].replace(/^[ ,;]+/, '') ?? '';
}

/** "+3", "−1", "1,200", "14.0", "3rd", "30 ft", "17 (touch 12)". Not "10 + 2". */
export function wholeIn(cell: string): number | undefined {
  const text = cell
    .replace(ASIDE, '')
    .replace(/^'/, '')
    .replace(/^[−–—]/, '-')
    .replace(/^([+-]) /, '$1')
    .replace(/(?<=\d) ?(?:ft\.?|feet|hp|pp|xp|gp)$/i, '');
  const ungrouped = /^\d{1,3}([,.\s’']\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  const [, digits] = /^([+-]?\d{1,9})(?:[.,]0+)?(?:st|nd|rd|th)?$/i.exec(ungrouped) ?? [];
  return digits === undefined ? undefined : Number(digits) + 0;
}

/** "22", "22 (4d8+4)", "4d8+4", or what is left over the maximum: "15/22". */
export function hitPointsIn(
  cell: string,
): { hp: number; hitDice?: string; rest: string } | undefined {
  const aside = asideIn(cell);
  const main = cell.replace(ASIDE, '');
  const inside = aside.replace(/^\((.*)\)$/, '$1');
  const formula = formulaSchema.safeParse([main, inside].find((text) => DICE.test(text))).data;
  const average =
    formula && sidesOf(formula.dice).reduce((sum, sides) => sum + (sides + 1) / 2, formula.bonus);
  const hp = DICE.test(main)
    ? (wholeIn(inside) ?? (average && Math.floor(average)))
    : wholeIn(main.replace(/^\d+ ?\/ ?/, ''));
  const isAsideRead = DICE.test(main) ? wholeIn(inside) !== undefined : formula !== undefined;
  return hp === undefined
    ? undefined
    : { hp, ...(formula && { hitDice: formulaText(formula) }), rest: isAsideRead ? '' : aside };
}

export function truthIn(cell: string): boolean | undefined {
  if (/^(y|yes|true|1|x|on|✓)$/i.test(cell)) return true;
  return /^(n|no|false|0|off)$/i.test(cell) ? false : undefined;
}

export function fieldValueIn(field: SimpleField, cell: string): Json | undefined {
  if (field.kind === 'toggle') return truthIn(cell);
  if (field.kind === 'number') return field.decimal ? cell : wholeIn(cell);
  if (field.kind !== 'one') return cell;
  return field.options.find(({ id, label }) => [id, comparable(label)].includes(comparable(cell)))
    ?.id;
}
