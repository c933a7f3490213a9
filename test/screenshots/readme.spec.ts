import { readFileSync } from 'node:fs';
import { ROOT } from '../e2e/support/app';
import { drop } from '../e2e/support/drop';
import { expect, LOOPBACK, test } from '../e2e/support/phone';
import { cryptFile } from '../support/map-files';

async function save({ page }, name) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `${ROOT}/docs/images/${name}.png`, animations: 'disabled' });
}

test('the duel and its end', async ({ gm }) => {
  await gm.startSampleDuel();
  await gm.button('Close the note').click();
  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 16, 9);
  await gm.press('n');
  await gm.asked('Caster level checks');
  await gm.page.keyboard.type('14');
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '4');
  await save(gm, 'duel');

  await gm.press('Tab');
  await gm.roll('Caster level checks', 3);
  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 18, 11);
  await gm.roll('Detonation', 41);

  await gm.roll('Into the wall', 9);
  await save(gm, 'detonation');
});

test('a mishap, in the light theme', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.do('ControlOrMeta+k', 'switch between dark');
  await gm.select('The Ash Abbot');
  await gm.do('d', '6');
  await gm.press('n');
  await gm.roll('Discipline check', 4);
  await gm.asked('Mishap');
  await gm.page.keyboard.type('18');
  await expect(gm.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await save(gm, 'mishap');
});

test('a door is opened in the fog', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.button('Close the note').click();
  await gm.press('m');
  const players = await gm.openPlayerWindow();
  await drop(gm.page.getByRole('application'), 'crypt.dd2vtt', cryptFile());
  await gm.button('Dismiss').click();
  await gm.drag([[4, 3]]);
  for (const [name, square] of [
    ['Vael', [10, 3]],
    ['Skeleton 1', [8, 2]],
    ['The Sexton', [15, 6]],
  ]) {
    await gm.select(name);
    await gm.drag([square]);
  }
  await gm.page.mouse.click(...(await gm.onMap(6, 3.5)));
  await expect(players.locator('[data-token="Vael"]')).toBeVisible();
  for (const tile of await players.locator('image').all())
    await tile.evaluate((image) => image.decode());
  await save({ page: players }, 'fog');
});

test('a duel on a phone', async ({ gm, newPhone }) => {
  await gm.launch('--sample', 'edrilia', LOOPBACK);
  await gm.formLoop();
  const sefa = await newPhone('Sefa');
  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 16, 9);
  await gm.press('n');
  await expect(sefa.question).toBeVisible();
  await save(sefa, 'phone');
});

test('a rehearsal', async ({ gm }) => {
  test.slow();
  await gm.launch('--sample', 'edrilia');
  await gm.send({ type: 'addCombatants', from: 'Troll', values: {} });
  while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
  await gm.button('Encounters').click();
  await gm.page.getByRole('button', { name: /^Rehearse / }).click();
  await expect(gm.button('Rehearse again')).toBeVisible({ timeout: 150_000 });
  await save(gm, 'rehearsal');
});

test('a pasted caster in the library', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.paste(readFileSync('test/fixtures/imports/caster.txt', 'utf8'));
  await gm.confirm();
  await gm.button('Show all').click();
  await expect(gm.page.getByRole('article')).toContainText('Maren Voss');
  await save(gm, 'library');
});

test('the manual’s first fight', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.button('New party member').click();
  await gm.dialog.getByText('Attacks and abilities').click();
  await gm.fill({
    Name: 'Brannoch',
    'Hit points': 40,
    AC: 18,
    Melee: 'longsword +9 (1d8+4/19-20)',
  });
  await save(gm, 'first-sheet');
  await gm.confirm();
  await gm.do('a', 'ogre');
  await gm.press('n');
  await gm.roll('Initiative', 14, 9);
  await gm.nextUntil('Ogre');
  await save(gm, 'first-turn');
  await gm.press('t');
  await expect(gm.dialog).toContainText('to hit');
  await save(gm, 'first-attack');
});
