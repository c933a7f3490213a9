import { flattened } from '../../../features/records/scan';
import { shortened } from '../../../kernel/text';

// An attack table that the GM owns: a row for each range of totals, and a column for each armour type.

export const ARMOUR_TYPES = 20;
const MOST_ROWS = 300;

export interface TableResult {
  hits: number;
  /** Such as "C" or "C slash". */
  critical: string | null;
}

export interface AttackTable {
  name: string;
  /** Lowest first. Each holds up to the next, and the last for any higher total. */
  rows: { from: number; results: TableResult[] }[];
}

const CRITICALS: Record<string, string> = {
  S: 'slash',
  P: 'puncture',
  K: 'krush',
  G: 'grapple',
  U: 'unbalancing',
  T: 'tiny',
};
const TOTALS =
  /^(?:um ?)?(-?\d{1,3})(?: ?(?:-|to|\.\.) ?(-?\d{1,3})|\+| or (?:more|less))?(?: ?um)?$/;
const RESULT = /^(\d{0,3}) ?(?:([A-J]) ?([A-Z])?)?$/;
const NOTHING: TableResult = { hits: 0, critical: null };

function resultIn(cell: string): TableResult | null {
  if (/^(?:-*|F)$/.test(cell)) return NOTHING;
  const [matched, hits, severity, kind = ''] = RESULT.exec(cell) ?? [];
  return matched
    ? {
        hits: Number(hits),
        critical: severity ? `${severity} ${CRITICALS[kind] ?? kind}`.trim() : null,
      }
    : null;
}

/** By armour type from 1, the index of its cell, if this row heads the columns. Books print them from 20 down. */
function columnsIn(cells: readonly string[]): number[] | null {
  const types = cells.map((cell) => Number(/^(?:AT ?)?(\d\d?)$/.exec(cell)?.[1]));
  const columns = Array.from({ length: ARMOUR_TYPES }, (_, index) => types.lastIndexOf(index + 1));
  return columns.includes(-1) || /\d ?- ?\d/.test(cells[0] ?? '') ? null : columns;
}

/** `reject` is told what keeps the cells from being a table. */
export function readAttackTable(
  name: string,
  grid: readonly (readonly string[])[],
  reject: (why: string) => never,
): AttackTable {
  const lines = grid.map((cells) => cells.map((cell) => flattened(cell).toUpperCase()));
  const top = lines.findIndex(columnsIn);
  const columns =
    columnsIn(lines[top] ?? []) ?? reject(`No row names the armour types 1 to ${ARMOUR_TYPES}.`);
  const ranges = lines
    .slice(top + 1)
    .flatMap((cells, index) => {
      const where = `Row ${top + index + 2}`;
      const totals = cells.find((cell, column) => cell !== '' && !columns.includes(column)) ?? '';
      if (columns.every((column) => !cells[column]) && !/\d/.test(totals)) return [];
      if (!/\d/.test(totals) && columnsIn(cells)) return [];
      // An unmodified roll's row is a fumble, which the attack roll knows by itself.
      if (totals.includes('UM')) return [];
      const [, first, last = first] =
        TOTALS.exec(totals.toLowerCase()) ??
        reject(`${where} has “${shortened(totals, 20)}” for its totals. Write them as 101-105.`);
      const results = columns.map(
        (column, type) =>
          resultIn(cells[column] ?? '') ??
          reject(
            `${where} has “${shortened(cells[column] ?? '', 20)}” for armour type ${type + 1}. Write it as 12, 12C or 12 CS.`,
          ),
      );
      return {
        from: Math.min(Number(first), Number(last)),
        to: Math.max(Number(first), Number(last)),
        results,
      };
    })
    .sort((first, second) => first.from - second.from);
  if (ranges.length === 0 || ranges.length > MOST_ROWS)
    reject(`A table has 1 to ${MOST_ROWS} rows of totals.`);
  for (const [index, { from }] of ranges.entries()) {
    const next = (ranges[index - 1]?.to ?? from - 1) + 1;
    if (from !== next)
      reject(from > next ? `No row has a total of ${next}.` : `Two rows have a total of ${from}.`);
  }
  return { name, rows: ranges.map(({ from, results }) => ({ from, results })) };
}

export function lookUp({ rows }: AttackTable, total: number, armourType: number): TableResult {
  return rows.findLast(({ from }) => from <= total)?.results[armourType - 1] ?? NOTHING;
}

export function isHit({ hits, critical }: TableResult): boolean {
  return hits > 0 || critical !== null;
}
