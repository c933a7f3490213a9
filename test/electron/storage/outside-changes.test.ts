import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fileStem } from '../../../electron/storage/file-names';
import { incidentText } from '../../../electron/storage/safekeeping/incidents';
import { Spare } from '../../../electron/storage/safekeeping/spare';
import { Files, rollsIn } from '../../support/campaign-store';
import { scratchPath } from '../../support/files';

function copyOf(path) {
  const copy = scratchPath();
  fs.copyFileSync(path, copy);
  return copy;
}

/** An open campaign that has rolled 1 and 2, and a version from elsewhere that rolled 1 and 9. */
async function diverged() {
  const files = new Files();
  const path = await files.create();
  files.roll(1);
  await files.settle();
  const other = copyOf(path);
  await files.open(other);
  files.roll(9);
  await files.open(path);
  files.roll(2);
  return { files, path, other };
}

const typesOf = ({ incidents }) => incidents.map(({ type }) => type);

test.each([
  ['a pause', 1],
  ['play that never pauses', 8],
])('the file alone is whole within five seconds, after %s', async (_what, steps) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const files = new Files();
  files.store.create('Salt', 'edrilia');
  for (let step = 0; step < 10; step += 1) {
    if (step < steps) files.roll(step + 1);
    vi.advanceTimersByTime(499);
  }
  expect(rollsIn(copyOf(files.path))).toHaveLength(steps);
});

describe.each([
  ['in a pause', (files) => files.settle()],
  ['straight after a step', () => undefined],
])('an open file, %s,', (_when, pause) => {
  async function disturbed(disturb) {
    const { files, path, other } = await diverged();
    await pause(files);
    disturb({ files, path, other });
    files.roll(3);
    const now = files.path;
    files.store.campaign.undo();
    files.store.campaign.undo();
    files.store.campaign.redo();
    files.store.campaign.redo();
    files.store.release();
    expect(rollsIn(now)).toEqual([1, 2, 3]);
    expect(files.store.startView().recent[0].path).toBe(now);
    const left = fs.readdirSync(dirname(now)).filter((name) => !name.endsWith('.spellclock'));
    expect(left).toEqual([]);
    return { files, path, other, now };
  }

  test('is followed to its new name', async () => {
    const { files, path, now } = await disturbed(({ files, path }) =>
      fs.renameSync(path, files.beside('Pepper.spellclock')),
    );
    expect([basename(now), fs.existsSync(path)]).toEqual(['Pepper.spellclock', false]);
    expect(files.incidents.map(incidentText)).toEqual([
      expect.stringContaining('salt.spellclock was renamed to Pepper.spellclock'),
    ]);
  });

  test('is saved again if it is deleted', async () => {
    const { files, path, now } = await disturbed(({ path }) => fs.rmSync(path));
    expect([now, typesOf(files)]).toEqual([path, ['recreated']]);
  });

  test('is saved again if it is moved away, and is whole there too', async () => {
    const away = scratchPath();
    await disturbed(({ path }) => fs.renameSync(path, away));
    expect(rollsIn(away)).toEqual([1, 2]);
  });

  test('is saved again if the data folder’s own is gone', async () => {
    const { files } = await disturbed(({ path }) => fs.rmSync(dirname(path), { recursive: true }));
    expect(typesOf(files)).toEqual(['recreated']);
  });

  test.each([
    ['replaced', (other, path) => fs.renameSync(copyOf(other), path)],
    ['written over', fs.copyFileSync],
  ])('is kept beside another version that it is %s with', async (_how, replace) => {
    const { files, path, other, now } = await disturbed(({ path, other }) => replace(other, path));
    expect([basename(now), typesOf(files)]).toEqual(['salt-mine.spellclock', ['forked']]);
    expect(fs.readFileSync(path).equals(fs.readFileSync(other))).toBe(true);
    expect(rollsIn(path)).toEqual([1, 9]);
  });

  test('outlives being emptied', async () => {
    const { files } = await disturbed(({ path }) => fs.truncateSync(path));
    expect(typesOf(files)).toEqual(['forked']);
  });

  test.each([
    ['touched', (path) => fs.utimesSync(path, 1, 1)],
    ['replaced with itself', (path) => fs.renameSync(copyOf(path), path)],
    ['robbed of its -wal', (path) => fs.rmSync(`${path}-wal`)],
  ])('carries on in silence if it is only %s', async (_how, disturb) => {
    const { files, path, now } = await disturbed(({ path }) => disturb(path));
    expect([now, files.incidents.map(incidentText)]).toEqual([path, [null]]);
  });
});

test('a file that is deleted just before quitting is saved again', async () => {
  const { files, path } = await diverged();
  fs.rmSync(path);
  files.store.release();
  expect(rollsIn(path)).toEqual([1, 2]);
});

describe('a campaign outside the data folder', () => {
  async function elsewhere() {
    const { files, other } = await diverged();
    await files.open(other);
    files.roll(10);
    return { files, path: other };
  }

  test.each([
    ['deleted', (folder) => fs.rmSync(folder, { recursive: true })],
    ['renamed', (folder) => fs.renameSync(folder, scratchPath('moved'))],
  ])('is saved in the data folder if its own is %s', async (_how, disturb) => {
    const { files, path } = await elsewhere();
    disturb(dirname(path));
    files.roll(11);
    const now = files.path;
    files.store.release();
    expect(dirname(now)).toBe(join(files.dataDir, 'campaigns'));
    expect([typesOf(files), rollsIn(now)]).toEqual([['recreated'], [1, 9, 10, 11]]);
  });

  test('is looked after where a link to it points', async () => {
    const { files, path } = await elsewhere();
    const link = scratchPath();
    fs.symlinkSync(path, link);
    await files.open(link);
    files.roll(11);
    fs.rmSync(path);
    files.roll(12);
    files.store.release();
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect(rollsIn(link)).toEqual([1, 9, 10, 11, 12]);
  });
});

test('quitting with no room for a rescue keeps both versions', async () => {
  const { files, path, other } = await diverged();
  const full = Object.assign(new Error('No space left'), { code: 'ENOSPC' });
  const copying = vi.spyOn(Spare.prototype, 'copyTo').mockImplementation(() => {
    throw full;
  });
  onTestFinished(() => copying.mockRestore());
  fs.copyFileSync(other, path);
  expect(() => files.roll(3)).toThrow('The disk is full');
  files.store.release();
  copying.mockRestore();

  expect(rollsIn(path)).toEqual([1, 9]);
  files.store.restore(files.store.listBackups().find(({ occasion }) => occasion === 'unsaved').id);
  const restored = files.path;
  files.store.release();
  expect(rollsIn(restored)).toEqual([1, 2]);
});

test('the same version, copied in slowly, is not taken for another', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const { files, path } = await diverged();
  await files.settle();
  const bytes = fs.readFileSync(path);
  for (const share of [0.2, 0.5, 0.8, 1]) {
    fs.writeFileSync(path, bytes.subarray(0, bytes.length * share));
    vi.advanceTimersByTime(1000);
  }
  vi.advanceTimersByTime(2000);
  expect([files.path, typesOf(files)]).toEqual([path, ['unchanged']]);
});

describe('before there is a spare', () => {
  async function justOpened() {
    const { files, path, other } = await diverged();
    files.store.release();
    files.store.open(path);
    files.roll(3);
    return { files, path, other };
  }

  test.each([fs.rmSync, (path) => fs.utimesSync(path, 1, 1)])(
    'nothing is lost to what leaves the old bytes alone (%#)',
    async (disturb) => {
      const { files, path } = await justOpened();
      disturb(path);
      files.roll(4);
      files.store.release();
      expect(rollsIn(path)).toEqual([1, 2, 3, 4]);
    },
  );

  test('writing over the file keeps the present and the new steps, and says what went', async () => {
    const { files, path, other } = await justOpened();
    const { state } = files.store.campaign.world;
    fs.copyFileSync(other, path);
    files.roll(4);
    const now = files.path;
    expect(files.store.campaign.file.readState()).toEqual(state);
    files.store.release();
    expect([rollsIn(now), rollsIn(path)]).toEqual([
      [3, 4],
      [1, 9],
    ]);
    expect(incidentText(files.incidents[0])).toContain('older history');
  });
});

describe('saving a copy or an export', () => {
  test('is refused onto the open file by any name, and onto a backup', async () => {
    const { files, path } = await diverged();
    fs.symlinkSync(path, files.beside('link.spellclock'));
    fs.linkSync(path, files.beside('twin.spellclock'));
    for (const name of ['salt', 'SALT', 'link', 'twin']) {
      expect(() => files.store.checkTarget(files.beside(`${name}.spellclock`))).toThrow(
        'is the open campaign itself',
      );
    }
    const backup = join(files.dataDir, 'backups', files.store.listBackups()[0].id);
    expect(() => files.store.checkTarget(backup)).toThrow('is a backup');
  });

  test('is refused onto a campaign for as long as it is open elsewhere', async () => {
    const [{ files, other }, elsewhere] = [await diverged(), new Files()];
    await elsewhere.open(other);
    expect(() => files.store.checkTarget(other)).toThrow('open in another Spellclock');
    elsewhere.store.release();
    expect(() => files.store.checkTarget(other)).not.toThrow();
  });
});

test('a copy and its original can be told apart, among campaigns and among backups', async () => {
  const { files } = await diverged();
  const names = ['salt.spellclock', 'test.spellclock'];
  expect(files.store.startView().recent.map(({ fileName }) => fileName)).toEqual(names);
  expect(new Set(files.store.listBackups().map(({ file }) => file.fileName))).toEqual(
    new Set(names),
  );
});

test.each([
  ['Con', 'con-campaign'],
  ['AUX.', 'aux-campaign'],
  ['com1', 'com1-campaign'],
  ['LPT²', 'lpt²-campaign'],
  ['Con Man', 'con-man'],
])('a campaign called %s gets a file name that Windows allows', (name, stem) => {
  expect(fileStem(name)).toBe(stem);
});
