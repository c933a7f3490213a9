import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { LibraryRuleset } from '../../features/library/catalogue';
import type { Mapping, TableView } from '../../features/library/views';
import type { Progress, Records } from '../../features/records/records';
import type { Entry } from '../../kernel/model/entry';
import { awaitedResultOf, refuse, type Result } from '../../kernel/refusal';
import { isZip } from '../common/archive';
import { parseJson } from '../common/json';
import { refuseOversized } from '../common/limits';
import { isHeroLabXml, readHeroLab, readHeroLabXml } from '../hero-lab';
import { isImprovedInitiative, readImprovedInitiative } from '../improved-initiative';
import {
  type Exported,
  type GameFor,
  isLibraryCsv,
  isLibraryJson,
  readLibraryCsv,
  readLibraryJson,
} from '../library-files';
import { isPsrd, readPsrd } from '../psrd';
import { hasSpellPage, readSpellPages } from '../spell-page';
import { readStatBlocks } from '../statblock';
import { readTable, tableHeader, tableProblem } from '../table';
import { sheetsIn } from '../workbook';
import type { Sheet } from '../workbook/sheets';
import { withFightInStatBlock } from './former-creatures';

export interface Source {
  /** The file's name, or words for pasted text. */
  name: string;
  bytes: Uint8Array;
}

/** A source with its sheets, if it is a spreadsheet. */
export interface Opened extends Source {
  sheets: Sheet[] | null;
}

/** What a file holds, before the library has a say. */
export interface Contents extends Records {
  format: string;
  /** From the library's own export. */
  entries: Entry[];
  /** The keys of the starters that such an export says were deleted. */
  deleted: string[];
  tables: TableView[];
}

interface ReadOptions {
  ruleset: LibraryRuleset;
  gameFor: GameFor;
  mapping: Mapping;
  progress: Progress;
}

const FORMATS =
  'Pathfinder stat blocks and spells, spreadsheets (.xlsx, .ods, CSV and TSV), Hero Lab portfolios, Improved Initiative backups, PSRD JSON and its own exports';
export const NOTHING_FOUND = `No creature or spell was found in it. Spellclock reads ${FORMATS}.`;

function contents(format: string, found: Partial<Contents>): Contents {
  const nothing = { creatures: [], spells: [], entries: [], deleted: [], warnings: [], tables: [] };
  return { format, ...nothing, ...found };
}

/** `read` finds the export's game through the function that it is given. */
function exported(
  { gameFor }: ReadOptions,
  read: (gameFor: GameFor) => Exported,
): Omit<Exported, 'isFormer'> {
  let game: LibraryRuleset | undefined;
  const { isFormer, entries, ...rest } = read((id) => (game = gameFor(id)));
  return {
    ...rest,
    entries: entries.map((entry) => (isFormer && game ? withFightInStatBlock(game, entry) : entry)),
  };
}

function readJson(json: unknown, options: ReadOptions): Contents {
  const { progress } = options;
  if (isLibraryJson(json))
    return contents(
      'Spellclock library',
      exported(options, (gameFor) => readLibraryJson(json, gameFor)),
    );
  if (isImprovedInitiative(json))
    return contents('Improved Initiative backup', readImprovedInitiative(json, progress));
  return isPsrd(json)
    ? contents('PSRD JSON', readPsrd(json, progress))
    : refuse('invalid', NOTHING_FOUND);
}

function withoutMarkdown(text: string): string {
  return text.includes('**')
    ? text.replace(/\*\*(?=\p{L})([^*\n]{1,200})\*\*/gu, '$1').replace(/^#+ /gm, '')
    : text;
}

function readText(name: string, text: string, options: ReadOptions): Contents {
  const { ruleset, mapping, progress } = options;
  if (isHeroLabXml(text)) return contents('Hero Lab XML', readHeroLabXml(text));
  const header = tableHeader(text, ruleset) ?? refuse('invalid', 'It is empty.');
  if (isLibraryCsv(header))
    return contents(
      'Spellclock library',
      exported(options, (gameFor) => readLibraryCsv(text, header, gameFor)),
    );
  const asTable = (): Contents => {
    const { table, ...records } = readTable(text, header, ruleset, mapping.tables?.[0]);
    return contents('Table', { ...records, tables: [table] });
  };
  const prose = withoutMarkdown(text);
  if (header.known > 2 && !hasSpellPage(prose)) return asTable();

  const blocks = readStatBlocks(prose, progress);
  if (blocks.creatures.length > 0) return contents('Stat blocks', blocks);
  if (hasSpellPage(prose)) return contents('Printed spells', readSpellPages(prose));
  const looksTabular =
    // A lone word further down, such as EFFECT, is a heading in prose.
    (header.known * 2 >= header.cells.length && (header.cells.length > 1 || header.index === 0)) ||
    /\.[ct]sv$/i.test(name) ||
    (header.separator === '\t' && header.cells.length > 1);
  return looksTabular ? asTable() : contents('Text', blocks);
}

/** Each sheet is a table. One that gives nothing, such as a page of notes, is named. */
function readSheets(sheets: readonly Sheet[], options: ReadOptions): Contents {
  const { ruleset, mapping } = options;
  const all = contents('Spreadsheet', {});
  for (const { name, text } of sheets) {
    const note = (warning: string): number => all.warnings.push(`Sheet “${name}”: ${warning}`);
    const header = tableHeader(text, ruleset, ',');
    if (!header) {
      note('it has no header near its top, and is left out.');
    } else if (isLibraryCsv(header)) {
      const { entries, deleted, warnings } = exported(options, (gameFor) =>
        readLibraryCsv(text, header, gameFor),
      );
      all.entries.push(...entries);
      all.deleted = all.deleted.concat(deleted);
      warnings.forEach(note);
    } else {
      const chosen = mapping.tables?.[all.tables.length];
      const { table, creatures, spells, warnings } = readTable(text, header, ruleset, chosen);
      all.tables.push({ ...table, sheet: name });
      all.creatures.push(...creatures);
      all.spells.push(...spells);
      if (creatures.length + spells.length > 0) warnings.forEach(note);
      else note(`it is left out. ${tableProblem(table)}`);
    }
  }
  return all;
}

/** The one part of reading that has to be waited for. */
export function opened(source: Source): Promise<Result<Opened>> {
  return awaitedResultOf(async () => ({ ...source, sheets: await sheetsIn(source.bytes) }));
}

/** The format is told from what a file holds, since a paste has no name to go by. */
export function readContents({ name, bytes, sheets }: Opened, options: ReadOptions): Contents {
  refuseOversized(bytes.length);
  if (sheets) return readSheets(sheets, options);
  if (isZip(bytes)) return contents('Hero Lab portfolio', readHeroLab(bytes));

  const text = legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');
  if (text.startsWith('%PDF'))
    refuse('invalid', 'It is a PDF. Copy the stat block from it, and paste that.');
  if (text.includes('\0') && /\.xlsx?$/i.test(name))
    refuse('invalid', 'It is an old Excel file, or has a password. Save it as .xlsx, without one.');
  if (text.includes('\0'))
    refuse('invalid', `It holds bytes that are not text. Spellclock reads ${FORMATS}.`);
  const isJson = /^\s*(\{|\[\s*[[\]{"])/.test(text.slice(0, 1000));
  const found = isJson ? readJson(parseJson(text), options) : readText(name, text, options);
  if (text.includes('\ufffd'))
    found.warnings.unshift('Some letters show as \ufffd. Save the file as UTF-8 to keep them.');
  return found;
}
