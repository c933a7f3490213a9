import { formulaSchema, formulaText, sidesOf } from '../../dice/notation';
import type { Json, SimpleField } from '../../forms/field';
import { comparable } from '../../text';

// Cells as people type them. Undefined is "that cannot be read".

/** "+3", "−1", "1,200", "14.0", "3rd", "17 (touch 12)". */
export function wholeIn(cell: string): number | undefined {
  const text = cell
    .replace(/^'/, '')
    .replace(/^[−–—]/, '-')
    .replace(/^([+-]) /, '$1');
  const ungrouped = /^\d{1,3}([,.\s’']\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  const [, digits] =
    /^([+-]?\d{1,9})(?:[.,]0+)?(?:st|nd|rd|th)?(?:$|[\s(]|[,;] )/i.exec(ungrouped) ?? [];
  return digits === undefined ? undefined : Number(digits) + 0;
}

/** "22", "22 (4d8+4)", "4d8+4", or what is left over the maximum: "15/22". */
export function hitPointsIn(cell: string): { hp: number; hitDice?: string } | undefined {
  const [dice = ''] = /\d{0,3}d\d{1,4}(?: ?[+−–-] ?\d{1,5}(?:d\d{1,4})?){0,8}/i.exec(cell) ?? [];
  const formula = formulaSchema.safeParse(dice).data;
  const average =
    formula && sidesOf(formula.dice).reduce((sum, sides) => sum + (sides + 1) / 2, formula.bonus);
  const hp = wholeIn(cell.replace(/^\d+ ?\/ ?/, '')) ?? (average && Math.floor(average));
  return hp === undefined ? undefined : { hp, ...(formula && { hitDice: formulaText(formula) }) };
}

const FRACTIONS = new Map([
  ['1/8', /^(⅛|0?[.,]1(25|3))$/],
  ['1/6', /^(⅙|0?[.,]1(6+7?|7))$/],
  ['1/4', /^(¼|0?[.,]250*)$/],
  ['1/3', /^(⅓|0?[.,]3+)$/],
  ['1/2', /^(½|0?[.,]50*)$/],
]);

export function challengeIn(cell: string): string | undefined {
  const text = cell.replace(/^(cr|')\s*/i, '');
  const [fraction] =
    [...FRACTIONS].find(([id, pattern]) => id === text || pattern.test(text)) ?? [];
  return fraction ?? wholeIn(text)?.toString();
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

/** "bard 3, sorcerer/wizard 2", as levels by class. */
export function levelsIn(cell: string): Record<string, number> {
  const short: Record<string, string> = {
    sor: 'sorcerer',
    wiz: 'wizard',
    clr: 'cleric',
    drd: 'druid',
    brd: 'bard',
  };
  const pairs = comparable(cell)
    .split(/[,;]/)
    .flatMap((part) => {
      const [, names = '', level] = /^ ?([a-z][a-z/ ]{0,60}) (\d)\b/.exec(part) ?? [];
      const classes = names.split('/').map((name) => name.trim());
      return level
        ? classes.map((name) => [Object.hasOwn(short, name) ? short[name] : name, Number(level)])
        : [];
    });
  return Object.fromEntries(pairs) as Record<string, number>;
}
