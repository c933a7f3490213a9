import type { RowView } from '../../../shared/app/contract/views';

// A long order is drawn in bands. Svelte passes over a band that is the same object as before, and
// the browser over one that is out of sight, so neither looks at every row in every step.

const ROWS_IN_BAND = 16;

export interface Band {
  rows: RowView[];
  /** The whole selection if any of it is in this band, and otherwise empty. */
  selectedIds: string[];
}

function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

export function inBands(order: RowView[], selection: string[], before: readonly Band[]): Band[] {
  const selected = new Set(selection);
  return Array.from({ length: Math.ceil(order.length / ROWS_IN_BAND) }, (_, index) => {
    const rows = order.slice(index * ROWS_IN_BAND, (index + 1) * ROWS_IN_BAND);
    const selectedIds = rows.some(({ id }) => selected.has(id)) ? selection : [];
    const last = before[index];
    const isSame = last && isSameList(last.rows, rows) && isSameList(last.selectedIds, selectedIds);
    return isSame ? last : { rows, selectedIds };
  });
}
