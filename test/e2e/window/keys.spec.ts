import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '../support/app';

const LOOP = 'Chance of a feedback loop';

const setting = (gm, name) => gm.page.getByRole('form', { name });
const reminders = (gm) => gm.page.getByRole('complementary', { name: 'Reminders' });

/** A key as another layout sends it. */
async function pressOn(gm, key, code, modifiers = 0) {
  const session = await gm.page.context().newCDPSession(gm.page);
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

test.beforeEach(({ gm }) => gm.launch('--sample', 'edrilia'));

test('no key acts from a field, even once it is empty', async ({ gm }) => {
  await gm.press('n');
  await gm.expectUp('Brannoch');
  await gm.button('Rules').click();
  const box = setting(gm, LOOP).getByRole('textbox');
  await box.click();
  await gm.press('Home', 'Delete', 'Delete', 'Delete', 'v', 'Backspace', 'n');
  await expect(box).toHaveValue('n');
  await gm.press(...Array(9).fill('ControlOrMeta+z'));
  await expect(box).toHaveValue('50');
  await gm.press('Escape', 'ControlOrMeta+1');
  await expect(gm.rows).toHaveCount(9);
  await gm.expectUp('Brannoch');
});

test('a letter in a box for a die points at the question, and Escape frees the keys', async ({
  gm,
}) => {
  await gm.do('d', '1d6');
  await gm.asked('Damage');
  await gm.press('v', 'n');
  await expect(gm.question).toContainText('Answer or cancel this first');
  await expect(gm.question.getByRole('textbox').first()).toHaveValue('');
  await expect(gm.row('Vael')).not.toHaveAttribute('data-hidden');
  await gm.press('Escape', 'v');
  await expect(gm.row('Vael')).toHaveAttribute('data-hidden');
  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(gm.question).toBeHidden();
});

test('no key acts on a combatant whom the screen does not show', async ({ gm }) => {
  await gm.select('Belfry Stalker');
  for (const screen of ['Encounters', 'Rules', 'Reference', 'Library']) {
    await gm.button(screen).click();
    await gm.press('Escape', 'Delete', 'v', 'Shift+v', 'd', 'w', 'Alt+ArrowUp', 'ArrowUp');
    await expect(gm.messages).toContainText('works on the Fight screen');
  }
  await gm.button('Fight').click();
  await expect(gm.row('Belfry Stalker').getByRole('button', { pressed: true })).toBeVisible();
  await gm.button('Party').click();
  await gm.press('Delete');
  await expect(gm.messages).toContainText('“Remove from the encounter” works on');
  await expect(gm.button('Undo')).toBeDisabled();
});

test('undo takes back the last change on any screen, and says what it was', async ({ gm }) => {
  await gm.press('n', 'ControlOrMeta+6', ...'goblin');
  await gm.button('Delete Goblin').dblclick();
  await expect(gm.messages).toContainText('Goblin is deleted. Undo brings it back.');
  await gm.press('ControlOrMeta+1', 'ControlOrMeta+z');
  await expect(gm.messages).toContainText('Undone in the library: Delete Goblin');
  await gm.expectUp('Brannoch');
  await gm.press('ControlOrMeta+z');
  await expect(gm.messages).toContainText('Undone: Brannoch’s turn');
  await gm.press('ControlOrMeta+Shift+z', 'ControlOrMeta+Shift+z');
  await expect(gm.messages).toContainText('Redone in the library: Delete Goblin');
});

test('the menu’s Undo, which macOS calls for its key, is the text box’s while that has the focus', async ({
  gm,
}) => {
  await gm.press('n', 'a', ...'orc');
  await expect(gm.dialog.getByRole('combobox', { name: 'Name' })).toHaveValue('orc');
  await gm.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').click());
  await expect(gm.dialog.getByRole('combobox', { name: 'Name' })).not.toHaveValue('orc');
  await gm.expectUp('Brannoch');
});

test('a doubled Enter adds one creature, one spell, and nothing after an import', async ({
  gm,
}) => {
  await gm.send({ type: 'addEncounter', name: 'Cellar' });
  await gm.press('ControlOrMeta+6', ...'goblin', 'Enter', 'Enter', 'Escape');
  await gm.paste('Name\tHP\nWisp\t9');
  await expect(gm.dialog).toContainText('1 creature');
  await gm.press('Enter', 'Enter');
  await expect(gm.page.getByRole('article')).toContainText('Wisp');
  await gm.press('ControlOrMeta+1');
  await gm.select('Goblin');
  await gm.press('l', ...'fireball', 'Enter', 'Enter');
  await expect(gm.dialog.getByRole('status')).toHaveText('Added: Fireball');
  await gm.press('Escape');
  await expect(gm.button('Undo')).toHaveAttribute('title', /Fireball is added/);
  await expect(gm.rows).toHaveCount(5);
});

test('keys work on a Russian layout and on AZERTY', async ({ gm }) => {
  const chord = process.platform === 'darwin' ? 4 : 2;
  await pressOn(gm, 'т', 'KeyN');
  await gm.expectUp('Brannoch');
  await pressOn(gm, 'я', 'KeyZ', chord);
  await gm.expectUp('Vael');
  await pressOn(gm, 'é', 'Digit2', chord);
  await expect(gm.button('Party')).toHaveAttribute('aria-current', 'page');
});

test('an unsaved house rule outlasts other tabs and screens, and holds an export up', async ({
  gm,
}) => {
  const path = await gm.answerFileDialogs('rules.json');
  await gm.button('Rules').click();
  await setting(gm, LOOP).getByRole('textbox').fill('80');
  await gm.button('Export').click();
  await expect(gm.messages).toContainText(
    `Nothing was exported. Save or discard your edit of “${LOOP}`,
  );
  await gm.look('rule-draft');
  for (const away of ['Reference', 'Fight']) {
    await gm.button(away).click();
    await expect(reminders(gm)).toContainText('is not saved yet');
    await gm.button('Back to it').click();
    await expect(setting(gm, LOOP).getByRole('textbox')).toHaveValue('80');
  }
  await gm.button('Save').click();
  await expect(setting(gm, LOOP)).toContainText('Differs from the default');
  await gm.button('Export').click();
  await expect(gm.messages).toContainText('Saved as rules.json');
  expect(JSON.parse(readFileSync(path, 'utf8')).rules).toEqual({ loopChance: 80 });
});

test('importing house rules says what it changed and reset, or what is wrong', async ({ gm }) => {
  const path = await gm.answerFileDialogs('rules.json');
  const importing = async (rules, message) => {
    const file = { format: 'spellclock-house-rules', version: 1, ruleset: 'edrilia', rules };
    if (rules) writeFileSync(path, JSON.stringify(file));
    await gm.button('Import').click();
    await expect(gm.messages).toContainText(message);
  };
  await gm.send({ type: 'setHouseRules', values: { loopChance: 80 } });
  await gm.button('Rules').click();
  await importing(null, 'rules.json was not imported. It is not there.');
  await importing({ loopChance: 900 }, `rules.json was not imported. “${LOOP}`);
  await importing({ duelZones: '7' }, `back at the default: ${LOOP}`);
  await gm.look('rules-imported');
});
