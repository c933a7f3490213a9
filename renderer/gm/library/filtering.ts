import { spellingsOf } from '../../../shared/features/library/creature-names';
import type { EntryRow } from '../../../shared/features/library/views';
import { comparable } from '../../../shared/kernel/text';

/** `choices` has the choice under each filter, or "". */
export function passes({ traits }: EntryRow, choices: readonly string[]): boolean {
  return choices.every((choice, index) => !choice || traits[index]?.includes(choice));
}

/** A fuzzy score favours words in their stored order, which would bury "Spider, Giant". */
export function namedFirst<Row extends { name: string }>(typed: string, rows: Row[]): Row[] {
  const wanted = comparable(typed);
  // The cheap test first, as this runs on every row for every key.
  const named = rows.filter(({ name }) => name.includes(',') && spellingsOf(name).includes(wanted));
  const [best] = rows;
  const exact = best && comparable(best.name) === wanted ? [best] : [];
  return named.length === 0 ? rows : [...new Set([...exact, ...named, ...rows])];
}

/** One letter is in most names, and scoring them all would miss a frame. Those that begin with it lead. */
export function byFirstLetter<Row extends { name: string }>(letter: string, rows: Row[]): Row[] {
  const wanted = new RegExp(letter, 'i');
  const leading: Row[] = [];
  const others: Row[] = [];
  for (const row of rows) {
    const at = row.name.search(wanted);
    if (at >= 0) (at === 0 ? leading : others).push(row);
  }
  return leading.concat(others);
}

/** How many of the other kind have what was typed in their names, if none of those found does. */
export function countElsewhere(
  typed: string,
  kind: EntryRow['kind'],
  found: readonly EntryRow[],
  all: readonly EntryRow[],
): number {
  const wanted = typed.trim().toLowerCase();
  // A fuzzy search nearly always finds something, so an empty list is too late a sign.
  const isNamed = ({ name }: EntryRow): boolean => name.toLowerCase().includes(wanted);
  if (wanted === '' || found.some(isNamed)) return 0;
  return all.filter((row) => row.kind !== kind && isNamed(row)).length;
}
