import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';

function launchAgain(gm, ...args) {
  return spawnSync(process.env.SPELLCLOCK_ELECTRON, gm.argumentsFor(...args), { timeout: 30_000 })
    .status;
}

test('a truncated campaign says what to do, and its backup brings it back', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.do('d', '7');
  await expect.poll(() => gm.filesIn('backups')).toHaveLength(1);
  await gm.app.close();
  const [path] = gm.filesIn('campaigns');
  truncateSync(path, 10_000);
  const bytes = readFileSync(path);

  await gm.launch();
  await expect(gm.page.getByRole('alert')).toContainText('damaged or cut short. Restore a backup');
  await gm.look('start-damaged');
  await gm.button('Restore a backup').click();
  await gm.look('restore');
  await gm.dialog.getByRole('option').click();
  await expect(gm.page.getByRole('heading', { level: 1 })).toContainText('(restored)');
  await expect(gm.row('Vael')).toContainText('45 / 52');
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a campaign whose documents do not fit together opens on the start screen', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.app.close();
  const [path] = gm.filesIn('campaigns');
  gm.tamperWith(path, "DELETE FROM documents WHERE kind = 'vitals'");
  const bytes = readFileSync(path);

  await gm.launch();
  await expect(gm.page.getByRole('alert')).toContainText('damaged or cut short. Restore a backup');
  expect(readFileSync(path).equals(bytes)).toBe(true);
  await gm.newCampaign();
});

test('a damaged library says what to do, and its backup brings it back', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.do('ControlOrMeta+k', 'copy to the library');
  await expect.poll(() => gm.filesIn(join('library', 'backups'), '.db')).toHaveLength(1);
  await gm.app.close();
  truncateSync(join(gm.dataDir, 'library', 'edrilia.db'), 10_000);

  await gm.launch();
  await gm.press('ControlOrMeta+6');
  await expect(gm.page.getByRole('alert')).toContainText('damaged. Restore a backup');
  await gm.answerFileDialogs('library.json');
  await gm.button('Export').click();
  await gm.press('Enter');
  await expect(gm.dialog.getByRole('alert')).toContainText('only the starters. Your own entries');
  await gm.press('Escape');
  await gm.enter('ControlOrMeta+k', 'restore a backup');
  await gm.look('restore-library');
  await gm.dialog.getByRole('option', { name: 'The Edrilia library' }).click();
  await expect(gm.page.getByRole('alert')).toBeHidden();
  await gm.page.getByLabel('Search the library').fill('Vael');
  await expect(gm.page.getByRole('article').getByRole('heading').first()).toHaveText('Vael');
});

test('a second launch hands a saved copy to the first, and a foreign file leaves the fight open', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  const copy = await gm.answerFileDialogs('copy.spellclock');
  await gm.press('ControlOrMeta+s');
  await expect(gm.page.getByText('Saved as copy.spellclock')).toBeVisible();
  await gm.do('d', '7');

  const diary = join(gm.dataDir, 'diary.spellclock');
  writeFileSync(diary, 'Dear diary');
  expect(launchAgain(gm, diary)).toBe(0);
  await expect(gm.page.getByRole('alert')).toContainText(
    'diary.spellclock did not open. It is not a Spellclock campaign',
  );
  await expect(gm.row('Vael')).toContainText('45 / 52');
  await gm.look('alert');

  expect(launchAgain(gm, copy)).toBe(0);
  await expect(gm.row('Vael')).toContainText('52 / 52');
  expect(gm.app.windows()).toHaveLength(1);
});

test('a copy is of the campaign that was open when its dialog opened', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const copy = join(gm.dataDir, 'copy.spellclock');
  await gm.app.evaluate(({ app, dialog }, path) => {
    dialog.showSaveDialogSync = () => {
      app.emit('second-instance', {}, [], '', { sample: 'adventum' });
      return new Promise((resolve) => setTimeout(resolve, 300, path));
    };
  }, copy);
  const title = gm.page.getByRole('heading', { level: 1 });
  const name = await title.textContent();
  await gm.press('ControlOrMeta+s');
  await expect(title).not.toHaveText(name);
  expect(launchAgain(gm, copy)).toBe(0);
  await expect(title).toHaveText(name);
});

test('a player window that cannot open leaves the fight running', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.app.evaluate(({ screen }) => {
    screen.getAllDisplays = () => {
      throw new Error('Planted');
    };
  });
  await gm.press('p');
  await expect(gm.page.getByText('That did not work: Planted')).toBeVisible();
  await gm.press('n');
  await gm.expectUp('Brannoch');
});

test('a crashed window comes back at the same question, and says so', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.cast('Lightning bolt', { Sefa: true });
  // Playwright gives up on a page that has crashed, so the main process reads the new one.
  const text = await gm.app.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    for (let shown = ''; ; shown = await webContents.executeJavaScript('document.body.innerText')) {
      if (shown.includes('Dismiss')) return shown;
    }
  });
  expect(text).toContain('The window crashed and has been reopened');
  expect(text).toContain('Sefa can counter');
});

test('the window keeps its size and place', async ({ gm }) => {
  const place = { x: 120, y: 80, width: 1150, height: 720 };
  const bounds = () =>
    gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  await gm.launch();
  await gm.app.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    place,
  );
  await expect.poll(bounds).toEqual(place);
  await gm.app.close();
  await gm.launch();
  await expect.poll(bounds).toEqual(place);
});
