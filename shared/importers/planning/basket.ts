import { spellFinder, type FindSpell, type LibraryRuleset } from '../../features/library/catalogue';
import { isSame } from '../../features/library/check';
import type { Mapping } from '../../features/library/views';
import { clipped } from '../../features/records/prose';
import type { CreatureRecord, Progress, SpellRecord, Warn } from '../../features/records/records';
import { MAX_NAME } from '../../kernel/forms/form';
import { creatureEntry, entryKey, nameOf, type Entry } from '../../kernel/model/entry';
import { completed, creatureFrom, salvaged, spellFrom } from './entries';
import type { Contents } from './formats';

export type Origin = Entry | CreatureRecord | SpellRecord;

/** What a file comes to in one game: valid entries, under names of their own. */
export class Basket {
  readonly entries = new Map<string, Entry>();
  readonly warnings: string[];
  /** The key of the entry that each record became. */
  readonly keys = new Map<Origin, string>();
  /** Looks in the file first, and then in the library. */
  readonly findSpell: FindSpell;
  private readonly copies = new Map<string, number>();
  private done = 0;

  constructor(
    readonly ruleset: LibraryRuleset,
    readonly library: ReadonlyMap<string, Entry>,
    readonly contents: Contents,
    { merges = false }: Mapping,
    private readonly progress: Progress,
  ) {
    this.warnings = [...contents.warnings];
    for (const entry of contents.entries) this.add(entry, nameOf(entry), () => entry);
    const findOld = spellFinder(library.values());
    for (const record of contents.spells) {
      const known = findOld(record.name) ?? {};
      this.add(record, record.name, (warn) => spellFrom(ruleset, record, known, warn));
    }
    this.findSpell = spellFinder([...library.values(), ...this.entries.values()]);
    for (const record of contents.creatures) {
      this.add(record, record.name, (warn) => {
        const whole = completed(ruleset, record, this.findSpell);
        const entry = creatureFrom(ruleset, whole, this.findSpell, warn);
        return merges ? this.merged(entry, record, warn) : entry;
      });
    }
  }

  private merged(entry: Entry, { hasUnread }: CreatureRecord, warn: Warn): Entry {
    const old = this.library.get(entryKey(entry));
    if (old && hasUnread) warn('a cell was not understood, so nothing of the library’s is kept.');
    if (!old || hasUnread) return entry;
    // Hit dice that gave the old hit points would roll them again.
    const stale = 'maxHp' in entry.values && entry.values.maxHp !== old.values.maxHp;
    return creatureEntry(
      { ...old.values, ...(stale && { hitDice: '' }), ...entry.values },
      entry.spells.length > 0 ? entry.spells : old.spells,
    );
  }

  private add(origin: Origin, name: string, make: (warn: Warn) => Entry): void {
    const warn: Warn = (problem) =>
      this.warnings.push(`${clipped(name, MAX_NAME) || 'An entry'}: ${problem}`);
    const entry = salvaged(this.ruleset, make(warn), warn);
    if (entry) {
      const isRepeat = isSame(this.ruleset, entry, this.entries.get(entryKey(entry)));
      const unique = isRepeat ? entry : this.underFreeName(entry, warn);
      this.entries.set(entryKey(unique), unique);
      this.keys.set(origin, entryKey(unique));
    }
    const { entries, spells, creatures } = this.contents;
    this.progress((this.done += 1), entries.length + spells.length + creatures.length);
  }

  private underFreeName(entry: Entry, warn: Warn): Entry {
    const key = entryKey(entry);
    let unique = entry;
    while (this.entries.has(entryKey(unique))) {
      const copy = (this.copies.get(key) ?? 1) + 1;
      this.copies.set(key, copy);
      unique = {
        ...entry,
        values: { ...entry.values, name: `${clipped(nameOf(entry), MAX_NAME - 8)} (${copy})` },
      };
    }
    if (unique !== entry)
      warn(`the name is there more than once, so this one is ${nameOf(unique)}.`);
    return unique;
  }
}
