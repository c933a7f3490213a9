import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';

const token = (page, name) => page.locator(`[data-token="${name}"]`);

test('a duel on the map, with both windows open', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.press('m');
  const players = await gm.openPlayerWindow();
  await expect(players.getByRole('heading')).toHaveText('Vael’s turn');
  await expect(players.getByRole('list', { name: 'Spells under way' })).toContainText(
    'The Sexton is casting something',
  );
  await gm.look('players-before', players);
  await gm.look('map');
  await players.evaluate(() => {
    window.messages = [];
    window.spellclockPlayer.listen((push) => window.messages.push(push));
  });

  await gm.formLoop();
  await expect(gm.log).toContainText('On the line: Skeleton 1.');
  const orb = players.getByRole('meter', { name: 'Orb' });
  await expect(orb).toHaveAttribute('aria-valuenow', '3');

  await gm.drag(
    [
      [10, 4],
      [10, 7],
    ],
    { holding: true },
  );
  await expect(gm.page.getByRole('application')).toContainText('15 ft');
  await gm.look('map-drag');
  await gm.page.mouse.up();
  await gm.roll('Reflex save against the line of force', 2);
  await gm.roll('Damage from the line of force', 9);
  await expect(token(players, 'Brannoch')).toHaveAttribute('data-square', '10,7');
  await expect(players.locator('[data-combatant="Brannoch"]')).toContainText('47 / 61');

  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 16, 9);
  await expect(orb).toContainText('23');
  await gm.press('n');
  await gm.asked('Caster level checks');
  await gm.look('map-duel');
  await gm.look('players-duel', players);
  await gm.roll('Caster level checks', 20, 1);
  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 20, 1);
  await gm.roll('Detonation', 30);
  await expect(gm.question).toContainText('5d6');
  await expect(token(players, 'Vael')).toHaveAttribute('data-square', '18,5');

  await gm.button('Overrule').click();
  await gm.choose('Vael is thrown back 65 ft', 'Confirm', { 'Feet to the nearest wall': 5 });
  await gm.roll('Into the wall', 8);
  await expect(token(gm.page, 'Vael')).toHaveAttribute('data-square', '16,5');
  await expect(orb).toContainText('30 force damage');
  await gm.look('players-detonation', players);

  const received = await players.evaluate(() => JSON.stringify(window.messages));
  expect(received).toContain('Sefa identifies Lightning bolt');
  expect(received).not.toMatch(/Stalker|Summon monster|Wants the bell/);
  expect(
    await players.evaluate(() => [typeof window.spellclock, Object.keys(window.spellclockPlayer)]),
  ).toEqual(['undefined', ['listen']]);

  await gm.select('Belfry Stalker');
  await gm.press('v');
  await expect(token(players, 'Belfry Stalker')).toBeVisible();
  await players.close();
  await gm.press('n');
  await gm.expectUp('Vael');
});

test('in a small window at 150% the map stays usable, and a question comes into view', async ({
  gm,
}) => {
  await gm.startSampleDuel();
  await gm.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    window.setContentSize(1100, 700);
    window.webContents.setZoomFactor(1.5);
  });
  await expect.poll(() => gm.page.evaluate(() => innerHeight)).toBeLessThan(480);
  await gm.press('m');
  const surface = gm.page.getByRole('application');
  await expect(surface).toBeInViewport({ ratio: 0.99 });
  expect(await surface.evaluate(({ clientHeight }) => clientHeight)).toBeGreaterThan(170);

  await gm.nextUntil('Sefa');
  await expect(gm.question).toBeInViewport({ ratio: 0.99 });
  await gm.roll('Caster level checks', 16, 9);
  await expect(gm.orb).toBeInViewport({ ratio: 0.99 });

  await gm.press('n');
  await gm.asked('Caster level checks');
  await gm.button('Map').click();
  await expect(surface).toBeHidden();
  await expect(gm.question).toBeInViewport({ ratio: 0.99 });
});

test('a new map is laid out, walled, measured and aimed at, by mouse and by keys', async ({
  gm,
}) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.press('m');
  await gm.drag([[3, 3]]);
  await expect(token(gm.page, 'Hask')).toHaveAttribute('data-square', '3,3');
  await gm.button('Place 7 tokens').click();
  await gm.button('Walls').click();
  await gm.button('Solid').click();
  await gm.drag([
    [4, 0],
    [4, 4],
  ]);

  await gm.button('Move').click();
  await gm.press('ArrowRight', 'ArrowRight');
  await expect(gm.page.getByRole('application')).toContainText('25 ft');
  await gm.press('Enter');
  await expect(token(gm.page, 'Hask')).toHaveAttribute('data-square', '5,3');
  await gm.press('ControlOrMeta+z');
  await expect(token(gm.page, 'Hask')).toHaveAttribute('data-square', '3,3');

  await gm.button('Ruler').click();
  await gm.drag([
    [0, 0],
    [4, 4],
  ]);
  await expect(gm.page.getByRole('application')).toContainText('30 ft');

  await gm.button('Area').click();
  await gm.page.mouse.click(...(await gm.onMap(18, 8)));
  const map = gm.page.getByRole('region', { name: 'Map', exact: true });
  await expect(map).toContainText('Covers The Ash Abbot, Bandit 1, Bandit 2 and Reed Archer.');
  await gm.look('map-burst');
  await gm.do('d', '1');
  await expect(gm.row('Reed Archer')).toContainText('13 / 14');

  await gm.button('Line').click();
  await gm.drag([
    [6, 8],
    [22, 8],
  ]);
  await expect(map).toContainText('Covers The Ash Abbot.');

  const before = await gm.onMap(0, 0);
  await gm.page.mouse.wheel(0, -300);
  await expect.poll(() => gm.onMap(0, 0)).not.toEqual(before);
  await gm.press('0');
  await expect.poll(() => gm.onMap(0, 0)).toEqual(before);
});

test('pictures are kept in the campaign, and bad ones are refused by name', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.press('m');
  const offer = async (button, name, buffer) => {
    writeFileSync(join(gm.dataDir, name), buffer);
    const chooser = gm.page.waitForEvent('filechooser');
    await gm.button(button).click();
    await (await chooser).setFiles(join(gm.dataDir, name));
  };
  await offer('Background picture', 'notes.png', Buffer.from('Remember the milk'));
  await expect(gm.page.getByText('notes.png is not a picture')).toBeVisible();
  await offer('Background picture', 'poster.png', Buffer.alloc(21 * 2 ** 20));
  await expect(gm.page.getByText('poster.png is over 20 MB')).toBeVisible();
  await expect(gm.button('Undo')).toBeDisabled();

  const picture = await gm.page.screenshot();
  await offer('Background picture', 'hall.png', picture);
  await gm.button('Keep this grid').click();
  await offer('Portrait', 'vael.png', picture);
  await expect(token(gm.page, 'Vael').locator('image')).toBeVisible();
  await gm.kill();
  await gm.launch();
  await gm.press('m');
  const image = gm.page.getByRole('img', { name: 'Battle map' }).locator('> image');
  await expect(image).toHaveAttribute('width', '20');
  await image.evaluate((element) => element.decode());
  await gm.look('map-picture');
});
