import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Libraries } from '../../electron/library/libraries';
import { ruleset } from '../../shared/rulesets/edrilia';
import { scratchPath } from '../support/files';

const creature = (name) => ({ kind: 'creature', values: { name }, spells: [] });

/** A library that holds Mossback and Thornjaw, and a backup that holds only the first. */
async function backedUp() {
  const folder = scratchPath('library');
  const libraries = new Libraries(folder, expect.unreachable);
  onTestFinished(() => libraries.close());
  libraries.of(ruleset).save(creature('Mossback'));
  libraries.close();
  libraries.of(ruleset);
  await expect.poll(() => libraries.listBackups()).toHaveLength(1);
  libraries.of(ruleset).save(creature('Thornjaw'));
  const own = () =>
    ['mossback', 'thornjaw'].filter((name) =>
      libraries.of(ruleset).entries.has(`creature/${name}`),
    );
  return { folder, libraries, own, backup: libraries.listBackups()[0] };
}

test('a restored library has its history, and the one that it replaced can be restored in turn', async () => {
  const { libraries, own, backup } = await backedUp();
  expect(backup.campaign).toBe('The Edrilia library');
  libraries.restore(backup.id);
  const [replaced] = libraries.listBackups();
  expect([own(), libraries.of(ruleset).view().undo]).toEqual([['mossback'], 'Add Mossback']);
  libraries.restore(replaced.id);
  expect(own()).toEqual(['mossback', 'thornjaw']);
});

test('a damaged library is kept beside the restored one', async () => {
  const { folder, libraries, own, backup } = await backedUp();
  libraries.close();
  writeFileSync(join(folder, 'edrilia.db'), 'no database');
  expect(libraries.of(ruleset).view().problem).toContain('Restore a backup');
  libraries.restore(backup.id);
  expect(own()).toEqual(['mossback']);
  const aside = readdirSync(folder).find((file) => file.includes('unread'));
  expect(readFileSync(join(folder, aside), 'utf8')).toBe('no database');
});

test('the library that a restore replaced outlasts the rotation', async () => {
  const { libraries, own, backup } = await backedUp();
  for (let tries = 0; tries < 6; tries += 1) libraries.restore(backup.id);
  libraries.of(ruleset).save(creature('Later'));
  libraries.close();
  libraries.of(ruleset);
  await expect.poll(() => libraries.listBackups()).toHaveLength(8);
  libraries.restore(libraries.listBackups().findLast(({ beforeRestore }) => beforeRestore).id);
  expect(own()).toEqual(['mossback', 'thornjaw']);
});

test('steps that a crash left beside a deleted library stay out of the restored one', async () => {
  const { folder, libraries, own, backup } = await backedUp();
  const path = join(folder, 'edrilia.db');
  const steps = readFileSync(`${path}-wal`);
  libraries.close();
  rmSync(path);
  writeFileSync(`${path}-wal`, steps);
  libraries.restore(backup.id);
  expect(own()).toEqual(['mossback']);
});

test('a damaged backup replaces nothing', async () => {
  const { folder, libraries, own, backup } = await backedUp();
  writeFileSync(join(folder, 'backups', backup.id), 'no database');
  expect(() => libraries.restore(backup.id)).toThrow('cannot be read');
  expect(own()).toEqual(['mossback', 'thornjaw']);
});
