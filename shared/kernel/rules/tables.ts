import type { Scale } from '../dice/roll';
import { bandId, inOrder, type Band } from '../forms/bands';

export function tableScale<Row extends Band>(
  name: string,
  rows: readonly Row[],
  fails?: (row: Row) => boolean,
): Scale {
  const outcomes = inOrder(rows).map((row) => ({
    id: bandId(row),
    label: row.label,
    from: row.from,
    ...(fails?.(row) && { fails: true }),
  }));
  return { target: name, outcomes, overrides: [], isTable: true };
}

/** The row behind an outcome. House rules cannot change while a question is open, so it is there. */
export function rowOf<Row extends Band>(rows: readonly Row[], outcome: string | null): Row {
  const row = rows.find((candidate) => bandId(candidate) === outcome);
  if (!row) throw new Error(`The table has no row "${outcome}".`);
  return row;
}

/** Rows from their least totals, lowest first; each runs up to the next. */
export function banded<Row extends Omit<Band, 'to'>>(
  rows: readonly Row[],
  top: number | null = null,
): (Row & Band)[] {
  return rows.map((row, index) => {
    const next = rows[index + 1]?.from ?? null;
    return { ...row, to: next === null ? top : next - 1 };
  });
}
