import type { Values } from './field';

/** A row of a table that a roll is looked up on. A null end is open. */
export interface Band {
  /** For a row that a rule singles out. */
  id?: string;
  from: number | null;
  to: number | null;
  label: string;
}

/** The totals that a table has to cover. */
type Span = Pick<Band, 'from' | 'to'>;

export function rangeText({ from, to }: Span): string {
  const write = (value: number): string => String(value).replace('-', '−');
  if (from === null) return to === null ? 'any' : `${write(to)} or less`;
  if (to === null) return `${write(from)}+`;
  return from === to ? write(from) : `${write(from)}${from < 0 ? ' to ' : '–'}${write(to)}`;
}

/** A row's outcome. One that only carries data goes by its name: "Critical A" is "critical-a". */
export function bandId({ id, label }: Pick<Band, 'id' | 'label'>): string {
  return id ?? label.trim().toLowerCase().replace(/\s+/g, '-');
}

export function inOrder<Row extends Span>(rows: readonly Row[]): Row[] {
  const low = ({ from }: Span): number => from ?? Number.MIN_SAFE_INTEGER;
  return rows.toSorted((first, second) => low(first) - low(second));
}

/** What keeps the rows from covering the span exactly once, naming the rows at fault. */
export function bandProblem(typed: readonly Values[], span: Span): string | null {
  const numbered = typed.map((row, index) => ({ ...(row as unknown as Band), number: index + 1 }));
  const rows = inOrder(numbered);
  const name = ({ number, label }: (typeof rows)[number]): string => `row ${number} (${label})`;
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return 'The table needs at least one row.';

  const backwards = rows.find(({ from, to }) => from !== null && to !== null && from > to);
  if (backwards) return `The range of ${name(backwards)} runs backwards.`;
  for (const [index, row] of rows.entries()) {
    const twin = rows.slice(0, index).find((other) => bandId(other) === bandId(row));
    if (twin) return `Give ${name(twin)} and ${name(row)} different names.`;
    const before = rows[index - 1];
    if (!before) continue;
    if (before.to === null || row.from === null || row.from <= before.to) {
      return `There is an overlap between ${name(before)} and ${name(row)}.`;
    }
    if (row.from > before.to + 1) {
      const gap = rangeText({ from: before.to + 1, to: row.from - 1 });
      return `There is a gap between ${name(before)} and ${name(row)}: no row covers ${gap}.`;
    }
  }
  const end = (value: number | null): string =>
    value === null ? 'blank, for no limit' : String(value);
  if (first.from !== span.from) return `The start of ${name(first)} has to be ${end(span.from)}.`;
  return last.to === span.to ? null : `The end of ${name(last)} has to be ${end(span.to)}.`;
}
