import { expect, test } from '../support/app';

// Keys are sent with no wait between them, to a window whose answers come late.

const entries = (gm) => gm.page.getByRole('listbox', { name: 'Library' }).getByRole('option');

test.beforeEach(async ({ gm }) => {
  gm.lag = 250;
  await gm.launch();
});

test('no key is lost when the next gesture starts before the last is answered', async ({ gm }) => {
  await gm.newCampaign();
  await gm.press(...'a4go', 'Enter', 'n', 'Enter', ...'d2', 'Enter', ...'epro 3', 'Enter', 'n');
  await gm.expectUp('Goblin 2');
  await expect(gm.row('Goblin 1')).toContainText('4 / 6');
  await expect(gm.row('Goblin 1')).toContainText('Prone');
});

for (const [way, keys] of [
  ['the Add dialog', [...'a2 gob']],
  ['the palette', ['ControlOrMeta+k', ...'add 2 gob']],
  ['the library', ['ControlOrMeta+6', ...'goblin', 'Enter', 'ControlOrMeta+1', ...'agob']],
]) {
  test(`${way} knows the goblin as soon as a campaign shows`, async ({ gm }) => {
    await gm.newCampaign();
    await gm.press(...keys, 'Enter');
    await expect(gm.rows).toContainText([/Goblin.*6 \/ 6/, /Goblin 2.*6 \/ 6/]);
  });
}

test('a dialog that was clicked open before the library came still gets it', async ({ gm }) => {
  await gm.newCampaign();
  await gm.button('Add combatants').click();
  await gm.press(...'gob', 'Enter');
  await expect(gm.rows).toContainText([/Goblin.*6 \/ 6/]);
});

test('keys that follow Create are for the new campaign', async ({ gm }) => {
  await gm.fill({ 'Campaign name': 'The Salt Road' }, gm.page);
  await gm.press('Enter', ...'a2go', 'Enter');
  await expect(gm.rows).toContainText(['Goblin 1', 'Goblin 2']);
});

test('damage that follows an undo or a redo goes to whoever is up then', async ({ gm }) => {
  await gm.newCampaign();
  await gm.press(...'a2go', 'Enter', 'n', 'Enter', 'n');
  await gm.expectUp('Goblin 2');
  await gm.press('ControlOrMeta+z', ...'d1', 'Enter');
  await expect(gm.rows).toContainText(['5 / 6', '6 / 6']);
  await gm.press('n', 'ControlOrMeta+z', 'ControlOrMeta+Shift+z', ...'d2', 'Enter');
  await expect(gm.rows).toContainText(['5 / 6', '4 / 6']);
});

test('keys outlast the removal of whoever was just selected', async ({ gm }) => {
  await gm.newCampaign();
  await gm.press(
    ...'a2go',
    'Enter',
    'ControlOrMeta+k',
    ...'remove gob2',
    'Enter',
    ...'d1',
    'Enter',
  );
  await expect(gm.rows).toHaveText([/Goblin 1.*5 \/ 6/]);
});

test('keys that follow a new library entry find it', async ({ gm }) => {
  await gm.newCampaign();
  await gm.press('ControlOrMeta+6');
  await expect(entries(gm).first()).toBeVisible();
  await gm.button('New creature').click();
  await gm.fill({ Name: 'Murk wraith' });
  await gm.press('Enter', 'ControlOrMeta+1', ...'amurk', 'Enter');
  await expect(gm.rows).toContainText(['Murk wraith']);
});

test('held keys move the caret, erase and choose as they would have, and a paste keeps its place', async ({
  gm,
}) => {
  await gm.newCampaign();
  await gm.app.evaluate(({ clipboard }) => clipboard.writeText('Old '));
  await gm.do('a', 'xgre');
  await gm.press(
    's',
    'Home',
    'Delete',
    'O',
    'Home',
    'ControlOrMeta+v',
    'End',
    ...'ss!',
    'ArrowLeft',
  );
  await gm.press('Shift+ArrowLeft', 'Backspace', 'Tab', 'ArrowDown', 'Tab', '7', 'Enter');
  await expect(gm.row('Old Ogres!')).toContainText('7 / 7');
  await gm.press('ControlOrMeta+2');
  await expect(gm.row('Old Ogres!')).toBeVisible();
});

test('a doubled Enter that had to wait is still a doubled one', async ({ gm }) => {
  await gm.newCampaign();
  await gm.press(
    'ControlOrMeta+6',
    ...'goblin',
    'Enter',
    'Enter',
    'ControlOrMeta+1',
    ...'aBat',
    'Enter',
  );
  await expect(gm.rows).toContainText(['Goblin', 'Bat']);
  await expect(gm.rows).toHaveCount(2);
});
