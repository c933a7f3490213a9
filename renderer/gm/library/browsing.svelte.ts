import fuzzysort from 'fuzzysort';
import type { EntryRow } from '../../../shared/contract/library';
import { session } from '../state/session.svelte';

/** Where the GM is in the library. It outlasts a look at another screen. */
class Browsing {
  kind = $state<EntryRow['kind']>('creature');
  search = $state('');
  /** The choice under each filter, or "". */
  choices = $state<string[]>([]);
  /** Narrows the list to what the last import brought. */
  imported = $state.raw<ReadonlySet<string> | null>(null);
  private chosenKey = $state('');

  /** A search, or a kind that the import had none of, is about the whole library. */
  readonly narrowedTo = $derived(
    !this.search &&
      session.library?.rows.some(({ key, kind }) => kind === this.kind && this.imported?.has(key))
      ? this.imported
      : null,
  );

  private readonly filtered = $derived(
    (session.library?.rows ?? []).filter(
      ({ key, kind, traits }) =>
        kind === this.kind &&
        this.narrowedTo?.has(key) !== false &&
        this.choices.every((choice, index) => !choice || traits[index]?.includes(choice)),
    ),
  );

  private readonly searchable = $derived(fuzzysort.snapshot(this.filtered, { key: 'name' }));

  readonly rows: EntryRow[] = $derived.by(() => {
    // Read first, so that the names are prepared before the first key and not on it.
    const { searchable } = this;
    if (this.search.trim() === '') return this.filtered;
    return fuzzysort.go(this.search, searchable, { limit: 0, threshold: 0 }).map(({ obj }) => obj);
  });

  readonly selected: EntryRow | undefined = $derived(
    this.rows.find(({ key }) => key === this.chosenKey) ?? this.rows[0],
  );

  select(key: string): void {
    this.chosenKey = key;
  }

  showAll(kind: EntryRow['kind']): void {
    [this.kind, this.search, this.choices, this.imported] = [kind, '', [], null];
  }

  /** Selects an entry, lifting the search and the filters if they hide it. */
  reveal(key: string): void {
    const row = session.library?.rows.find((other) => other.key === key);
    if (row && !this.rows.includes(row)) this.showAll(row.kind);
    this.select(key);
  }
}

export const browsing = new Browsing();
