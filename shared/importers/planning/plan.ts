import { spellKey } from '../../features/library/catalogue';
import { checkedEntry, isSame, startersOf } from '../../features/library/check';
import type { ImportPreview } from '../../features/library/views';
import { firstFew } from '../../features/records/prose';
import { entryKey, nameOf, type Entry } from '../../kernel/model/entry';
import { counted } from '../../kernel/text';
import { tableProblem } from '../table';
import type { Basket } from './basket';
import { NOTHING_FOUND, type Contents } from './formats';
import { previewRows } from './preview-rows';
import { renewedCreatures } from './renewal';

/** What an import would do to the library. Nothing has been changed yet. */
export interface Plan {
  /** Those that the library lacks, or has otherwise. */
  entries: Entry[];
  /** The same, if nothing is to be replaced. */
  additions: Entry[];
  /** The keys of the starters that an export says were deleted. */
  deletions: string[];
  preview: ImportPreview;
}

const MOST_NAMED = 6;

function problemWith({ creatures, spells, entries, tables, warnings }: Contents): string {
  if (creatures.length + spells.length + entries.length > 0)
    return 'Nothing in it can be imported.';
  const table = tables.find(({ kind }) => !kind) ?? tables[0];
  return table ? tableProblem(table) : [NOTHING_FOUND, ...warnings.slice(0, 1)].join(' ');
}

function foreignNote({ ruleset, contents: { tables, creatures } }: Basket): string[] {
  const isForeign = !ruleset.catalogue.pathfinder && tables.length === 0 && creatures.length > 0;
  return isForeign
    ? [`These numbers were written for another game than ${ruleset.name}. Look them over.`]
    : [];
}

function lackingNote({ contents, findSpell }: Basket): string[] {
  const names = contents.creatures.flatMap(({ blocks }) =>
    blocks.flatMap(({ spells }) => spells.map(({ name }) => spellKey(name))),
  );
  const lacking = [...new Set(names)].filter((name) => !findSpell(name));
  if (lacking.length === 0) return [];
  return [
    `The library lacks ${counted(lacking.length, 'spell')}, which will apply nothing until imported: ${firstFew(lacking, MOST_NAMED)}.`,
  ];
}

/** An export can delete starters only, and none that the GM has changed here. */
function deletionsIn({ ruleset, library, contents, entries }: Basket): {
  deleted: Entry[];
  notes: string[];
} {
  const starters = startersOf(ruleset);
  const found = [...new Set(contents.deleted)].flatMap((key) =>
    starters.has(key) && !entries.has(key) ? (library.get(key) ?? []) : [],
  );
  const deleted = found.filter((entry) =>
    isSame(ruleset, checkedEntry(ruleset, entry), starters.get(entryKey(entry))),
  );
  const notes = found
    .filter((entry) => !deleted.includes(entry))
    .map(
      (entry) => `${nameOf(entry)}: the export deletes it, but you have changed it, so it stays.`,
    );
  return { deleted, notes };
}

export function planImport(basket: Basket): Plan {
  const { ruleset, library, contents } = basket;
  const read = [...basket.entries.values()];
  const changed = read.filter((entry) => !isSame(ruleset, entry, library.get(entryKey(entry))));
  const added = changed.filter((entry) => !library.has(entryKey(entry)));
  const renewedBy = (incoming: Entry[]): Entry[] =>
    renewedCreatures(ruleset, library, incoming).filter(
      (entry) => !basket.entries.has(entryKey(entry)),
    );
  const renewed = renewedBy(changed);
  const { deleted, notes } = deletionsIn(basket);

  const changedKeys = new Set(changed.map(entryKey));
  // An export lists every starter, and what it deletes must not be lost among them.
  const rows = [
    ...previewRows(ruleset, deleted, () => 'deleted'),
    ...previewRows(ruleset, read, (key) =>
      !library.has(key) ? 'new' : changedKeys.has(key) ? 'replaces' : 'same',
    ),
    ...previewRows(ruleset, renewed, () => 'renewed'),
  ];
  return {
    entries: [...changed, ...renewed],
    additions: [...added, ...renewedBy(added)],
    deletions: deleted.map(entryKey),
    preview: {
      format: contents.format,
      rows,
      warnings: [...foreignNote(basket), ...lackingNote(basket), ...notes, ...basket.warnings],
      tables: contents.tables,
      problem: rows.length === 0 ? problemWith(contents) : null,
    },
  };
}

export function failedPlan(problem: string): Plan {
  const preview = { format: '', rows: [], warnings: [], tables: [], problem };
  return { entries: [], additions: [], deletions: [], preview };
}
