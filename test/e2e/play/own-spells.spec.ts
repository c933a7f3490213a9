import { expect, test } from '../support/app';

async function party(gm, game, caster) {
  await gm.launch();
  await gm.newCampaign(game);
  await gm.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1366, 768),
  );
  await gm.send(
    { type: 'addCombatants', values: { name: 'Mira', side: 'party', ...caster } },
    ...['Ash', 'Birch'].map((name) => ({ type: 'addCombatants', values: { name, maxHp: 30 } })),
  );
  await gm.select('Mira');
}

async function placeAll(gm) {
  await gm.press('m');
  for (const [name, square] of Object.entries({ Ash: [8, 4], Birch: [12, 8], Mira: [2, 4] })) {
    await gm.select(name);
    await gm.drag([square]);
    await expect(gm.page.locator(`[data-token="${name}"]`)).toBeVisible();
  }
}

async function aimAtAsh(gm) {
  await gm.enter('c', 'Rime');
  await gm.button('Aim the 10-ft burst on the map').click();
  await gm.page.mouse.move(...(await gm.onMap(8, 4)));
  await gm.look('own-spell-aiming');
  await gm.page.mouse.click(...(await gm.onMap(8, 4)));
  await expect(gm.dialog.getByRole('checkbox', { name: 'Ash' })).toBeChecked();
  await expect(gm.dialog.getByRole('checkbox', { name: 'Birch' })).not.toBeChecked();
  await gm.confirm();
}

test('Adventure’s Edge: a burst with a save is written in steps, aimed and cast', async ({
  gm,
}) => {
  await party(gm, 'Adventure’s Edge', { spellAttack: 8 });
  await gm.button('Add a spell').click();
  await gm.fill({ Name: 'Rime', Area: 'Burst' });
  await gm.look('own-spell-form');
  await gm.button('Turn into steps').click();
  await gm.dialog.getByLabel('Kind of step').fill('saving');
  await gm.press('Enter');
  await gm.fill({ DL: 13 });
  await gm.dialog.getByRole('button', { name: /Halved by a save/ }).click();
  await gm.dialog.getByLabel('Kind of step').fill('damage');
  await gm.press('Enter');
  await gm.fill({ Amount: '2d6' });
  await expect(gm.dialog).toContainText('2d6 damage, Luck DL 13 half');
  await gm.press('ControlOrMeta+Enter');
  await expect(gm.dialog).toBeHidden();

  await placeAll(gm);
  await aimAtAsh(gm);
  await gm.roll('Spell attack', 10);
  await gm.roll('Luck save against Rime', 12);
  await gm.roll('Damage from Rime', 8);
  await expect(gm.row('Ash')).toContainText('22 / 30');
});

test('Spell Law: a ball is aimed on the map', async ({ gm }) => {
  await party(gm, 'Spell Law', { level: 9, pp: 9 });
  await gm.button('Add a spell').click();
  await gm.confirm({ Name: 'Rime', Kind: 'Elemental attack', Area: 'Burst' });
  await placeAll(gm);
  await aimAtAsh(gm);
  await gm.roll('Casting roll', 60);
  await gm.choose('Rime: attack of 60 on Ash', 'Hit', { Hits: 9 });
  await expect(gm.row('Ash')).toContainText('21 / 30');
});

test('totals can be typed at once, and a long sheet does not lengthen the window', async ({
  gm,
}) => {
  await party(gm, 'Spell Law', {});
  await gm.press('l');
  await gm.dialog.getByRole('option').first().waitFor();
  await gm.paste('Quicken, Rebuke, Millrace, Rime Spike, Dock Leaf, Make Whole, Ninth Wave');
  await gm.press('Enter');
  await expect(gm.dialog).toContainText('Added');
  await gm.press('Escape', 'n');
  await gm.button('Type totals').click();
  await gm.roll('Initiative', 19, 12, 7);
  await gm.expectUp('Mira');
  await gm.page.getByText('Spells (7)').click();
  expect(await gm.page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});
