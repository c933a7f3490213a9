import fuzzysort from 'fuzzysort';

export interface PickerItem {
  id: string;
  label: string;
  detail?: string | undefined;
  /** Why the rules would not allow it. It can still be picked. */
  warning?: string | null;
  keys?: string | undefined;
  pick: () => unknown;
}

/** Best match first. With nothing typed, everything in its own order. */
export function matching<Item>(
  typed: string,
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item[] {
  if (typed.trim() === '') return [...items];
  return fuzzysort.go(typed, items, { key: textOf, limit: 0, threshold: 0 }).map(({ obj }) => obj);
}
