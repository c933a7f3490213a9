import { readFileSync } from 'node:fs';
import { expect, ROOT, test } from '../e2e/support/app';

async function save(gm, name) {
  await gm.page.mouse.move(0, 0);
  await gm.page.screenshot({ path: `${ROOT}/docs/images/${name}.png`, animations: 'disabled' });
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
