import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { MAX_CELLS, MAX_COLUMNS, MAX_RECORDS, MAX_SHEETS } from '../common/limits';
import { HEADER_SEARCH } from '../table/grid';

const BOUNDS = {
  sheets: MAX_SHEETS,
  rows: MAX_RECORDS,
  columns: MAX_COLUMNS,
  cells: MAX_CELLS,
};
type Bound = keyof typeof BOUNDS;

export function refuseOver(what: Bound, count: number): void {
  // Titles and headers are rows too.
  const allowance = what === 'rows' ? HEADER_SEARCH : 0;
  if (count > BOUNDS[what] + allowance)
    refuse('invalid', `It has over ${grouped(BOUNDS[what])} ${what}.`);
}

/** A parser cannot be stopped partway, and counting tags takes a fraction of its time. */
export function refuseOverTags(what: Bound, tag: RegExp, parts: readonly string[]): void {
  let count = 0;
  for (const xml of parts) {
    const finder = new RegExp(tag, 'g');
    while (finder.test(xml)) refuseOver(what, (count += 1));
  }
}
