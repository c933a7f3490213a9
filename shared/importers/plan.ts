import type { ImportPreview } from '../contract/library';
import type { Ruleset } from '../engine/world';
import { MAX_NAME } from '../forms/form';
import { spellFinder, spellKey, type FindSpell } from '../library/catalogue';
import { isSame } from '../library/check';
import { creatureEntry, entryKey, nameOf, type Entry } from '../library/entry';
import { counted, listed, signed } from '../text';
import { commonSheetForm } from '../tracker/sheets';
import { entryRows } from '../views/library';
import { creatureFrom, salvaged, spellFrom, type Warn } from './entries';
import { NOTHING_FOUND, type Contents } from './formats';
import { clipped } from './prose';
import type { CreatureRecord, Progress } from './records';
import { NAME } from './table/columns';

/** What an import would put in the library. Nothing has been changed yet. */
export interface Plan {
  /** Those that the library lacks, or has otherwise. */
  entries: Entry[];
  preview: ImportPreview;
}

const MISSING_NAMED = 6;

export function completed(
  ruleset: Ruleset,
  record: CreatureRecord,
  findSpell: FindSpell,
): CreatureRecord {
  return ruleset.catalogue.pathfinder?.complete(record, findSpell) ?? record;
}

function problemWith({ creatures, spells, entries, table, warnings }: Contents): string | null {
  if (creatures.length + spells.length + entries.length > 0) return null;
  if (!table) return [NOTHING_FOUND, ...warnings.slice(0, 1)].join(' ');
  if (table.columns.some(({ holds }) => holds === NAME))
    return `No row under its header names a ${table.kind}.`;
  const headers = table.columns.slice(0, MISSING_NAMED).map(({ header }) => `“${header}”`);
  return `None of its columns is known to hold the names. Its headers begin ${listed(headers)}.`;
}

/** Collects valid entries under names of their own. */
class Basket {
  readonly entries = new Map<string, Entry>();
  private readonly copies = new Map<string, number>();

  constructor(
    private readonly ruleset: Ruleset,
    readonly warnings: string[],
  ) {}

  add(name: string, make: (warn: Warn) => Entry): void {
    const warn: Warn = (problem) =>
      this.warnings.push(`${clipped(name, MAX_NAME) || 'An entry'}: ${problem}`);
    const entry = salvaged(this.ruleset, make(warn), warn);
    if (!entry) return;
    const key = entryKey(entry);
    if (isSame(this.ruleset, entry, this.entries.get(key))) return;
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
    this.entries.set(entryKey(unique), unique);
  }
}

function lackingNote(records: readonly CreatureRecord[], findSpell: FindSpell): string[] {
  const names = records.flatMap(({ blocks }) =>
    blocks.flatMap(({ spells }) => spells.map(({ name }) => spellKey(name))),
  );
  const lacking = [...new Set(names)].filter((name) => !findSpell(name));
  const rest = lacking.length > MISSING_NAMED ? [`${lacking.length - MISSING_NAMED} more`] : [];
  if (lacking.length === 0) return [];
  return [
    `The library lacks ${counted(lacking.length, 'spell')}, which can be cast but will not apply anything: ${listed([...lacking.slice(0, MISSING_NAMED), ...rest])}.`,
  ];
}

/** Enough of a creature's numbers to see that it was read right. */
function figuresOf({ catalogue, sheetForm }: Ruleset, entry: Entry | undefined): string[] {
  if (entry?.kind !== 'creature') return [];
  const defense = sheetForm.fields.find(({ key }) => key === catalogue.defenseKey);
  const { maxHp, initiativeBonus } = commonSheetForm.read(entry.values);
  return [
    `${maxHp} hp`,
    `${defense?.label} ${String(entry.values[catalogue.defenseKey] ?? defense?.initial)}`,
    `initiative ${signed(initiativeBonus)}`,
    entry.spells.length > 0 ? counted(entry.spells.length, 'spell') : '',
  ];
}

export function planImport(
  ruleset: Ruleset,
  library: ReadonlyMap<string, Entry>,
  contents: Contents,
  progress: Progress,
): Plan {
  const basket = new Basket(ruleset, [...contents.warnings]);
  const total = contents.entries.length + contents.spells.length + contents.creatures.length;
  let done = 0;
  const add: Basket['add'] = (name, make) => {
    basket.add(name, make);
    progress((done += 1), total);
  };

  for (const entry of contents.entries) add(nameOf(entry), () => entry);
  const findOld = spellFinder(library.values());
  for (const record of contents.spells) {
    add(record.name, (warn) => spellFrom(ruleset, record, findOld(record.name) ?? {}, warn));
  }
  const findSpell = spellFinder([...library.values(), ...basket.entries.values()]);
  for (const record of contents.creatures) {
    add(record.name, (warn) => {
      const entry = creatureFrom(ruleset, completed(ruleset, record, findSpell), findSpell, warn);
      // A stat block is the whole creature, and a table only the columns that it has.
      const old = contents.table && library.get(entryKey(entry));
      return old
        ? creatureEntry(
            { ...old.values, ...entry.values },
            entry.spells.length > 0 ? entry.spells : old.spells,
          )
        : entry;
    });
  }

  const isForeign =
    !ruleset.catalogue.pathfinder && !contents.table && contents.creatures.length > 0;
  const entries = [...basket.entries.values()];
  const changed = entries.filter((entry) => !isSame(ruleset, entry, library.get(entryKey(entry))));
  const changedKeys = new Set(changed.map(entryKey));
  const rows = entryRows(ruleset, entries).map(({ key, kind, name, detail: traits }) => {
    const detail = [traits, ...figuresOf(ruleset, basket.entries.get(key))]
      .filter(Boolean)
      .join(' · ');
    const standing = !library.has(key) ? 'new' : changedKeys.has(key) ? 'replaces' : 'same';
    return { key, kind, name, detail, standing } as const;
  });
  const warnings = [
    ...(isForeign
      ? [`These numbers were written for another game than ${ruleset.name}. Look them over.`]
      : []),
    ...lackingNote(contents.creatures, findSpell),
    ...basket.warnings,
  ];
  const problem =
    problemWith(contents) ?? (rows.length === 0 ? 'Nothing in it can be imported.' : null);
  return {
    entries: changed,
    preview: { format: contents.format, rows, warnings, table: contents.table, problem },
  };
}

export function failedPlan(problem: string): Plan {
  return { entries: [], preview: { format: '', rows: [], warnings: [], table: null, problem } };
}
