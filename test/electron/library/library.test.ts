import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Library } from '../../../electron/library/library';
import { GAMES, gameOf } from '../../../shared/app/registry';
import { pageView } from '../../../shared/app/views/library-page';
import { checkedEntry } from '../../../shared/features/library/check';
import { libraryCsv, libraryJson } from '../../../shared/importers/library-files';
import { creatureEntry, spellEntry } from '../../../shared/kernel/model/entry';
import { reportOf } from '../../support/book';
import { scratchPath } from '../../support/files';
import { planFor } from '../../support/imports';

const { ruleset: edrilia } = gameOf('edrilia');

function opened(path = scratchPath('edrilia.db')) {
  const library = new Library(edrilia, path);
  onTestFinished(() => library.close());
  return library;
}

const has = (library, name) => library.view().rows.some((row) => row.name === name);

/** Renames a starter, deletes another, and imports two creatures. */
function stock(library) {
  const goblin = library.get('creature/goblin');
  library.save({ ...goblin, values: { ...goblin.values, name: 'Gobbo' } }, 'creature/goblin');
  library.remove('spell/fireball');
  library.import('Import two', planFor('Name,HP\nAsh,3\nBirch,4').entries);
}

describe('the library', () => {
  // SPELLCLOCK_RECORD writes the fixture of a new version. Old ones never change.
  test('of format 1 opens whole, and undoes an import in one step', () => {
    const fixture = 'test/fixtures/format-1/edrilia-library.db';
    if (process.env.SPELLCLOCK_RECORD && !existsSync(fixture)) {
      const recording = opened(fixture);
      stock(recording);
      recording.close();
    }
    const path = scratchPath();
    copyFileSync(fixture, path);
    const library = opened(path);
    const holds = () =>
      ['Goblin', 'Gobbo', 'Fireball', 'Ash', 'Birch'].filter((name) => has(library, name));
    expect(holds()).toEqual(['Gobbo', 'Ash', 'Birch']);
    library.travel('before');
    expect(holds()).toEqual(['Gobbo']);
    library.travel('before');
    library.travel('before');
    expect([holds(), library.view().undo]).toEqual([['Goblin', 'Fireball'], null]);
    library.travel('after');
    expect(library.get('creature/gobbo').values.maxHp).toBe(6);
  });

  test('keeps what was done to it across a restart', () => {
    const path = scratchPath();
    const library = opened(path);
    stock(library);
    const view = library.view();
    library.close();
    expect(opened(path).view()).toEqual(view);
  });

  test('refuses a name that is taken, and numbers a copy', () => {
    const library = opened();
    expect(() => library.save(creatureEntry({ name: ' GOBLIN' }))).toThrow('of that name already');
    const goblin = library.get('creature/goblin');
    expect([library.saveCopy(goblin), library.saveCopy(goblin)]).toEqual([
      'creature/goblin (2)',
      'creature/goblin (3)',
    ]);
  });

  test('with a damaged file still offers the starters, and leaves the file alone', () => {
    const path = scratchPath();
    writeFileSync(path, 'no database');
    const library = opened(path);
    expect([has(library, 'Goblin'), library.view().problem]).toEqual([
      true,
      expect.stringContaining('damaged'),
    ]);
    expect(() => library.remove('creature/goblin')).toThrow('damaged');
    expect(readFileSync(path, 'utf8')).toBe('no database');
  });

  test('filters spells by level, school and class, and creatures by CR', () => {
    const { rows, filters } = opened().view();
    expect(filters.spell.map(({ label }) => label)).toEqual([
      'Level',
      'School',
      'Class',
      'Applied',
    ]);
    expect(rows.find(({ name }) => name === 'Fireball').traits).toEqual([
      ['3'],
      ['Evocation'],
      expect.arrayContaining(['Wizard', 'Sorcerer']),
      ['Applied in full'],
    ]);
    expect(rows.find(({ name }) => name === 'Goblin').detail).toBe('CR 1/3');
  });
});

const AWKWARD = [
  '=HYPERLINK("x")',
  "'=quoted",
  '+1',
  '-',
  '@home',
  '007',
  'a, "b"; c',
  '#1',
  'شبح 🐉',
  'null',
];

describe.each(GAMES.map(({ ruleset }) => [ruleset.id, ruleset]))('%s', (rulesetId, ruleset) => {
  const awkward = AWKWARD.flatMap((name) => [
    creatureEntry({ name, initiativeBonus: -2, notes: `${name}\n\n=2+2` }, [{ name }]),
    spellEntry({ name, summary: name }),
  ]);
  const entries = [...ruleset.starters, ...awkward].map((entry) => checkedEntry(ruleset, entry));

  test.each([
    ['JSON', libraryJson],
    ['CSV', libraryCsv],
  ])('imports its %s export unchanged', (_format, write) => {
    const plan = planFor(write(ruleset, entries), { rulesetId, library: new Map() });
    expect([plan.entries, plan.preview.warnings]).toEqual([entries, []]);
  });

  test('exports no cell that a spreadsheet would run', () => {
    const cells = Papa.parse(libraryCsv(ruleset, entries)).data.flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
  });

  test('has a page for every entry', () => {
    expect(entries.filter((entry) => pageView(ruleset, entry).lines.length === 0)).toEqual([]);
  });
});

test('another game’s export is refused by name', () => {
  const { problem } = planFor(libraryJson(edrilia, []), { rulesetId: 'adventum' }).preview;
  expect(problem).toBe('It is a library for Edrilia, and this campaign plays Adventum.');
});

describe.each([
  ['JSON', libraryJson],
  ['CSV', libraryCsv],
])('a %s export', (_format, write) => {
  const exported = (library) => write(edrilia, [...library.entries.values()], library.deleted);

  function importInto(library, text) {
    const { entries, deletions, preview } = planFor(text, { library: library.entries });
    library.import('Import', entries, deletions);
    return preview;
  }

  test('brings its deletions and renamings to a fresh folder, in one step', () => {
    const [old, fresh] = [opened(), opened()];
    stock(old);
    importInto(fresh, exported(old));
    expect([...fresh.entries.keys()].sort()).toEqual([...old.entries.keys()].sort());
    expect([has(fresh, 'Fireball'), has(fresh, 'Goblin')]).toEqual([false, false]);
    fresh.travel('before');
    expect([has(fresh, 'Fireball'), has(fresh, 'Gobbo')]).toEqual([true, false]);
  });

  test('deletes no starter that the GM has changed', () => {
    const [old, other] = [opened(), opened()];
    stock(old);
    other.import('Import', planFor('Spell,Level,Damage\nFireball,3,6d6').entries);
    expect(importInto(other, exported(old)).warnings).toEqual([
      'Fireball: the export deletes it, but you have changed it, so it stays.',
    ]);
    expect(reportOf(other.get('spell/fireball').values).damage[0].dice).toBe('6d6');
  });

  test('of a library with nothing left still has its deletions', () => {
    expect(planFor(write(edrilia, [], ['spell/fireball'])).deletions).toEqual(['spell/fireball']);
  });
});
