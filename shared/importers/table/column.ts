import type {
  CombatLines,
  CreatureRecord,
  SpellBlock,
  SpellRecord,
} from '../../features/records/records';
import type { Values } from '../../kernel/forms/field';
import { comparable } from '../../kernel/text';
import { asideIn, wholeIn } from './cells';

/** What one row says: the facts that any file can give, and values of the game's own form. */
export interface Said extends Partial<Omit<CreatureRecord, 'combat'> & SpellRecord> {
  /** Pieces of the lines that a fight is run from. Several columns can go to one line. */
  lines?: [line: keyof CombatLines, text: string][];
  casting?: Partial<SpellBlock>;
  /** From a column of its own, beside the class. */
  classLevel?: number;
  /** From columns of their own, beside the weapon. */
  toHit?: string;
  weaponName?: string;
  weaponDamage?: string;
  values?: Values;
}

/** What one cell says, with the words in it that were not understood, and how it was taken. */
export type SaidByCell = Said & { rest?: string; note?: string };

/** Something that a column can hold. */
export interface Column {
  id: string;
  label: string;
  /** The headers that it goes by, best first, as `headerKey` writes them. */
  headers: string[];
  read(cell: string): SaidByCell | undefined;
  /** Form values for a cell that is not understood, so that the library's do not stand in for it. */
  otherwise?: Values;
}

export const NAME = 'name';

export function headerKey(header: string): string {
  return header
    .slice(0, 100)
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

export function headerKeys(headers: string): string[] {
  return headers.split(', ').map(headerKey).filter(Boolean);
}

export function column(id: string, label: string, others: string, read: Column['read']): Column {
  return { id, label, headers: [headerKey(label), ...headerKeys(others)], read };
}

export function words(id: keyof Said, label: string, others = ''): Column {
  return column(id, label, others, (cell) => ({ [id]: cell }));
}

export function number(
  id: string,
  label: string,
  others = '',
  toFields = (value: number): Said => ({ [id]: value }),
): Column {
  return column(id, label, others, (cell) => {
    const value = wholeIn(cell);
    return value === undefined ? undefined : { ...toFields(value), rest: asideIn(cell) };
  });
}

/** For each header, the id of what it holds, or "". Nothing is held twice. */
export function place(columns: readonly Column[], headers: readonly string[]): string[] {
  const keys = headers.map(headerKey);
  const placed = keys.map(() => '');
  for (const { id, headers: known } of columns) {
    const index = known.map((key) => keys.indexOf(key)).find((at) => placed[at] === '');
    if (index !== undefined) placed[index] = id;
  }
  return placed;
}

/** `lead` is the label that a stat block prints before such a cell. */
export function combatLine(line: keyof CombatLines, label: string, others = '', lead = ''): Column {
  const id = lead ? `${line}/${headerKey(label)}` : headerKey(label);
  return column(id, label, others, (cell) => ({
    lines: [[line, comparable(cell).startsWith(lead.toLowerCase()) ? cell : lead + cell]],
  }));
}
