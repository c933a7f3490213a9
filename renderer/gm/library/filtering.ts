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
