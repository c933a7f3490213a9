import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

const heading = (players) => players.getByRole('heading', { level: 1 });

async function isFullScreen(gm, players) {
  return (await gm.app.browserWindow(players)).evaluate((window) => window.wantsFullScreen);
}

/** Xvfb has no window manager to carry it out, so the window only notes what it is told. */
async function pretendFullScreen(gm, players) {
  await (
    await gm.app.browserWindow(players)
  ).evaluate((window) => {
    window.wantsFullScreen = true;
    window.isFullScreen = () => window.wantsFullScreen;
    window.setFullScreen = (wanted) => (window.wantsFullScreen = wanted);
  });
}

test('the players keep the last fight, in window and recap, while another is prepared', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  const players = await gm.openPlayerWindow();
  await gm.enter('ControlOrMeta+k', 'new encounter');
  await gm.confirm({ Name: 'Cellar' });
  await gm.do('a', 'ogre');
  await gm.do('e', 'prone');
  await gm.press('m');
  await expect(gm.page.getByRole('img', { name: 'Battle map' })).toBeVisible();
  await gm.look('preparing');
  const recap = await gm.answerFileDialogs('recap.md');
  await gm.enter('ControlOrMeta+k', 'export a recap');
  await gm.confirm({ As: 'The players’ version' });
  expect(readFileSync(recap, 'utf8')).not.toContain('Ogre');
  await expect(heading(players)).toHaveText('Vael’s turn');
  await expect(players.getByRole('main')).not.toContainText('Ogre');

  await gm.button('Show it to them now').click();
  await expect(players.getByRole('list', { name: 'Initiative' })).toContainText('Ogre');
});

test('one key freezes the player window and one blanks it, through an undo and a restart', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  const players = await gm.openPlayerWindow();
  await gm.press('f', 'n', 'ControlOrMeta+z', 'n');
  await gm.expectUp('Brannoch');
  await expect(heading(players)).toHaveText('Vael’s turn');
  await gm.press('f');
  await expect(heading(players)).toHaveText('Brannoch’s turn');
  await gm.press('b');
  await expect(players.getByRole('main')).not.toContainText('Brannoch');
  await gm.look('players-blank', players);

  await gm.kill();
  await gm.launch();
  const again = await gm.openPlayerWindow();
  await expect(again.getByRole('main')).not.toContainText('Brannoch');
  await gm.button('Bring it back').click();
  await expect(heading(again)).toHaveText('Brannoch’s turn');
});

test('F11 leaves the full screen that the window was opened in, and enters it again', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  const players = await gm.openPlayerWindow();
  await pretendFullScreen(gm, players);
  await players.keyboard.press('F11');
  await expect.poll(() => isFullScreen(gm, players)).toBe(false);
  await players.getByRole('button', { name: 'Full screen' }).click();
  await expect.poll(() => isFullScreen(gm, players)).toBe(true);
});

test('on Wayland the player window opens small, with a word on placing it', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.app.evaluate(({ app, screen }) => {
    const [only] = screen.getAllDisplays();
    screen.getAllDisplays = () => [only, { ...only, id: -1 }];
    app.commandLine.appendSwitch('ozone-platform', 'wayland');
  });
  const players = await gm.openPlayerWindow();
  await expect(gm.messages).toContainText('Drag the player window to the players’ screen');
  const window = await gm.app.browserWindow(players);
  expect(await window.evaluate((opened) => opened.getSize())).toEqual([1280, 720]);
});
