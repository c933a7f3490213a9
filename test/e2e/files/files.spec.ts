import { copyFileSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '../support/app';

/** The sample, with one blow struck and backed up. */
async function played(gm) {
  await gm.launch('--sample', 'edrilia');
  await gm.do('d', '7');
  await expect.poll(() => gm.filesIn('backups')).toHaveLength(1);
  return gm.filesIn('campaigns')[0];
}

async function expectVaelAt(gm, hitPoints, ...args) {
  await gm.launch(...args);
  await expect(gm.row('Vael')).toContainText(`${hitPoints} / 52`);
}

test('a copy of the open file alone holds the last step', async ({ gm }) => {
  const path = await played(gm);
  const before = readFileSync(path);
  await gm.do('d', '5');
  await expect.poll(() => readFileSync(path).equals(before)).toBe(false);
  await expect.poll(() => readFileSync(`${path}-wal`)).toHaveLength(0);
  copyFileSync(path, join(gm.dataDir, 'copy.spellclock'));
  await gm.kill();
  await expectVaelAt(gm, 40, join(gm.dataDir, 'copy.spellclock'));

  await gm.button('Start screen').click();
  await expect(
    gm.page.getByRole('region', { name: 'Your campaigns' }).getByRole('listitem'),
  ).toContainText(['copy.spellclock in', `${basename(path)} in`]);
  await gm.look('start-copies');
});

for (const [done, disturb, notice] of [
  ['renamed', (path) => renameSync(path, join(dirname(path), 'New.spellclock')), 'renamed to New'],
  ['deleted', (path) => rmSync(path), 'was moved or deleted'],
  ['written over', (path, other) => copyFileSync(other, path), 'Both are kept'],
]) {
  test(`an open file that is ${done} gets a notice, and every step outlasts a kill`, async ({
    gm,
  }) => {
    const path = await played(gm);
    await gm.do('d', '5');
    await expect.poll(() => readFileSync(`${path}-wal`)).toHaveLength(0);
    disturb(path, gm.filesIn('backups')[0]);
    await gm.do('d', '1');
    await expect(gm.messages).toContainText(notice);
    await gm.look(`file-${done}`);
    await gm.kill();
    await expectVaelAt(gm, 39);
    await gm.press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
    await expect(gm.row('Vael')).toContainText('52 / 52');
  });
}

test('a copy is not saved onto the open campaign under another letter case', async ({ gm }) => {
  const path = await played(gm);
  await gm.answerFileDialogs(join('campaigns', basename(path).toUpperCase()));
  await gm.press('ControlOrMeta+s');
  await expect(gm.messages).toContainText('is the open campaign itself');
  expect(gm.filesIn('campaigns', '.SPELLCLOCK')).toEqual([]);
});

test('damage to an old step is said as the campaign opens, and its backup is marked', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  await gm.do('d', '7');
  await gm.app.close();
  const [path] = gm.filesIn('campaigns');
  gm.tamperWith(path, 'UPDATE changes SET images = zeroblob(length(images))');

  await expectVaelAt(gm, 45);
  await expect(gm.messages).toContainText(`Part of ${basename(path)} is damaged`);
  await expect.poll(() => gm.filesIn('backups', '-damaged.spellclock')).toHaveLength(1);
  await gm.enter('ControlOrMeta+k', 'restore a backup');
  await expect(gm.dialog.getByRole('option').first()).toContainText('partly damaged');
  await gm.look('restore-damaged');
});

test('a backup that is opened as a file is not written to', async ({ gm }) => {
  await played(gm);
  await gm.app.close();
  const [backup] = gm.filesIn('backups');
  const bytes = readFileSync(backup);
  await expectVaelAt(gm, 45, backup);
  await expect(gm.page.getByRole('heading', { level: 1 })).toContainText('(restored)');
  await gm.do('d', '1');
  await gm.app.close();
  expect(readFileSync(backup).equals(bytes)).toBe(true);
});

test('file dialogs open in Documents, and then where the last file went', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const documents = await gm.app.evaluate(({ app, dialog }, folder) => {
    globalThis.offered = [];
    dialog.showSaveDialogSync = (_window, { defaultPath }) =>
      `${folder}/${globalThis.offered.push(defaultPath)}.spellclock`;
    return app.getPath('documents');
  }, gm.dataDir);
  await gm.press('ControlOrMeta+s', 'ControlOrMeta+s');
  await expect(gm.messages).toContainText('Saved as 2.spellclock');
  expect((await gm.app.evaluate(() => globalThis.offered)).map(dirname)).toEqual([
    documents,
    gm.dataDir,
  ]);
});
