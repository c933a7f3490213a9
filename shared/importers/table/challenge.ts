import { wholeIn } from './cells';

const FRACTIONS = new Map([
  ['1/8', /^(⅛|0?[.,]1(25|3))$/],
  ['1/6', /^(⅙|0?[.,]1(6+7?|7))$/],
  ['1/4', /^(¼|0?[.,]250*)$/],
  ['1/3', /^(⅓|0?[.,]3+)$/],
  ['1/2', /^(½|0?[.,]50*)$/],
]);
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** Year first, year last, or a month's name with a day on either side. */
const DATES = [
  /^\d{4}([-/.])(?<first>\d\d?)\1(?<second>\d\d?)(?:[ t][\d:.]+z?)?$/,
  /^(?<first>\d\d?)([-/.])(?<second>\d\d?)\2(?:\d\d|\d{4})(?: [\d:]+(?: [ap]m)?)?$/,
  /^(?<first>\d\d?)[-/. ]{1,2}(?<second>[a-z]{3,9})\.?(?:[-/ ]\d{2,4})?$/,
  /^(?<first>[a-z]{3,9})[-/. ]{1,2}(?<second>\d\d?)(?:,? \d{4})?$/,
];

export function challengeIn(cell: string): string | undefined {
  const text = cell.replace(/^(cr|')\s*/i, '').replace(/ ?[/⁄] ?/, '/');
  const [fraction] =
    [...FRACTIONS].find(([id, pattern]) => id === text || pattern.test(text)) ?? [];
  return fraction ?? wholeIn(text)?.toString();
}

function dayOrMonth(part = ''): number {
  return Number(part) || MONTHS.indexOf(part.slice(0, 3)) + 1;
}

/** A spreadsheet makes 3 January or 1 March of "1/3". Either way, only one fraction gives it. */
export function challengeInDate(cell: string): string | undefined {
  const match = DATES.map((pattern) => pattern.exec(cell.toLowerCase())).find(Boolean);
  const parts = [dayOrMonth(match?.groups?.first), dayOrMonth(match?.groups?.second)];
  const fraction = `${Math.min(...parts)}/${Math.max(...parts)}`;
  return FRACTIONS.has(fraction) ? fraction : undefined;
}
