import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cryptFile, FLOORS } from '../../support/map-files';
import { expect, test } from '../support/app';
import { drop } from '../support/drop';

const CRYPT = cryptFile();
const PICTURE = Buffer.from(JSON.parse(CRYPT).image, 'base64');
const PICTURE_URL = `/image/${createHash('sha256').update(PICTURE).digest('hex')}`;

const picture = (page) => page.locator(`image[href="${PICTURE_URL}"]`);

/** At these shares of its width, across the middle. Null if the page is refused it. */
function coloursIn(page, url, ...shares) {
  return page.evaluate(
    async ([url, shares]) => {
      const image = Object.assign(new Image(), { src: url });
      if (await image.decode().catch(() => true)) return null;
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return shares.map((x) => [
        ...context.getImageData(x * image.width, image.height / 2, 1, 1).data,
      ]);
    },
    [url, shares],
  );
}

test('a dropped map is one step that survives a kill, and a damaged one changes nothing', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  await drop(gm.page.locator('body'), 'Crypt.DD2VTT', CRYPT);
  await expect(gm.messages).toContainText(
    'Opened Crypt.DD2VTT: 18 × 8 squares, with 10 walls, 2 doors and 1 window. Left out: 1 light.',
  );
  await expect(picture(gm.page)).toHaveAttribute('width', '18');
  await gm.look('map-file-opened');

  const damaged = cryptFile({ picture: PICTURE.subarray(0, 200) });
  await drop(gm.page.getByRole('region', { name: 'Map', exact: true }), 'torn.uvtt', damaged);
  await expect(gm.messages).toContainText('torn.uvtt was not opened. Its picture is damaged.');
  await gm.look('map-file-refused');

  await gm.kill();
  await gm.launch();
  await gm.press('m');
  await expect(picture(gm.page)).toBeVisible();
  await gm.button('Undo').click();
  await expect(picture(gm.page)).toHaveCount(0);
  await expect(gm.button('Undo')).toBeDisabled();
});

test('a map is chosen in Import, or named on the command line', async ({ gm }) => {
  const path = join(gm.dataDir, 'crypt.df2vtt');
  writeFileSync(path, CRYPT);
  await gm.launch('--sample', 'spell-law');
  await gm.press('ControlOrMeta+i');
  await gm.dialog.locator('input[type=file]').setInputFiles(path);
  await expect(picture(gm.page)).toBeVisible();
  await expect(gm.dialog).toBeHidden();
  await gm.button('Undo').click();
  await expect(picture(gm.page)).toHaveCount(0);
  await expect(gm.messages).not.toContainText('Opened');

  await gm.app.close();
  await gm.launch(path);
  await expect(gm.messages).toContainText('Opened crypt.df2vtt');
  await expect(picture(gm.page)).toBeVisible();
});

test('the player window is served the room that the party is in, and not the picture', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  await drop(gm.page.locator('body'), 'crypt.uvtt', CRYPT);
  await expect(picture(gm.page)).toBeVisible();
  await gm.send({ type: 'addCombatants', values: { name: 'Ash', side: 'party' } });
  await gm.page.mouse.click(...(await gm.onMap(3.5, 3.5)));
  await gm.send({ type: 'showEncounter', shown: true });
  const players = await gm.openPlayerWindow();

  const tile = await players.locator('image[href*="tile-0-0-"]').getAttribute('href');
  expect(await coloursIn(players, tile, 3 / 8, 7 / 8)).toEqual([
    [...FLOORS[0].map((part) => expect.closeTo(part, -1.2)), 255],
    [0, 0, 0, 0],
  ]);
  expect(await coloursIn(players, PICTURE_URL, 0)).toBeNull();
  expect(await coloursIn(gm.page, PICTURE_URL, 0.9)).toEqual([[...FLOORS[2], 255]]);
  await gm.look('map-file-players', players);
});
