import Papa from 'papaparse';
import { z } from 'zod';
import type { Ruleset } from '../engine/world';
import type { Field, Json } from '../forms/field';
import { fieldsOf } from '../library/check';
import { entrySchema, type Entry } from '../library/entry';
import { attempt, refuse } from '../refusal';
import { parseJson } from './json';
import { MAX_RECORDS } from './limits';
import { fieldValueIn } from './table/cells';
import { headerKey } from './table/columns';
import { rowsUnder, type Header } from './table/grid';

// The library's own two exports, which are read back exactly.

const FORMAT = 'spellclock-library';
const VERSION = 1;
/** The header of the column that names each row's game and kind, and marks a CSV as the library's own. */
const MARK = 'spellclock';
const SPELLS = 'spells';
/** A spreadsheet would run these. Those that begin with an apostrophe get another, so that one can come off. */
const FORMULA = /^[=+\-@\t\r']/;

interface Exported {
  entries: Entry[];
  warnings: string[];
}

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  ruleset: z.string(),
  entries: z.array(z.unknown()),
});

export function libraryJson({ id }: Ruleset, entries: readonly Entry[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ruleset: id, entries }, null, 1)}\n`;
}

export function libraryCsv(ruleset: Ruleset, entries: readonly Entry[]): string {
  const fields = [...fieldsOf(ruleset, 'creature'), ...fieldsOf(ruleset, 'spell')];
  const keys = [...new Set(fields.map(({ key }) => key))];
  const cell = (value: Json | undefined): unknown =>
    Array.isArray(value) ? JSON.stringify(value) : value;
  const data = entries.map(({ kind, values, spells }) => [
    `${ruleset.id}/${kind}`,
    ...keys.map((key) => cell(values[key])),
    spells.length > 0 ? JSON.stringify(spells) : '',
  ]);
  // Without the byte order mark, Excel takes the file for another encoding.
  return `\ufeff${Papa.unparse({ fields: [MARK, ...keys, SPELLS], data }, { escapeFormulae: FORMULA })}\r\n`;
}

/** Finds the game that an export is for, and refuses one that it cannot be imported into. */
export type GameFor = (rulesetId: string) => Ruleset;

export function isLibraryJson(json: unknown): boolean {
  return fileSchema.pick({ format: true }).safeParse(json).success;
}

function sorted(candidates: [where: string, entry: unknown][]): Exported {
  const parsed = candidates.map(([where, entry]) => ({
    where,
    entry: entrySchema.safeParse(entry).data,
  }));
  return {
    entries: parsed.flatMap(({ entry }) => entry ?? []),
    warnings: parsed.flatMap(({ where, entry }) =>
      entry ? [] : [`${where} is damaged, and is left out.`],
    ),
  };
}

export function readLibraryJson(json: unknown, gameFor: GameFor): Exported {
  const file =
    fileSchema.safeParse(json).data ?? refuse('invalid', 'It is a damaged library export.');
  if (file.version > VERSION)
    refuse('invalid', 'It was exported by a newer Spellclock. Update the app to read it.');
  if (file.entries.length > MAX_RECORDS)
    refuse('invalid', `It has over ${MAX_RECORDS.toLocaleString('en')} entries.`);
  gameFor(file.ruleset);
  return sorted(file.entries.map((entry, index) => [`Entry ${index + 1}`, entry]));
}

export function isLibraryCsv({ cells }: Header): boolean {
  return cells.some((cell) => headerKey(cell) === MARK);
}

/** What cannot be read is passed on as it is, for validation to name. */
function valueIn(field: Field | null, cell: string): unknown {
  if (field && field.kind !== 'list') return fieldValueIn(field, cell) ?? cell;
  const result = attempt(() => parseJson(cell));
  return result.ok ? result.value : cell;
}

export function readLibraryCsv(text: string, header: Header, gameFor: GameFor): Exported {
  const indexes = new Map(header.cells.map((cell, index) => [headerKey(cell), index]));
  const candidates = rowsUnder(text, header).map(({ number, cells }): [string, unknown] => {
    const under = (key: string): string =>
      (cells[indexes.get(headerKey(key)) ?? -1] ?? '').trim().replace(/^'(?=[=+\-@'])/, '');
    const [rulesetId = '', kind] = under(MARK).toLowerCase().split('/');
    if (kind !== 'creature' && kind !== 'spell') return [`Row ${number}`, null];
    const given = fieldsOf(gameFor(rulesetId), kind).filter(({ key }) => under(key) !== '');
    const values = Object.fromEntries(
      given.map((field) => [field.key, valueIn(field, under(field.key))]),
    );
    return [`Row ${number}`, { kind, values, spells: valueIn(null, under(SPELLS) || '[]') }];
  });
  return sorted(candidates);
}
