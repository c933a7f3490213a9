import { spawnSync } from 'node:child_process';
import { expect, ROOT, test } from '../support/app';

test('bad input gets a message beside its field and changes nothing', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const refused = async (message) => {
    await expect(gm.dialog.getByRole('alert')).toHaveText(message);
    await gm.press('Escape');
    await expect(gm.button('Undo')).toBeDisabled();
  };
  await gm.enter('d', '2d');
  await expect(gm.dialog.getByLabel('Amount')).toHaveAccessibleDescription(/Type a number or dice/);
  await refused('Type a number or dice, such as 7 or 2d6+3.');
  await gm.enter('a', '');
  await refused('Name cannot be empty.');
  await gm.press('a');
  await gm.dialog.getByRole('combobox', { name: 'Name' }).fill('x'.repeat(10_000));
  await gm.press('Enter');
  await refused('Keep it within 80 characters.');

  await gm.do('d', 'd20');
  await gm.asked('Damage');
  await gm.page.keyboard.type('99');
  await gm.press('Enter');
  await expect(gm.question.getByRole('alert')).toHaveText('Type a whole number from 1 to 20.');
  await expect(gm.row('Vael')).toContainText('52 / 52');
});

test('the palette takes arguments, and never mistakes one number for another', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.do('ControlOrMeta+k', 'roll 3d1+2');
  await expect(gm.log).toContainText('3d1+2 rolls 5.');
  await gm.do('ControlOrMeta+k', 'dmg skel 2 3');
  await expect(gm.row('Skeleton 2')).toContainText('1 / 4');
  await gm.do('ControlOrMeta+k', 'add 12 gob');
  await gm.roll('Initiative', 1);
  await gm.do('ControlOrMeta+k', 'remove gob2');
  await expect(gm.row('Goblin 2')).toBeHidden();
  await gm.enter('ControlOrMeta+k', 'dmg gob2 4');
  await expect(gm.dialog).toContainText('nobody here');
  await gm.press('Escape');
  await gm.do('ControlOrMeta+k', 'cast vael magic missile pim');
  await gm.asked('Sefa can counter');
});

test('a question shows on whichever screen raised it', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.button('Party').click();
  await gm.select('Pim');
  await gm.do('d', '1d6');
  await gm.roll('Damage', 6);
  await expect(gm.row('Pim')).toContainText('30 / 36');
});

test('the native menu acts, and a name stays text', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('nextTurn').click(),
  );
  await gm.expectUp('Brannoch');
  await gm.do('a', '<b>Bold</b>; DROP TABLE log');
  await expect(gm.rows.last()).toContainText('<b>Bold</b>; DROP TABLE log');
});

test('the window is sandboxed, keeps to its page, and has its requests checked', async ({ gm }) => {
  await gm.launch();
  const preferences = await gm.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });

  const seen = await gm.page.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    const refusals = [
      await window.spellclock.request('constructor', {}),
      await window.spellclock.request('newCampaign', { name: 7 }),
      await window.spellclock.request('openRecent', { path: 'never-opened.spellclock' }),
    ];
    const popup = window.open('app://spellclock/gm/index.html');
    location.href = 'app://spellclock/elsewhere.html';
    return [typeof require, window.ran, popup, refusals.map(({ ok }) => ok)];
  });
  expect(seen).toEqual(['undefined', undefined, null, [false, false, false]]);
  await expect.poll(() => gm.page.evaluate(() => location.pathname)).toBe('/gm/index.html');
  expect(gm.complaints.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

for (const [args, cause] of [
  [['--sample', 'chess'], 'chess'],
  [['no-such.spellclock'], 'no-such.spellclock'],
  [['--data-dir'], '--data-dir'],
  [['--phones=7447'], 'an address of this computer and a port'],
]) {
  test(`spellclock ${args.join(' ')} names the mistake in one line`, () => {
    const { status, stderr } = spawnSync(
      process.execPath,
      [`${ROOT}/build/spellclock.js`, ...args],
      { encoding: 'utf8' },
    );
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
  });
}
