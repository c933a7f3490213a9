import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { checkedEntry, isSame, startersOf } from '../../shared/features/library/check';
import { libraryIndex } from '../../shared/features/library/rows';
import type { LibraryView } from '../../shared/features/library/views';
import { MAX_NAME } from '../../shared/kernel/forms/form';
import { type Entry, entryKey, keyOf, nameOf } from '../../shared/kernel/model/entry';
import type { Change } from '../../shared/kernel/model/state';
import { once } from '../../shared/kernel/once';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import { Connection } from '../storage/connection';
import type { Shelved } from '../storage/documents';
import { DAMAGED, FOREIGN, guarded } from '../storage/failures';
import { LIBRARY_FORMAT } from '../storage/format';
import { type Image, Journal, NO_HISTORY } from '../storage/journal';
import type { Services } from '../storage/safekeeping/backup-routine';
import { Safekeeping } from '../storage/safekeeping/safekeeping';

/**
 * One game's creatures and spells. The file holds only what the GM has changed, laid over the
 * starters, so that a later version's starters reach every library.
 */
export class Library {
  /** Null until the GM has changed something, and if the file cannot be read. */
  private connection: Connection | null = null;
  safekeeping: Safekeeping | undefined;
  /** Why the GM's own entries cannot be read. */
  readonly problem: string | null = null;
  /** They are made when they are first wanted, which keeps them out of the launch. */
  private readonly starters = once(() => startersOf(this.ruleset));
  private readonly own = new Map<string, Shelved>();

  /** A file that cannot be read leaves the starters usable, and is not written to. */
  constructor(
    readonly ruleset: LibraryRuleset,
    private readonly path: string,
    private readonly services?: Services,
  ) {
    const result = resultOf(() => existsSync(path) && this.open());
    if (result.ok) return;
    this.close();
    const { message } = result.refusal;
    const cause = [DAMAGED, FOREIGN].includes(message)
      ? 'It is damaged. Restore a backup from the Campaign menu.'
      : message;
    this.problem = `Your own entries, in ${path}, did not open. ${cause}`;
  }

  get entries(): Map<string, Entry> {
    const layered = new Map<string, Shelved>([...this.starters(), ...this.own]);
    return new Map([...layered].filter((pair): pair is [string, Entry] => pair[1] !== false));
  }

  /** The keys of the starters that the GM has deleted or renamed. */
  get deleted(): string[] {
    return [...this.starters().keys()].filter((key) => !this.find(key));
  }

  get(key: string): Entry {
    return this.find(key) ?? refuse('missing', 'That is no longer in the library.');
  }

  view(): LibraryView {
    const labels = this.connection ? this.journal.position() : NO_HISTORY;
    return {
      ...libraryIndex(this.ruleset, this.entries.values()),
      ...labels,
      problem: this.problem,
    };
  }

  /** Adds an entry, or puts it in the place of the one at `oldKey`. Returns its key. */
  save(typed: Entry, oldKey?: string): string {
    const entry = checkedEntry(this.ruleset, typed);
    const key = entryKey(entry);
    if (key !== oldKey && this.find(key)) {
      refuse('invalid', `The library has a ${entry.kind} of that name already.`, 'name');
    }
    if (isSame(this.ruleset, entry, this.find(key))) return key;
    const moved = oldKey && oldKey !== key ? [[oldKey, null] as const] : [];
    this.commit(`${oldKey ? 'Edit' : 'Add'} ${nameOf(entry)}`, [...moved, [key, entry]]);
    return key;
  }

  /** Adds an entry under its own name if that is free, else as "Goblin (2)". */
  saveCopy(entry: Entry): string {
    const stem = nameOf(entry)
      .replace(/ \(\d+\)$/, '')
      .slice(0, MAX_NAME - 8);
    let name = nameOf(entry);
    for (let copy = 2; this.find(keyOf(entry.kind, name)); copy += 1) name = `${stem} (${copy})`;
    return this.save({ ...entry, values: { ...entry.values, name } });
  }

  remove(key: string): void {
    this.commit(`Delete ${nameOf(this.get(key))}`, [[key, null]]);
  }

  /** One step, however many entries. They have been checked already. */
  import(label: string, entries: readonly Entry[], deletions: readonly string[] = []): void {
    this.commit(label, [
      ...entries.map((entry) => [entryKey(entry), entry] as const),
      ...deletions.map((key) => [key, null] as const),
    ]);
  }

  /** Gives the label of the step. */
  travel(image: Image): string {
    const { label, changes } = this.journal.travel(image);
    this.apply(changes, image);
    return label;
  }

  close(): void {
    this.safekeeping?.close();
    this.safekeeping = undefined;
    this.connection?.close();
    this.connection = null;
  }

  private find(key: string): Entry | undefined {
    return (this.own.get(key) ?? this.starters().get(key)) || undefined;
  }

  /** The file is made with the first change. */
  private get journal(): Journal<'entry'> {
    if (this.problem) refuse('storage', this.problem);
    return new Journal(this.connection ?? this.open(), () => this.ruleset);
  }

  private open(): Connection {
    const { path, services } = this;
    guarded(() => mkdirSync(dirname(path), { recursive: true }));
    const connection = Connection.open(path, LIBRARY_FORMAT, {
      // An empty file is a first save that was cut short, unless there has been a backup of it.
      mayCreate: !existsSync(path) || !services?.backups.of(path).length,
      beforeMigration: () => services?.backups.setAside(path, 'before-migration'),
    });
    this.connection = connection;
    this.apply(this.journal.documents(), 'after');
    this.safekeeping = services && Safekeeping.begin(connection, services, null);
    return connection;
  }

  private commit(label: string, edits: readonly (readonly [string, Entry | null])[]): void {
    const changes = edits.map(([id, entry]): Change<'entry'> => {
      const after = entry ?? (this.starters().has(id) ? false : null);
      return { kind: 'entry', id, before: this.own.get(id) ?? null, after };
    });

    this.journal.commit(label, changes);
    this.apply(changes, 'after');
  }

  private apply(changes: readonly Change<'entry'>[], image: Image): void {
    for (const { id, [image]: body } of changes) {
      if (body === null) this.own.delete(id);
      else this.own.set(id, body as Shelved);
    }
  }
}
