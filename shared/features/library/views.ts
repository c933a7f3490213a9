import { z } from 'zod';
import type { Option } from '../../kernel/forms/field';
import { entrySchema, type Entry } from '../../kernel/model/entry';
import type { HistoryView } from '../../kernel/model/history';
import type { BookLine } from './catalogue';

export interface EntryRow {
  key: string;
  kind: Entry['kind'];
  name: string;
  detail: string;
  /** Its values under each of its kind's filters, in their order. */
  traits: string[][];
}

export interface FilterView {
  label: string;
  choices: string[];
}

export interface LibraryView extends HistoryView {
  /** In order of name. */
  rows: EntryRow[];
  filters: Record<Entry['kind'], FilterView[]>;
  /** Why the GM's own entries cannot be read. */
  problem: string | null;
}

/** The library's spells, for one sheet to choose from. */
export interface SpellListView {
  rows: EntryRow[];
  filters: FilterView[];
  /** The keys of those that the sheet has. */
  known: string[];
}

/** By name. The skipped were on the sheet already. */
export interface GivenSpells {
  added: string[];
  skipped: string[];
}

/** One entry, laid out as a book would. */
export interface PageView {
  key: string;
  entry: Entry;
  subtitle: string;
  lines: BookLine[];
  /** `index` is the spell's place in the entry. */
  spells: { index: number; name: string; level: number; summary: string }[];
  /** Prose, and the text that it was imported from. */
  passages: string[];
}

/** The GM's say on how a table is read. */
const tableMappingSchema = z.object({
  kind: entrySchema.shape.kind.optional(),
  /** The first row is data like the rest. */
  headless: z.boolean().optional(),
  /** For each column, the id of what it holds, or "" to leave it out. */
  columns: z.array(z.string()).optional(),
});
export type TableMapping = z.infer<typeof tableMappingSchema>;

export const mappingSchema = z.object({
  /** In the order of the preview's tables. */
  tables: z.array(tableMappingSchema).optional(),
  /** A creature that the library has keeps what its row does not give. */
  merges: z.boolean().optional(),
});
export type Mapping = z.infer<typeof mappingSchema>;

export const importChoicesSchema = z.object({ replaces: z.boolean(), deletes: z.boolean() });
export type ImportChoices = z.infer<typeof importChoicesSchema>;

export interface TableView {
  /** Its name in a spreadsheet. */
  sheet: string | null;
  /** Null until the GM says, where the headers do not. */
  kind: Entry['kind'] | null;
  headless: boolean;
  columns: { header: string; example: string; holds: string }[];
  choices: Option[];
}

export interface PreviewRow extends Omit<EntryRow, 'traits'> {
  /** A renewed creature is not in the file, but takes up spells that are. */
  standing: 'new' | 'replaces' | 'same' | 'renewed' | 'deleted';
  /** The spell, or each of the creature's spells, as it will be cast. */
  casts: string[];
  /** A creature's attacks, defences and abilities. */
  fights: string[];
}

export interface ImportPreview {
  format: string;
  rows: PreviewRow[];
  warnings: string[];
  tables: TableView[];
  /** Why nothing can be imported. */
  problem: string | null;
}

export type ImportNews =
  | { type: 'progress'; share: number }
  | { type: 'preview'; preview: ImportPreview }
  | { type: 'crashed' };
