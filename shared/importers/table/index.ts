import type { LibraryRuleset } from '../../features/library/catalogue';
import type { TableMapping, TableView } from '../../features/library/views';
import { clipped, firstFew } from '../../features/records/prose';
import type { Records, Warn } from '../../features/records/records';
import type { Entry } from '../../kernel/model/entry';
import { headerKey, NAME, place, type Column } from './column';
import { columnsFor } from './columns';
import { findHeader, rowsUnder, type Header, type Row } from './grid';
import { creatureIn, readRow, spellIn } from './rows';

const KINDS = ['creature', 'spell'] as const;
/** A table of spells has such headers too, so they do not speak for creatures. */
const OF_EITHER_KIND = ['weaponName', 'toHit', 'weaponDamage', 'count'];
const UNPLACED_NAMED = 8;
const HEADERS_NAMED = 6;

export function tableHeader(
  text: string,
  ruleset: LibraryRuleset,
  separator?: string,
): Header | null {
  const known = new Set(
    KINDS.flatMap((kind) => columnsFor(ruleset, kind).flatMap(({ headers }) => headers)),
  );
  const countKnown = (cells: string[]): number =>
    new Set(cells.map(headerKey).filter((key) => known.has(key))).size;
  return findHeader(text, countKnown, separator);
}

/** Where the headers suit both kinds, a level makes it spells. Null is a question for the GM. */
function kindOf(ruleset: LibraryRuleset, { cells }: Header): Entry['kind'] | null {
  const placed = (kind: Entry['kind']): string[] =>
    place(columnsFor(ruleset, kind), cells).filter((id) => id && !OF_EITHER_KIND.includes(id));
  const [creature, spell] = [placed('creature'), placed('spell')];
  if (spell.length !== creature.length)
    return spell.length > creature.length ? 'spell' : 'creature';
  if (spell.includes('level')) return 'spell';
  if (creature.includes('hp')) return 'creature';
  // Without names, the first question is which column has them.
  return spell.includes(NAME) ? null : 'creature';
}

function looksLikeData({ known, cells }: Header): boolean {
  return known === 0 && cells.some((cell) => /^\s*[+-]?\d+\s*$/.test(cell));
}

function readRows(
  rows: readonly Row[],
  kind: Entry['kind'],
  columns: readonly (Column | undefined)[],
): Records {
  const records: Records = { creatures: [], spells: [], warnings: [] };
  const nameAt = columns.findIndex((column) => column?.id === NAME);
  for (const { number, cells } of nameAt < 0 ? [] : rows) {
    const typed = cells[nameAt]?.trim().replace(/\s+/g, ' ') ?? '';
    const warn: Warn = (problem) =>
      void records.warnings.push(`Row ${number}${typed && ` (${clipped(typed, 40)})`}: ${problem}`);
    if (typed === '' || /^(sum|(grand |sub)?totals?):?$/i.test(typed)) {
      warn(`it names no ${kind}, and is left out.`);
    } else if (cells.slice(columns.length).some((cell) => cell.trim() !== '')) {
      warn(
        'it has more cells than the header, and is left out. Put quotes around a cell that holds the separator.',
      );
    } else {
      const name = typed.replace(/^# ?(?=\p{L})/u, '');
      if (name !== typed) warn('it is marked with #, and is read like the rest.');
      const said = readRow(cells, columns, warn);
      if (kind === 'spell') records.spells.push(spellIn(name, said));
      else records.creatures.push(creatureIn(name, said, warn));
    }
  }
  return records;
}

/** Why a table gave nothing. */
export function tableProblem({ kind, columns }: TableView): string {
  if (!kind) return 'Its headers do not say what its rows are. Are they creatures or spells?';
  if (columns.some(({ holds }) => holds === NAME))
    return `No row under its header names a ${kind}.`;
  const headers = columns.map(({ header }) => `“${header}”`);
  return `None of its columns is known to hold the names. Its headers are ${firstFew(headers, HEADERS_NAMED)}.`;
}

/** A CSV or TSV with a row for each creature, or for each spell. */
export function readTable(
  text: string,
  found: Header,
  ruleset: LibraryRuleset,
  mapping: TableMapping = {},
): Records & { table: TableView } {
  const { headless = looksLikeData(found), columns: chosen } = mapping;
  const kind = mapping.kind ?? kindOf(ruleset, found);
  const header = headless
    ? { ...found, index: found.index - 1, cells: found.cells.map(() => '') }
    : found;
  const rows = rowsUnder(text, header);
  const choices = kind ? columnsFor(ruleset, kind) : [];
  const holds = chosen ?? place(choices, header.cells);
  const columns = header.cells.map((_, index) => choices.find(({ id }) => id === holds[index]));
  const table = {
    sheet: null,
    kind,
    headless,
    choices: choices.map(({ id, label }) => ({ id, label })),
    columns: header.cells.map((cell, index) => ({
      header: clipped(cell.trim(), 40) || `Column ${index + 1}`,
      example: clipped(rows.find(({ cells }) => cells[index]?.trim())?.cells[index] ?? '', 40),
      holds: columns[index]?.id ?? '',
    })),
  };
  if (!kind) return { creatures: [], spells: [], warnings: [], table };

  const records = readRows(rows, kind, columns);
  const unplaced = table.columns.flatMap(({ header: name, holds: id, example }) =>
    !id && example ? [name] : [],
  );
  if (unplaced.length > 0)
    records.warnings.unshift(`Columns left out: ${firstFew(unplaced, UNPLACED_NAMED)}.`);
  return { ...records, table };
}
