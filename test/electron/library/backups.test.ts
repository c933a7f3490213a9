import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { ruleset } from '../../../shared/games/edrilia';
import { Files } from '../../support/campaign-store';

const creature = (name) => ({ kind: 'creature', values: { name }, spells: [] });

/** A library that holds Mossback and Thornjaw, and a backup that holds only the first. */
async function backedUp() {
  const files = new Files();
  const { libraries } = files.store;
  const folder = join(files.dataDir, 'library');
  libraries.of(ruleset).save(creature('Mossback'));
  await files.settle(libraries.of(ruleset));
  libraries.of(ruleset).save(creature('Thornjaw'));
  const own = () =>
    ['mossback', 'thornjaw'].filter((name) =>
      libraries.of(ruleset).entries.has(`creature/${name}`),
    );
  const [backup] = libraries.listBackups();
  return { files, folder, path: join(folder, 'edrilia.db'), libraries, own, backup };
}

const madeOn = (libraries, wanted) =>
  libraries.listBackups().findLast(({ occasion }) => occasion === wanted);

test('a restored library has its history, and the one that it replaced can be restored in turn', async () => {
  const { libraries, own, backup } = await backedUp();
  expect(backup.name).toBe('The Edrilia library');
  libraries.restore(backup.id);
  expect([own(), libraries.of(ruleset).view().undo]).toEqual([['mossback'], 'Add Mossback']);
  libraries.restore(madeOn(libraries, 'before-restore').id);
  expect(own()).toEqual(['mossback', 'thornjaw']);
});

test('a damaged library is kept beside the restored one', async () => {
  const { folder, path, libraries, own, backup } = await backedUp();
  libraries.close();
  writeFileSync(path, 'no database');
  expect(libraries.of(ruleset).view().problem).toContain('Restore a backup');
  libraries.restore(backup.id);
  expect(own()).toEqual(['mossback']);
  const aside = readdirSync(folder).find((file) => file.includes('unread'));
  expect(readFileSync(join(folder, aside), 'utf8')).toBe('no database');
});

test('steps that a crash left beside a deleted library stay out of the restored one', async () => {
  const { path, libraries, own, backup } = await backedUp();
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

test('a library that is written over keeps its place, and the other version becomes a backup', async () => {
  const { files, folder, path, libraries, own, backup } = await backedUp();
  await files.settle(libraries.of(ruleset));
  copyFileSync(join(folder, 'backups', backup.id), path);
  libraries.close();
  expect([files.incidents[0].type, own()]).toEqual(['reclaimed', ['mossback', 'thornjaw']]);
  libraries.restore(madeOn(libraries, 'replaced').id);
  expect(own()).toEqual(['mossback']);
});

test.each([
  ['is empty', (path) => writeFileSync(path, '')],
  ['has only a header', (path) => new Database(path).exec('PRAGMA journal_mode = WAL').close()],
])('what a full disk left of a first save, which %s, is no damage', async (_what, leaveStub) => {
  const { folder, path, libraries, own } = await backedUp();
  libraries.close();
  rmSync(path);
  rmSync(join(folder, 'backups'), { recursive: true });
  leaveStub(path);
  libraries.of(ruleset).save(creature('Thornjaw'));
  libraries.close();
  expect([libraries.of(ruleset).problem, own()]).toEqual([null, ['thornjaw']]);
});

test('a library that has had entries is damaged, and not new, if it is found empty', async () => {
  const { path, libraries } = await backedUp();
  libraries.close();
  writeFileSync(path, '');
  expect(libraries.of(ruleset).problem).toContain('Restore a backup');
});
