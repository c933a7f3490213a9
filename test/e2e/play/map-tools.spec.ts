import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { png } from '../../support/map-files';
import { expect, test } from '../support/app';

const token = (page, name) => page.locator(`[data-token="${name}"]`);
const panel = (gm) => gm.page.getByRole('region', { name: 'Map', exact: true });

/** Between any two points, where `drag` goes between the middles of squares. */
const stroke = (gm, ...points) => gm.drag(points.map(([x, y]) => [x - 0.5, y - 0.5]));

async function take(gm, ...buttons) {
  for (const name of buttons) await gm.button(name).click();
}

/** The walls and doors as the players would get them. */
async function barriers(gm) {
  const { value } = await gm.page.evaluate(() => window.spellclock.request('playersBoard', {}));
  return [...value.barriers, ...value.doors].map(
    ({ kind, line, isOpen }) => `${isOpen ? 'open ' : ''}${kind} ${line}`,
  );
}

test('walls, doors and terrain are drawn, used and erased, by mouse and by keys', async ({
  gm,
}) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.press('m');
  await gm.drag([[3, 3]]);
  await take(gm, 'Walls');
  await stroke(gm, [4.1, 0.2], [3.9, 5.8]);
  await stroke(gm, [4.2, 6.1], [7.1, 8.9]);
  await take(gm, 'Secret door');
  await stroke(gm, [4, 3], [4, 4]);
  expect(await barriers(gm)).toEqual(['wall 4,0,4,6', 'wall 4,6,7,9']);

  await take(gm, 'Window');
  await gm.page.mouse.move(...(await gm.onMap(4, 1)));
  await gm.press('ArrowUp', 'Enter', 'ArrowDown', 'Enter');
  await take(gm, 'Erase');
  await stroke(gm, [5, 8], [6, 7]);
  await take(gm, 'Difficult');
  await gm.drag([
    [4, 3],
    [5, 3],
  ]);
  await take(gm, 'Move');
  await gm.page.mouse.click(...(await gm.onMap(4, 3.5)));
  expect(await barriers(gm)).toEqual([
    'wall 4,1,4,3',
    'wall 4,4,4,6',
    'window 4,0,4,1',
    'door 4,3,4,4',
  ]);

  await gm.press('Space');
  await expect(gm.button('Close the door')).toBeVisible();
  await gm.press('ArrowRight');
  await expect(gm.page.getByRole('application')).toContainText('10 ft');
  await gm.look('map-tools');
  await gm.press('Enter');
  await expect(token(gm.page, 'Hask')).toHaveAttribute('data-square', '4,3');
});

test('fog is switched on, painted, forgotten and previewed', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.press('m');
  await take(gm, 'Walls');
  await stroke(gm, [13, 0], [13, 11]);
  await take(gm, 'Fog');
  await gm.page.getByLabel('Fog is on').check();
  await take(gm, 'See it as the players do');
  await expect(token(gm.page, 'Vael')).toHaveCount(0);
  await expect(token(gm.page, 'Skeleton 1')).toBeVisible();

  const opacity = () =>
    gm.page
      .locator('[data-fog]')
      .evaluate((fog) => fog.getContext('2d').getImageData(62, 22, 1, 1).data[3]);
  await gm.drag([
    [14, 4],
    [17, 7],
  ]);
  await expect(token(gm.page, 'Vael')).toBeVisible();
  await take(gm, 'By sight');
  await gm.drag([
    [14, 4],
    [17, 7],
  ]);
  await expect(token(gm.page, 'Vael')).toHaveCount(0);
  expect(await opacity()).toBeLessThan(255);
  await gm.look('map-remembered');
  await take(gm, 'Forget what was seen');
  await expect.poll(opacity).toBe(255);
  await take(gm, 'Hide');
  await gm.drag([[11, 5]]);
  await expect(token(gm.page, 'Skeleton 1')).toHaveCount(0);
});

test('a grid is fitted over a picture that stays in view', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.press('m');
  // Squares of 30 pixels, from 15 pixels in. The picture starts out 20 squares wide, at 45 pixels each.
  const path = join(gm.dataDir, 'parchment.png');
  writeFileSync(
    path,
    png(900, 495, (x, y) => (x % 30 === 15 || y % 30 === 0 ? [120, 100, 70] : [240, 226, 190])),
  );
  await panel(gm).locator('header input[type=file]').setInputFiles(path);
  await gm.page.getByLabel('Squares in the box').fill('15');
  await stroke(gm, [45 / 45, 30 / 45], [495 / 45, 300 / 45]);
  const number = async (label) =>
    Number(await gm.page.getByLabel(label, { exact: true }).inputValue());
  expect(await number('Width')).toBeCloseTo(30, 0);
  expect(await number('Right')).toBeCloseTo(0.5, 0.8);
  await gm.fill({ Width: 30, Right: 0.48, Down: 0 }, panel(gm));
  await gm.page.getByRole('application').press('ArrowRight');
  const image = gm.page.getByRole('img', { name: 'Battle map' }).locator('> image');
  await expect(image).toHaveAttribute('x', '0.5');
  await gm.look('map-fit');
  await take(gm, 'Keep this grid');
  await expect(gm.button('Keep this grid')).toBeHidden();
  await expect(image).toHaveAttribute('width', '30');

  await gm.formLoop();
  await gm.page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  await gm.drag(
    [
      [10, 4],
      [12, 8],
    ],
    { holding: true },
  );
  await gm.look('map-parchment');
  await gm.press('Escape');
  await gm.page.mouse.up();
});

test('a spell and a breath are aimed from their forms, and a web stays on its side of a wall', async ({
  gm,
}) => {
  await gm.launch('--sample', 'edrilia');
  await gm.enter('l', 'web');
  await gm.press('Escape');
  await gm.send({ type: 'drawBarrier', kind: 'wall', line: [13, 0, 13, 11] });
  await gm.enter('c', 'Web');
  await take(gm, 'Aim the 20-ft spread on the map');
  await gm.page.mouse.move(...(await gm.onMap(11, 5)));
  await expect(panel(gm)).toContainText('20-ft spread, behind a wall');
  await gm.press('Escape');
  await take(gm, 'Aim the 20-ft spread on the map');
  await gm.page.mouse.click(...(await gm.onMap(14, 4)));
  await expect(gm.dialog.getByRole('checkbox', { name: 'Skeleton 2' })).toBeChecked();
  await expect(gm.dialog.getByRole('checkbox', { name: 'Skeleton 1' })).not.toBeChecked();
  await gm.look('aimed-form');
  await gm.confirm();
  // Left to the dice, her readied counterspell would sometimes stop the web.
  await gm.choose('Sefa can counter', 'Let it pass');
  while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
  expect(await gm.page.locator('[data-area=Web]').evaluate((web) => web.getBBox().x)).toBe(13);

  await gm.send({
    type: 'addCombatants',
    values: {
      name: 'Drake',
      initiative: 1,
      abilities: 'Breath weapon (20-ft. line, 2d6 acid, Reflex DC 14 half)',
    },
  });
  while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
  await gm.select('Drake');
  await gm.drag([[12, 5]]);
  await gm.press('u');
  await take(gm, 'Aim the 20-ft line on the map');
  await gm.press('ArrowLeft');
  await expect(panel(gm)).toContainText('Breath weapon would catch Skeleton 1.');
  await gm.press('Enter');
  await expect(gm.dialog.getByRole('checkbox', { name: 'Skeleton 1' })).toBeChecked();
});
