import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Mapping, TableView } from '../contract/library';
import type { Ruleset } from '../engine/world';
import type { Entry } from '../library/entry';
import { refuse } from '../refusal';
import { readHeroLab } from './hero-lab';
import { isImprovedInitiative, readImprovedInitiative } from './improved-initiative';
import { parseJson } from './json';
import {
  isLibraryCsv,
  isLibraryJson,
  readLibraryCsv,
  readLibraryJson,
  type GameFor,
} from './library-files';
import { refuseOversized } from './limits';
import { isPsrd, readPsrd } from './psrd';
import type { Progress, Records } from './records';
import { readStatBlocks } from './statblock';
import { readTable, tableHeader } from './table';

export interface Source {
  /** The file's name, or words for pasted text. */
  name: string;
  bytes: Uint8Array;
}

/** What a file holds, before the library has a say. */
export interface Contents extends Records {
  format: string;
  /** From the library's own export. */
  entries: Entry[];
  table: TableView | null;
}

interface ReadOptions {
  ruleset: Ruleset;
  gameFor: GameFor;
  mapping: Mapping;
  progress: Progress;
}

const FORMATS =
  'Pathfinder stat blocks, CSV and TSV tables, Hero Lab portfolios, Improved Initiative backups, PSRD JSON and its own exports';
export const NOTHING_FOUND = `No creature or spell was found in it. Spellclock reads ${FORMATS}.`;

function contents(format: string, found: Partial<Contents>): Contents {
  return { format, creatures: [], spells: [], entries: [], warnings: [], table: null, ...found };
}

function readJson(json: unknown, { gameFor, progress }: ReadOptions): Contents {
  if (isLibraryJson(json)) return contents('Spellclock library', readLibraryJson(json, gameFor));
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

function readText(
  name: string,
  text: string,
  { ruleset, gameFor, mapping, progress }: ReadOptions,
): Contents {
  const header = tableHeader(text, ruleset) ?? refuse('invalid', 'It is empty.');
  if (isLibraryCsv(header))
    return contents('Spellclock library', readLibraryCsv(text, header, gameFor));
  const asTable = (): Contents => contents('Table', readTable(text, header, ruleset, mapping));
  if (header.known > 2) return asTable();

  const blocks = readStatBlocks(withoutMarkdown(text), progress);
  if (blocks.creatures.length > 0) return contents('Stat blocks', blocks);
  const looksTabular =
    header.known * 2 >= header.cells.length ||
    /\.[ct]sv$/i.test(name) ||
    (header.separator === '\t' && header.cells.length > 1);
  return looksTabular ? asTable() : contents('Text', blocks);
}

/** The format is told from what a file holds, since a paste has no name to go by. */
export function readContents({ name, bytes }: Source, options: ReadOptions): Contents {
  refuseOversized(bytes.length);
  const isZip = [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
  if (isZip && /\.(xlsx|ods)$/i.test(name))
    refuse('invalid', 'It is a spreadsheet. Save it as CSV, or copy its cells and paste them.');
  if (isZip) return contents('Hero Lab portfolio', readHeroLab(bytes));

  const text = legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');
  if (text.startsWith('%PDF'))
    refuse('invalid', 'It is a PDF. Copy the stat block from it, and paste that.');
  if (text.includes('\0'))
    refuse('invalid', `It holds bytes that are not text. Spellclock reads ${FORMATS}.`);
  const isJson = /^\s*(\{|\[\s*[[\]{"])/.test(text.slice(0, 1000));
  const found = isJson ? readJson(parseJson(text), options) : readText(name, text, options);
  if (text.includes('\ufffd'))
    found.warnings.unshift('Some letters show as \ufffd. Save the file as UTF-8 to keep them.');
  return found;
}
