import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

const FILES = 'test/fixtures/imports';

const statBlock = (gm) => gm.page.getByRole('article', { name: 'Stat block' });
const rowsRead = (gm) =>
  gm.dialog.getByRole('list', { name: 'What was read' }).getByRole('listitem');
const rowRead = (gm, name) =>
  rowsRead(gm).filter({ has: gm.page.getByText(name, { exact: true }) });

async function preview(gm, path) {
  await gm.press('ControlOrMeta+i');
  await gm.dialog.locator('[type=file]').setInputFiles(path);
}

test.beforeEach(async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
});

test('spells are previewed as they will be cast, and are cast so', async ({ gm }) => {
  await preview(gm, `${FILES}/misread/homebrew-creatures.csv`);
  await expect(rowRead(gm, 'Hedge Witch')).toContainText('Sleep (level 1): Will DC 14 negates');
  await expect(gm.dialog).toContainText('The library lacks 3 spells');
  await gm.look('import-creatures');
  await gm.confirm();

  await preview(gm, `${FILES}/misread/homebrew-spells.csv`);
  await expect(rowRead(gm, 'Fireball')).toContainText('6d6 fire at any level, Reflex half');
  await expect(rowRead(gm, 'Ember Lance')).toContainText('3d6 plus 2 per level, Reflex half');
  await expect(gm.dialog.getByText(/“fort partial” does not say/)).toBeVisible();
  await gm.look('import-spells');
  await rowRead(gm, 'Fireball').hover();
  await gm.page.mouse.wheel(0, 2000);
  await expect(rowRead(gm, 'Cult Adept')).toContainText('Ember Lance (level 2): 3d6+10 damage');
  await gm.look('import-renewed');
  await gm.confirm();

  await gm.press('ControlOrMeta+1');
  await gm.do('a', 'cult adept');
  await gm.do('a', 'bog troll');
  await gm.press('n');
  await gm.roll(/Initiative/, 20, 1);
  await gm.expectUp('Cult Adept');
  await gm.cast('Ember Lance', { 'Bog Troll': true });
  await gm.roll(/Reflex/, 20);
  await expect(gm.question).toContainText('3d6 + 10 caster level');
  await gm.roll(/Ember Lance/, 22);
  await expect(gm.row('Bog Troll')).toContainText('1189');
});

test('a row takes from the library’s creature only when asked to', async ({ gm }) => {
  await gm.paste('Name\tHP\nGoblin\t30');
  await expect(rowRead(gm, 'Goblin')).toContainText('30 hp · AC 10');
  await gm.dialog.getByLabel('Keep what the table does not give').check();
  await expect(rowRead(gm, 'Goblin')).toContainText('30 hp · AC 16');
  await gm.confirm();
  await expect(statBlock(gm)).toContainText('AC 16');
});

test('a column of names waits to be told what they are', async ({ gm }) => {
  await preview(gm, `${FILES}/misread/one-column.csv`);
  await expect(gm.dialog.getByRole('alert')).toContainText('Are they creatures or spells?');
  await expect(gm.dialog.locator('[type=submit]')).toHaveCount(0);
  await gm.look('import-one-column');
  await gm.dialog.getByLabel('Each row is').selectOption('A spell');
  await expect(gm.dialog).toContainText('3 spells');
});

for (const extension of ['xlsx', 'ods']) {
  test(`every sheet of an .${extension} file is read`, async ({ gm }) => {
    await preview(gm, `${FILES}/workbooks/marsh.${extension}`);
    await expect(gm.dialog).toContainText('Spreadsheet: 4 creatures and 1 spell');
    await expect(rowRead(gm, 'Mire Rat')).toContainText('CR 1/3');
    await expect(gm.dialog.getByText(/“#DIV\/0!” is not understood/)).toBeVisible();
    await gm.look(`import-${extension}`);
    await gm.confirm();
    await gm.page.getByLabel('Search the library').fill('fen adept');
    await expect(statBlock(gm)).toContainText('Ember Lance');
  });
}

test('an export deletes the starters that its library had deleted', async ({ gm }) => {
  await gm.press('ControlOrMeta+6');
  await gm.page.getByLabel('Search the library').fill('dark naga');
  await gm.button('Delete Dark Naga').click();
  const path = await gm.answerFileDialogs('library.json');
  await gm.button('Export').click();
  await gm.confirm();
  expect(JSON.parse(readFileSync(path, 'utf8')).deleted).toEqual(['creature/dark naga']);
  await gm.button('Undo').click();
  await expect(gm.button('Delete Dark Naga')).toBeVisible();

  await preview(gm, path);
  await expect(rowRead(gm, 'Dark Naga')).toContainText('Deleted');
  await gm.look('import-deletions');
  await gm.confirm();
  await gm.page.getByLabel('Search the library').fill('dark naga');
  await expect(gm.button('Delete Dark Naga')).toHaveCount(0);
});
