import fuzzysort from 'fuzzysort';
import type { EntryRow } from '../../../shared/features/library/views';
import { session } from '../state/session.svelte';
import { byFirstLetter, countElsewhere, namedFirst, passes } from './filtering';

/** Where the GM is in the library. It outlasts a look at another screen. */
class Browsing {
  kind = $state<EntryRow['kind']>('creature');
  search = $state('');
  /** The choice under each filter, or "". */
  choices = $state<string[]>([]);
  /** Narrows the list to what the last import brought. */
  imported = $state.raw<ReadonlySet<string> | null>(null);
  private chosenKey = $state('');

  // Reading a piece of state takes time, so none is read once for each of 10,000 rows.

  /** A search, or a kind that the import had none of, is about the whole library. */
  readonly narrowedTo = $derived.by(() => {
    const { kind, imported } = this;
    if (this.search || !imported) return null;
    const hasAny = session.library?.rows.some((row) => row.kind === kind && imported.has(row.key));
    return hasAny ? imported : null;
  });

  private readonly filtered = $derived.by(() => {
    const [kind, choices] = [this.kind, [...this.choices]];
    return (session.library?.rows ?? []).filter((row) => row.kind === kind && passes(row, choices));
  });

  private readonly searchable = $derived(fuzzysort.snapshot(this.filtered, { key: 'name' }));

  readonly rows: EntryRow[] = $derived.by(() => {
    // Read first, so that the names are prepared before the first key and not on it.
    const { searchable, narrowedTo, filtered } = this;
    if (narrowedTo) return filtered.filter(({ key }) => narrowedTo.has(key));
    const typed = this.search.trim();
    if (typed === '') return filtered;
    if (/^[a-z]$/i.test(typed)) return byFirstLetter(typed, filtered);
    const matches = fuzzysort.go(this.search, searchable, { limit: 0, threshold: 0 });
    return namedFirst(
      this.search,
      matches.map(({ obj }) => obj),
    );
  });

  /** How many the search would find on the other tab, when this one has nothing like it. */
  readonly elsewhere = $derived(
    countElsewhere(this.search, this.kind, this.rows, session.library?.rows ?? []),
  );

  readonly selected: EntryRow | undefined = $derived.by(() => {
    const { rows, chosenKey } = this;
    return (chosenKey ? rows.find(({ key }) => key === chosenKey) : undefined) ?? rows[0];
  });

  select(key: string): void {
    this.chosenKey = key;
  }

  /** The search stays, but each kind has its own filters. */
  turnTo(kind: EntryRow['kind']): void {
    [this.kind, this.choices] = [kind, []];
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
