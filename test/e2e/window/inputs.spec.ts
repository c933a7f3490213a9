import { expect, test } from '../support/app';

/** Sends the keys with no wait for the app between them, as a quick typist would. */
async function within(gm, most, keys) {
  expect(keys.length).toBeLessThanOrEqual(most);
  await gm.press(...keys);
}

const holdsFocus = (locator) =>
  locator.evaluate((element) => element.contains(document.activeElement));

test.beforeEach(async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
});

test('four goblins and start take 7 inputs, 7 damage 3, and prone for 3 rounds 7', async ({
  gm,
}) => {
  await within(gm, 7, [...'a4go', 'Enter', 'n', 'Enter']);
  await expect(gm.rows).toContainText(['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4']);
  await gm.expectUp('Goblin 1');

  await within(gm, 3, [...'d7', 'Enter']);
  await expect(gm.row('Goblin 1')).toContainText('-1 / 6');

  await gm.press('ArrowDown');
  await within(gm, 7, [...'epro 3', 'Enter']);
  await expect(gm.row('Goblin 2')).toContainText('Prone · 3 rounds');
});

test('Tab stays inside a dialog, Escape closes it, and the focus comes back', async ({ gm }) => {
  await gm.do('a', 'gob');
  for (const name of ['Add combatants', 'Damage', 'Edit the sheet', 'Command']) {
    await gm.button(name).focus();
    await gm.press('Enter');
    await expect(gm.dialog).toBeVisible();
    const stops = await gm.dialog.locator('input, select, summary, button:not([role])').count();
    for (const key of ['Tab', 'Shift+Tab']) {
      for (let presses = 0; presses < stops + 2; presses++) {
        await gm.press(key);
        expect(await holdsFocus(gm.dialog), `${name}: ${key}`).toBe(true);
      }
    }
    await gm.press('Escape');
    await expect(gm.dialog).toBeHidden();
    await expect(gm.button(name)).toBeFocused();
  }
});

test('a number is a count only before a space or a known name', async ({ gm }) => {
  await gm.do('a', '2nd Guard');
  await expect(gm.rows).toContainText(['2nd Guard']);
});
