import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { OpenCampaign } from '../../../electron/campaign/open-campaign';
import { CampaignFile } from '../../../electron/storage/campaign-file';
import { Connection } from '../../../electron/storage/connection';
import { usingDatabase } from '../../../electron/storage/database';
import { CAMPAIGN_FORMAT, FORMAT_VERSION } from '../../../electron/storage/format';
import { Backups } from '../../../electron/storage/safekeeping/backups';
import { isSound } from '../../../electron/storage/safekeeping/inspection';
import { Files, rollsIn } from '../../support/campaign-store';
import { onDisk, scratchPath } from '../../support/files';
import { fingerprint } from '../../support/fingerprint';
import { fourInOrder } from '../../support/table';

const PAGE = 4096;

function fakeClocks() {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
}

const backupsOf = (files, path) => new Backups(join(files.dataDir, 'backups')).of(path);
const pathOf = (files, { id }) => join(files.dataDir, 'backups', id);

function rollsInBackup(files, backup) {
  const copy = scratchPath();
  fs.copyFileSync(pathOf(files, backup), copy);
  return rollsIn(copy);
}

async function playEvening(files, path, when, total) {
  vi.setSystemTime(when);
  await files.open(path);
  files.roll(total);
  files.store.release();
}

/** The oldest page of a table, of a kind that SQLite names. */
function zeroPage(path, table, kind) {
  const sql = 'SELECT pageno FROM dbstat WHERE name = ? AND pagetype = ? ORDER BY path';
  const page = usingDatabase(path, (database) => database.prepare(sql).pluck().get(table, kind));
  fs.writeFileSync(path, fs.readFileSync(path).fill(0, (page - 1) * PAGE, page * PAGE));
}

test('a new campaign is backed up as it is played: at once, every five minutes, and on closing', async () => {
  fakeClocks();
  const files = new Files();
  const path = await files.create();
  const held = () => backupsOf(files, path).map((backup) => rollsInBackup(files, backup));
  expect(held()).toEqual([]);
  for (const total of [1, 2]) {
    files.roll(total);
    await files.settle();
  }
  expect(held()).toEqual([[1]]);
  vi.advanceTimersByTime(5 * 60_000);
  await files.settle();
  files.roll(3);
  files.store.release();
  expect(held()).toEqual([[1, 2, 3], [1, 2], [1]]);

  await files.open(path);
  files.store.release();
  expect(held()).toHaveLength(3);
  expect(fs.readdirSync(join(files.dataDir, 'backups', 'spares'))).toEqual([]);
});

test('rotation keeps the latest five, the last of ten days, and any from before a migration', async () => {
  fakeClocks();
  const files = new Files();
  const path = await files.create();
  files.store.release();
  vi.setSystemTime(new Date(2030, 0, 1, 12));
  new Backups(join(files.dataDir, 'backups')).setAside(path, 'before-migration');
  for (let day = 2; day <= 13; day += 1) {
    for (const hour of [18, 19, 20])
      await playEvening(files, path, new Date(2030, 0, day, hour), 1);
  }
  const times = backupsOf(files, path).map(({ takenAt }) => new Date(takenAt));
  expect(times.map((time) => `${time.getDate()}/${time.getHours()}`).join(' ')).toBe(
    '13/20 13/19 13/18 12/20 12/19 11/20 10/20 9/20 8/20 7/20 6/20 5/20 4/20 1/12',
  );
});

test.each([
  ['ahead', 2031, 2030],
  ['behind', 2030, 1999],
])('backups go on, latest first, when the clock has been years %s', async (_how, first, then) => {
  fakeClocks();
  const files = new Files();
  const path = await files.create();
  for (let day = 1; day <= 12; day += 1) await playEvening(files, path, new Date(first, 0, day), 1);
  await playEvening(files, path, new Date(then, 0, 1), 2);
  expect(rollsInBackup(files, backupsOf(files, path)[0]).at(-1)).toBe(2);
});

describe('damage', () => {
  async function played() {
    const files = new Files();
    const path = await files.create();
    const { campaign } = files.store;
    const imageId = campaign.file.pictures.add(new Uint8Array(6000).fill(7));
    campaign.execute({ type: 'addCombatants', values: { name: 'Rat', count: 60 } });
    campaign.execute({ type: 'setMap', values: {} });
    campaign.execute({ type: 'setBackground', image: { imageId, aspect: 1 } });
    files.roll(...Array(300).fill(1));
    files.store.release();
    return { files, path };
  }

  test.each([
    ['changes', 'leaf'],
    ['sqlite_autoindex_changes_1', 'leaf'],
    ['log', 'leaf'],
    ['images', 'overflow'],
  ])('to a page of %s is found', async (table, kind) => {
    const { path } = await played();
    expect(isSound(path)).toBe(true);
    zeroPage(path, table, kind);
    expect(isSound(path)).toBe(false);
  });

  test('is said at each opening, and pushes no sound backup out', async () => {
    fakeClocks();
    const { files, path } = await played();
    const [sound] = backupsOf(files, path);
    zeroPage(path, 'changes', 'leaf');
    for (let day = 1; day <= 12; day += 1)
      await playEvening(files, path, new Date(2030, 0, day), 2);
    expect(files.incidents).toEqual(Array(12).fill({ type: 'damaged', path }));
    expect(backupsOf(files, path)).toEqual([
      expect.objectContaining({ occasion: 'damaged' }),
      sound,
    ]);
  });
});

test('a backup that cannot be made is said once, and play goes on', async () => {
  const files = new Files();
  const path = await files.create();
  files.roll(1);
  await files.settle();
  const [backup] = backupsOf(files, path);
  files.store.release();
  fs.rmSync(dirname(pathOf(files, backup)), { recursive: true });
  fs.writeFileSync(dirname(pathOf(files, backup)), '');
  await files.open(path);
  files.roll(2);
  files.store.release();
  expect([files.incidents.map(({ type }) => type), rollsIn(path)]).toEqual([
    ['backupFailed'],
    [1, 2],
  ]);
});

test('a failed backup leaves the spare, so the file still outlives being written over', async () => {
  const files = new Files();
  const path = await files.create();
  files.roll(1);
  await files.settle();
  const folder = dirname(pathOf(files, backupsOf(files, path)[0]));
  await files.open(path);
  fs.rmSync(folder, { recursive: true });
  fs.writeFileSync(folder, '');
  files.roll(2);
  await files.settle();
  fs.truncateSync(path);
  files.roll(3);
  const now = files.path;
  files.store.release();
  expect(files.incidents.map(({ type }) => type)).toEqual(['backupFailed', 'forked']);
  expect(rollsIn(now)).toEqual([1, 2, 3]);
});

test('steps are backed up on closing, also before there is a spare', () => {
  const files = new Files();
  files.store.create('Salt', 'edrilia');
  const { path } = files;
  files.roll(1);
  files.store.release();
  expect(backupsOf(files, path).map((backup) => rollsInBackup(files, backup))).toEqual([[1]]);
});

test('opening a backup opens a copy, and leaves it and a stray -wal as they were', async () => {
  const files = new Files();
  const path = await files.create();
  files.roll(1);
  await files.settle();
  files.roll(2);
  const backup = pathOf(files, backupsOf(files, path)[0]);
  fs.copyFileSync(`${path}-wal`, `${backup}-wal`);
  const bytes = () => [backup, `${backup}-wal`].map((file) => fs.readFileSync(file, 'base64'));
  const before = bytes();

  await files.open(backup);
  files.roll(3);
  const opened = files.path;
  files.store.release();
  expect([opened, rollsIn(opened)]).toEqual([path.replace('salt', 'salt-restored'), [1, 3]]);
  expect(bytes()).toEqual(before);
});

test('backups of format 1 are listed behind the newer ones, and no other kind of file is', async () => {
  const files = new Files();
  const path = await files.create();
  files.roll(1);
  await files.settle();
  const folder = dirname(pathOf(files, backupsOf(files, path)[0]));
  for (const ending of ['.spellclock', '-before-migration.spellclock', '.zip'])
    fs.writeFileSync(join(folder, `2099-01-01T10-00-00.000Z${ending}`), '');
  expect(backupsOf(files, path).map(({ serial }) => serial)).toEqual([1, 0, 0]);
});

test('a migration is preceded by a copy of the file, and a failed one changes nothing', () => {
  const [{ campaign, path }, backups] = [
    onDisk(fourInOrder().state),
    new Backups(scratchPath('b')),
  ];
  campaign.close();
  const bytes = fs.readFileSync(path);
  const migrate = (sql) =>
    Connection.open(
      path,
      { ...CAMPAIGN_FORMAT, migrations: [...CAMPAIGN_FORMAT.migrations, sql] },
      { beforeMigration: () => backups.setAside(path, 'before-migration') },
    );

  expect(() => migrate('DROP TABLE log; not sql')).toThrow('could not be used');
  expect(fs.readFileSync(path).equals(bytes)).toBe(true);
  const migrated = migrate('CREATE TABLE later (x)');
  expect(migrated.all('PRAGMA user_version')).toEqual([{ user_version: FORMAT_VERSION + 1 }]);
  migrated.close();
  expect(backups.list()).toHaveLength(1);
  expect(fs.readFileSync(backups.pathOf(backups.list()[0].id)).equals(bytes)).toBe(true);
});

test('a copy is one file, with the history and the pictures', () => {
  const { campaign } = onDisk(fourInOrder().state);
  const imageId = campaign.file.pictures.add(Uint8Array.of(1, 2, 3));
  campaign.execute({ type: 'setPortrait', ids: ['combatant-2'], imageId });
  const path = scratchPath('copy.spellclock');
  campaign.file.connection.copyTo(path);
  expect(fs.readdirSync(dirname(path))).toEqual(['copy.spellclock']);
  const copy = new OpenCampaign(CampaignFile.open(path), () => 1);
  expect([...copy.file.pictures.read(imageId)]).toEqual([1, 2, 3]);
  for (const each of [copy, campaign]) each.undo();
  expect(fingerprint(copy)).toBe(fingerprint(campaign));
  copy.close();
});
