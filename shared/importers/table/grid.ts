import Papa from 'papaparse';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { MAX_COLUMNS, MAX_RECORDS } from '../common/limits';

export const SEPARATORS = [',', ';', '\t', '|'];
/** Titles and notes above the header can run to this many rows. */
export const HEADER_SEARCH = 40;

export interface Header {
  separator: string;
  /** Counted from 0, with the empty rows. */
  index: number;
  cells: string[];
  /** How many of its cells are known column names. */
  known: number;
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

function parse(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

function filled(cells: readonly string[]): number {
  // A table copied from a chat comes between lines of backticks, or with a rule under its header.
  return cells.filter((cell) => !/^(```\w*|:?-{3,}:?)?$/.test(cell.trim())).length;
}

/** The first of the rows that know most column names or, if none knows any, of the fullest rows. */
export function findHeader(
  text: string,
  countKnown: (cells: string[]) => number,
  only?: string,
): Header | null {
  const opening = text.slice(0, 2 ** 18);
  const candidates = (only ? [only] : SEPARATORS).flatMap((separator) =>
    parse(opening, separator, HEADER_SEARCH)
      .data.map((cells, index) => ({ separator, index, cells, known: countKnown(cells) }))
      .filter(({ cells }) => filled(cells) > 0),
  );
  const best = candidates.toSorted(
    (first, second) => second.known - first.known || filled(second.cells) - filled(first.cells),
  );
  return best[0] ?? null;
}

/** The rows under the header, without empty ones and repeats of the header. */
export function rowsUnder(text: string, header: Header): Row[] {
  if (header.cells.length > MAX_COLUMNS) refuse('invalid', `It has over ${MAX_COLUMNS} columns.`);
  const rows: Row[] = [];
  const heading = header.cells.join();
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter: header.separator,
    newline: '\n',
    step({ data: cells, errors }) {
      number += 1;
      if (errors.some(({ code }) => code === 'MissingQuotes')) {
        refuse('invalid', `Row ${number} opens a quotation mark that is never closed.`);
      }
      if (number <= header.index + 1 || filled(cells) === 0 || cells.join() === heading) return;
      if (rows.push({ number, cells }) > MAX_RECORDS) {
        refuse('invalid', `It has over ${grouped(MAX_RECORDS)} rows.`);
      }
    },
  });
  return rows;
}
