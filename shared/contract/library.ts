import { z } from 'zod';
import type { Option } from '../forms/field';
import type { BookLine } from '../library/catalogue';
import { entrySchema, type Entry } from '../library/entry';
import type { HistoryView } from './views';

export interface EntryRow {
  key: string;
  kind: Entry['kind'];
  name: string;
  detail: string;
  /** Its values under each of its kind's filters, in their order. */
  traits: string[][];
}

export interface LibraryView extends HistoryView {
  /** In order of name. */
  rows: EntryRow[];
  filters: Record<Entry['kind'], { label: string; choices: string[] }[]>;
  /** Why the GM's own entries cannot be read. */
  problem: string | null;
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
export const mappingSchema = z.object({
  kind: entrySchema.shape.kind.optional(),
  /** The first row is data like the rest. */
  headless: z.boolean().optional(),
  /** For each column, the id of what it holds, or "" to leave it out. */
  columns: z.array(z.string()).optional(),
});
export type Mapping = z.infer<typeof mappingSchema>;

export interface TableView {
  kind: Entry['kind'];
  headless: boolean;
  columns: { header: string; example: string; holds: string }[];
  choices: Option[];
}

export interface ImportPreview {
  format: string;
  rows: (Omit<EntryRow, 'traits'> & { standing: 'new' | 'replaces' | 'same' })[];
  warnings: string[];
  table: TableView | null;
  /** Why nothing can be imported. */
  problem: string | null;
}

export type ImportNews =
  | { type: 'progress'; share: number }
  | { type: 'preview'; preview: ImportPreview }
  | { type: 'crashed' };
