import Papa from 'papaparse';
import { z } from 'zod';
import { actionOf } from '../../actions/writing/short-form';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { fieldsOf } from '../../features/library/check';
import type { Field, Json, Values } from '../../kernel/forms/field';
import { entrySchema, type Entry } from '../../kernel/model/entry';
import { refuse, resultOf } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { parseJson } from '../common/json';
import { MAX_RECORDS } from '../common/limits';
import { fieldValueIn } from '../table/cells';
import { headerKey } from '../table/column';
import { rowsUnder, type Header } from '../table/grid';

// The library's own two exports, which are read back exactly.

const FORMAT = 'spellclock-library';
const VERSION = 1;
/** Counts the additions that an older release can pass over. */
const REVISION = 2;
/** The header of the column that names each row's game and kind, and marks a CSV as the library's own. */
const MARK = 'spellclock';
const SPELLS = 'spells';
const ACTION = 'action';
/** Releases that know no deletions pass over this key and column, so the version stays. */
const DELETED = 'deleted';
/** A spreadsheet would run these. Those that begin with an apostrophe get another, so that one can come off. */
const FORMULA = /^[=+\-@\t\r']/;

export interface Exported {
  entries: Entry[];
  deleted: string[];
  /** It was written before creatures had attacks. */
  isFormer: boolean;
  warnings: string[];
}

const keysSchema = z.array(z.string()).max(MAX_RECORDS);
const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  ruleset: z.string(),
  entries: z.array(z.unknown()),
  [DELETED]: keysSchema.default([]),
  revision: z.int().default(1),
});

/** Another program then need not know how a game's short form is read. */
function withActions(ruleset: LibraryRuleset, { kind, values, spells }: Entry): Entry {
  const spelt = (spell: Values): Values => ({ ...spell, [ACTION]: actionOf(ruleset, spell) });
  return { kind, values: kind === 'spell' ? spelt(values) : values, spells: spells.map(spelt) };
}

/** `deleted` has the keys of the starters that the library no longer holds. */
export function libraryJson(
  ruleset: LibraryRuleset,
  entries: readonly Entry[],
  deleted: readonly string[] = [],
): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    revision: REVISION,
    ruleset: ruleset.id,
    entries: entries.map((entry) => withActions(ruleset, entry)),
    [DELETED]: deleted,
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

export function libraryCsv(
  ruleset: LibraryRuleset,
  entries: readonly Entry[],
  deleted: readonly string[] = [],
): string {
  const fields = [...fieldsOf(ruleset, 'creature'), ...fieldsOf(ruleset, 'spell')];
  const keys = [...new Set(fields.map(({ key }) => key)), ACTION];
  const cell = (value: Json | undefined): unknown =>
    Array.isArray(value) ? JSON.stringify(value) : value;
  const deletions = deleted.length > 0 ? JSON.stringify(deleted) : '';
  const rows = entries.map(({ kind, values, spells }, index) => [
    `${ruleset.id}/${kind}`,
    ...keys.map((key) => cell(values[key])),
    index === 0 ? deletions : '',
    spells.length > 0 ? JSON.stringify(spells) : '',
  ]);
  const isAllDeleted = rows.length === 0 && deletions !== '';
  const data = isAllDeleted ? [[ruleset.id, ...keys.map(() => ''), deletions, '']] : rows;
  // Without the byte order mark, Excel takes the file for another encoding.
  return `\ufeff${Papa.unparse({ fields: [MARK, ...keys, DELETED, SPELLS], data }, { escapeFormulae: FORMULA })}\r\n`;
}

/** Finds the game that an export is for, and refuses one that it cannot be imported into. */
export type GameFor = (rulesetId: string) => LibraryRuleset;

export function isLibraryJson(json: unknown): boolean {
  return fileSchema.pick({ format: true }).safeParse(json).success;
}

function sorted(
  candidates: [where: string, entry: unknown][],
  deleted: string[],
  isFormer: boolean,
): Exported {
  const parsed = candidates.map(([where, entry]) => ({
    where,
    entry: entrySchema.safeParse(entry).data,
  }));
  const entries = parsed.flatMap(({ entry }) => entry ?? []);
  return {
    entries,
    deleted,
    isFormer,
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
    refuse('invalid', `It has over ${grouped(MAX_RECORDS)} entries.`);
  gameFor(file.ruleset);
  return sorted(
    file.entries.map((entry, index) => [`Entry ${index + 1}`, entry]),
    file.deleted,
    file.revision < REVISION,
  );
}

export function isLibraryCsv({ cells }: Header): boolean {
  return cells.some((cell) => headerKey(cell) === MARK);
}

/** What cannot be read is passed on as it is, for validation to name. */
function valueIn(field: Field | null, cell: string): unknown {
  if (field && field.kind !== 'list') return fieldValueIn(field, cell) ?? cell;
  const result = resultOf(() => parseJson(cell));
  return result.ok ? result.value : cell;
}

export function readLibraryCsv(text: string, header: Header, gameFor: GameFor): Exported {
  const indexes = new Map(header.cells.map((cell, index) => [headerKey(cell), index]));
  const candidates: [where: string, entry: unknown][] = [];
  const deleted = new Set<string>();
  for (const { number, cells } of rowsUnder(text, header)) {
    const under = (key: string): string =>
      (cells[indexes.get(headerKey(key)) ?? -1] ?? '').trim().replace(/^'(?=[=+\-@'])/, '');
    const [rulesetId = '', kind] = under(MARK).toLowerCase().split('/');
    const keys = keysSchema.safeParse(valueIn(null, under(DELETED) || '[]')).data;
    if (!keys) candidates.push([`The list of deletions in row ${number}`, null]);
    keys?.forEach((key) => deleted.add(key));

    if (kind === 'creature' || kind === 'spell') {
      const given = fieldsOf(gameFor(rulesetId), kind).filter(({ key }) => under(key) !== '');
      const values = Object.fromEntries(
        given.map((field) => [field.key, valueIn(field, under(field.key))]),
      );
      const spells = valueIn(null, under(SPELLS) || '[]');
      const own = under(ACTION) !== '' && { [ACTION]: valueIn(null, under(ACTION)) };
      candidates.push([`Row ${number}`, { kind, values: { ...values, ...own }, spells }]);
    } else if (kind === undefined && keys?.length) gameFor(rulesetId);
    else candidates.push([`Row ${number}`, null]);
  }
  return sorted(candidates, [...deleted], !indexes.has('melee'));
}
