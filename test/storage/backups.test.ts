import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { Backups } from '../../electron/storage/backups';
import { CampaignFile } from '../../electron/storage/campaign-file';
import { Connection } from '../../electron/storage/connection';
import { CAMPAIGN_FORMAT, FORMAT_VERSION } from '../../electron/storage/format';
import { onDisk, scratchPath } from '../support/files';
import { fingerprint } from '../support/fingerprint';
import { fourInOrder } from '../support/table';

const NEXT = { type: 'nextTurn' };
const HOUR = 3_600_000;

function fingerprintOf(path) {
  const campaign = new OpenCampaign(CampaignFile.open(path), () => 1);
  onTestFinished(() => campaign.close());
  return fingerprint(campaign);
}

function setUp() {
  const [saved, backups] = [onDisk(fourInOrder().state), new Backups(scratchPath('backups'))];
  return {
    saved,
    backups,
    backUp: () => backups.takeOnOpening(saved.path, saved.campaign.file.connection),
  };
}

test('a backup holds the campaign, and an unchanged one gets no second', async () => {
  const { saved, backups, backUp } = setUp();
  saved.campaign.execute(NEXT);
  saved.reopen();
  utimesSync(saved.path, 1, 1);
  await backUp();
  saved.reopen();
  await backUp();
  expect(backups.list()).toHaveLength(1);
  expect(fingerprintOf(backups.pathOf(backups.list()[0].id))).toBe(fingerprint(saved.campaign));
});

test('a backup waits for a pause in play', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { saved, backups } = setUp();
  const { connection } = saved.campaign.file;
  const copying = vi.spyOn(connection, 'copyInBackground');
  backups.takeSoon(saved.path, connection, expect.unreachable);
  for (let step = 0; step < 10; step += 1) {
    saved.campaign.execute(NEXT);
    vi.advanceTimersByTime(200);
  }
  expect(copying).not.toHaveBeenCalled();
  vi.advanceTimersByTime(600);
  await copying.mock.results[0].value;
  expect(backups.list()).toHaveLength(1);
});

test('another kind of file under a backup’s name is no backup', async () => {
  const { backups, backUp } = setUp();
  await backUp();
  const listed = backups.list();
  writeFileSync(backups.pathOf(listed[0].id).replace(/spellclock$/, 'zip'), '');
  expect(backups.list()).toEqual(listed);
});

test('rotation keeps the latest five, the last of ten days, and any from before a migration', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { saved, backups, backUp } = setUp();
  vi.setSystemTime(new Date(2030, 0, 1, 12));
  backups.takeBeforeMigration(saved.path, saved.campaign.file.connection);
  for (let day = 2; day <= 13; day += 1) {
    for (let hour = 0; hour < 3; hour += 1) {
      vi.setSystemTime(new Date(2030, 0, day, 18).getTime() + hour * HOUR);
      saved.campaign.execute(NEXT);
      await backUp();
    }
  }
  const times = backups
    .list()
    .map(({ takenAt }) => `${new Date(takenAt).getDate()}/${new Date(takenAt).getHours()}`);
  expect(times.join(' ')).toBe(
    '13/20 13/19 13/18 12/20 12/19 11/20 10/20 9/20 8/20 7/20 6/20 5/20 4/20 1/12',
  );
});

test('a migration is preceded by a backup in the old format, and a failed one changes nothing', () => {
  const { saved, backups } = setUp();
  const before = fingerprint(saved.campaign);
  saved.campaign.close();
  const bytes = readFileSync(saved.path);
  const migrate = (sql) =>
    Connection.open(
      saved.path,
      { ...CAMPAIGN_FORMAT, migrations: [...CAMPAIGN_FORMAT.migrations, sql] },
      {
        beforeMigration: (older) => backups.takeBeforeMigration(saved.path, older),
      },
    );

  expect(() => migrate('DROP TABLE log; not sql')).toThrow('could not be used');
  expect(readFileSync(saved.path).equals(bytes)).toBe(true);
  const migrated = migrate('CREATE TABLE later (x)');
  expect(migrated.all('PRAGMA user_version')).toEqual([{ user_version: FORMAT_VERSION + 1 }]);
  migrated.close();
  const [backup] = backups.list();
  expect([backup.beforeMigration, fingerprintOf(backups.pathOf(backup.id))]).toEqual([
    true,
    before,
  ]);
});

test('a copy is one file, with the history and the pictures', () => {
  const { campaign } = onDisk(fourInOrder().state);
  campaign.execute(NEXT);
  const imageId = campaign.file.addImage(Uint8Array.of(1, 2, 3));
  const path = scratchPath('copy.spellclock');
  campaign.file.connection.copyTo(path);
  expect(readdirSync(dirname(path))).toEqual(['copy.spellclock']);
  const copy = new OpenCampaign(CampaignFile.open(path), () => 1);
  expect([...copy.file.readImage(imageId)]).toEqual([1, 2, 3]);
  for (const each of [copy, campaign]) each.undo();
  expect(fingerprint(copy)).toBe(fingerprint(campaign));
  copy.close();
});
