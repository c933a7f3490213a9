import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '../support/app';

async function sized(gm) {
  await gm.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1366, 768),
  );
}

test('a spell is built in steps, mended, saved and cast', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  await sized(gm);
  const classes = [{ class: 'sorcerer', level: 4, ability: 16 }];
  await gm.send(
    { type: 'addCombatants', values: { name: 'Ilse', side: 'party', classes } },
    { type: 'addCombatants', values: { name: 'Ogre', maxHp: 30 } },
  );
  await gm.select('Ilse');
  const [steps, reading] = ['Steps', 'What it does'].map((name) =>
    gm.dialog.getByRole('region', { name }),
  );
  const type = async (text) => {
    await gm.page.keyboard.type(text);
    await gm.press('Enter');
  };

  await gm.button('Add a spell').click();
  await gm.fill({ Name: 'Rime' });
  await gm.look('steps-short-form');
  await gm.button('Turn into steps').click();
  await expect(gm.dialog.getByLabel('Kind of step')).toBeFocused();
  await gm.look('steps-picker');

  // By keyboard alone: a Fortitude save, and damage that it halves.
  await type('saving');
  await expect(gm.dialog.getByLabel('Save', { exact: true })).toBeFocused();
  await gm.press('ArrowDown', 'Enter', 'ArrowDown', 'Enter');
  await type('damage');
  await type('1d6 a level');
  await gm.press('ControlOrMeta+Enter');
  await expect(gm.dialog.locator('footer')).toContainText('Step 3, Damage: That is no amount');
  await expect(steps.getByRole('button', { name: /^3\. Damage/ })).toContainText('Needs mending');
  await expect(gm.dialog.getByLabel('Amount', { exact: true })).toHaveValue('1d6 a level');
  await gm.look('steps-refused');
  await gm.fill({ Amount: '1d6 per level max 10', Type: 'Cold' });

  await gm.button('Add a step under step 2: On a failed save').click();
  await type('lasting ef');
  await gm.fill({ Lasts: '2 rounds' });
  await gm.button('Add a condition').click();
  await gm.fill({ Condition: 'Staggered' });
  await gm.fill({ 'Caster level': 12, DC: 17, Fortitude: 4 }, reading);
  await expect(reading).toContainText(
    '10d6 cold damage, Fortitude DC 17 half, staggered, 2 rounds',
  );
  await expect(reading).toContainText(/Applied in full.*60/s);

  await steps.getByRole('button', { name: /^4\./ }).click();
  await gm.press('Alt+ArrowLeft', 'Delete');
  await expect(reading).not.toContainText('staggered');
  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(reading).toContainText('staggered');
  for (const theme of ['light', 'dark']) {
    await gm.page.evaluate((name) => window.spellclock.request('setTheme', { theme: name }), theme);
    await gm.look(`steps-${theme}`);
    const { violations } = await new AxeBuilder({ page: gm.page })
      .setLegacyMode()
      .include('dialog')
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`)).toEqual([]);
  }

  await gm.press('Escape');
  await expect(gm.dialog).toContainText('It has steps of its own');
  await expect(gm.dialog.getByLabel('Dice', { exact: true })).toHaveCount(0);
  await gm.look('steps-own');
  await gm.button('Use the short form').click();
  await expect(gm.dialog.getByLabel('Dice', { exact: true })).toHaveCount(1);
  await gm.button('Back to the steps').click();
  await gm.button('Save').click();
  await expect(gm.dialog).toBeHidden();

  await gm.cast('Rime', { Ogre: true });
  await gm.roll('Fortitude save against Rime', 2);
  await gm.roll('Damage from Rime', 12);
  await expect(gm.row('Ogre')).toContainText('18');
  await expect(gm.row('Ogre')).toContainText(/Rime|staggered/i);

  await gm.select('Ogre');
  await gm.button('Add an ability').click();
  await gm.confirm({ Name: 'Bellow', 'Uses a day': 3 });
  await expect(gm.page.getByRole('region', { name: 'Sheet' })).toContainText('Spells (1)');

  // In the library, from a starter's steps.
  await gm.page.getByRole('navigation').getByText('Library').click();
  await gm.button('Spells').click();
  await gm.page.getByRole('button', { name: /New spell/i }).click();
  await gm.fill({ Name: 'Frost darts' });
  await gm.button('Turn into steps').click();
  await gm.button('Copy another spell’s steps').click();
  await type('magic missile');
  await expect(reading).toContainText('3 missiles, 1d4+1 force');
  await steps.getByRole('button', { name: /Damage/ }).click();
  await gm.fill({ Type: 'Cold' });
  await gm.look('steps-copied');
  await gm.button('Save').click();
  await gm.button('Edit Frost darts').click();
  await expect(gm.dialog).toContainText('It has steps of its own.');
  await expect(gm.dialog).toContainText('1d4+1 cold');
});
