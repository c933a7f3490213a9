import type { Mapping, TableView } from '../../contract/library';
import type { Ruleset } from '../../engine/world';
import type { Entry } from '../../library/entry';
import { listed } from '../../text';
import { clipped } from '../prose';
import { blankCreature, blankSpell, type Records } from '../records';
import { columnsFor, headerKey, NAME, place, type Column, type Said } from './columns';
import { findHeader, rowsUnder, type Header, type Row } from './grid';

const KINDS = ['creature', 'spell'] as const;
/** What people and databases put in a cell that has no value. */
const BLANK = /^([-–—?]*|null|n\/a)$/i;
const LONGEST_CELL = 30_000;
const UNPLACED_NAMED = 8;

function countPlaced(columns: readonly Column[], cells: readonly string[]): number {
  return place(columns, cells).filter(Boolean).length;
}

export function tableHeader(text: string, ruleset: Ruleset): Header | null {
  const known = new Set(
    KINDS.flatMap((kind) => columnsFor(ruleset, kind).flatMap(({ headers }) => headers)),
  );
  return findHeader(
    text,
    (cells) => new Set(cells.map(headerKey).filter((key) => known.has(key))).size,
  );
}

/** Where the headers suit both, a level makes it spells. */
function likelierKind(ruleset: Ruleset, { cells }: Header): Entry['kind'] {
  const [creature, spell] = [columnsFor(ruleset, 'creature'), columnsFor(ruleset, 'spell')];
  const lead = countPlaced(spell, cells) - countPlaced(creature, cells);
  return lead > 0 || (lead === 0 && place(spell, cells).includes('level')) ? 'spell' : 'creature';
}

function looksLikeData({ known, cells }: Header): boolean {
  return known === 0 && cells.some((cell) => /^\s*[+-]?\d+\s*$/.test(cell));
}

function readRow(
  { cells }: Row,
  columns: readonly (Column | undefined)[],
  warn: (problem: string) => void,
): Said {
  return columns.reduce<Said>((said, column, index) => {
    const cell = column && cells[index]?.slice(0, LONGEST_CELL).trim();
    if (!column || !cell || BLANK.test(cell)) return said;
    const more = column.read(cell);
    if (!more)
      warn(`“${clipped(cell, 40)}” is not understood as ${column.label}, and is left out.`);
    const [casting, values] = [
      { ...said.casting, ...more?.casting },
      { ...said.values, ...more?.values },
    ];
    return { ...said, ...more, casting, values };
  }, {});
}

function addRow(
  records: Records,
  kind: Entry['kind'],
  name: string,
  { casting = {}, ...said }: Said,
): void {
  if (kind === 'spell') {
    records.spells.push({ ...blankSpell(name), ...said, name });
    return;
  }
  const unsaid = { className: null, casterLevel: null, concentration: null, spells: [] };
  const isCaster = Object.keys(casting).length > 0;
  const blocks = isCaster ? [{ kind: 'known' as const, ...unsaid, ...casting }] : [];
  records.creatures.push({ ...blankCreature(name), ...said, name, blocks });
}

/** A CSV or TSV with a row for each creature, or for each spell. */
export function readTable(
  text: string,
  found: Header,
  ruleset: Ruleset,
  mapping: Mapping,
): Records & { table: TableView } {
  const {
    kind = likelierKind(ruleset, found),
    headless = looksLikeData(found),
    columns: chosen,
  } = mapping;
  const header = headless
    ? { ...found, index: found.index - 1, cells: found.cells.map(() => '') }
    : found;
  const rows = rowsUnder(text, header);
  const choices = columnsFor(ruleset, kind);
  const holds = chosen ?? place(choices, header.cells);
  const columns = header.cells.map((_, index) => choices.find(({ id }) => id === holds[index]));
  const records: Records = { creatures: [], spells: [], warnings: [] };

  for (const row of holds.includes(NAME) ? rows : []) {
    const typed = row.cells[holds.indexOf(NAME)]?.trim().replace(/\s+/g, ' ') ?? '';
    const warn = (problem: string): void =>
      void records.warnings.push(
        `Row ${row.number}${typed && ` (${clipped(typed, 40)})`}: ${problem}`,
      );
    if (typed === '' || /^(sum|(grand |sub)?totals?):?$/i.test(typed)) {
      warn(`it names no ${kind}, and is left out.`);
    } else if (row.cells.slice(header.cells.length).some((cell) => cell.trim() !== '')) {
      warn(
        'it has more cells than the header, and is left out. Put quotes around a cell that holds the separator.',
      );
    } else {
      const name = typed.replace(/^# ?(?=\p{L})/u, '');
      if (name !== typed) warn('it is marked with #, and is read like the rest.');
      addRow(records, kind, name, readRow(row, columns, warn));
    }
  }

  const table = {
    kind,
    headless,
    choices: choices.map(({ id, label }) => ({ id, label })),
    columns: header.cells.map((cell, index) => ({
      header: clipped(cell.trim(), 40) || `Column ${index + 1}`,
      example: clipped(rows.find(({ cells }) => cells[index]?.trim())?.cells[index] ?? '', 40),
      holds: columns[index]?.id ?? '',
    })),
  };
  const unplaced = table.columns.filter(({ holds, example }) => !holds && example);
  const names = unplaced.map(({ header }) => header);
  const rest = names.length > UNPLACED_NAMED ? [`${names.length - UNPLACED_NAMED} more`] : [];
  if (names.length > 0)
    records.warnings.unshift(
      `Columns left out: ${listed([...names.slice(0, UNPLACED_NAMED), ...rest])}.`,
    );
  return { ...records, table };
}
