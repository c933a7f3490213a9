import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

const MAREN = readFileSync('test/fixtures/imports/caster.txt', 'utf8');

const entries = (gm) => gm.page.getByRole('listbox', { name: 'Library' }).getByRole('option');
const statBlock = (gm) => gm.page.getByRole('article', { name: 'Stat block' });

async function chooseFile(gm, name, text) {
  await gm.dialog
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test.beforeEach(async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
});

test('a pasted caster joins a fight and casts', async ({ gm }) => {
  await gm.paste(MAREN);
  await expect(gm.dialog).toContainText('Stat blocks: 1 creature');
  await expect(gm.dialog).toContainText('ember lattice');
  await gm.look('import-paste');
  await gm.press('Enter');
  await expect(statBlock(gm)).toContainText('Wizard 7');
  // An Enter straight after the last would count as a doubled one.
  await gm.press('ArrowDown', 'Enter');
  await expect(gm.page.getByRole('region', { name: 'Encounter builder' })).toContainText(
    'CR 6 · 2,400 XP',
  );
  await statBlock(gm).getByRole('button', { name: '1d6–1' }).click();
  await expect(gm.page.getByText(/^1d6−1 rolls \d/)).toBeVisible();
  await gm.look('library-creature');

  await gm.press('ControlOrMeta+1');
  await gm.do('a', '2 gob');
  await gm.press('n');
  await gm.roll(/Initiative/, 20, 1);
  await gm.expectUp('Maren Voss');
  await gm.cast('Fireball', { 'Goblin 1': true });
  await gm.roll(/Reflex/, 1);
  await gm.roll(/Fireball/, 24);
  await expect(gm.row('Goblin 1')).toContainText('Dead');
  await expect(gm.row('Maren Voss')).toContainText('Mana 27 / 30');
});

test('entries are searched, filtered, copied, edited and deleted, with undo', async ({ gm }) => {
  await gm.press('ControlOrMeta+6');
  await gm.button('Spells').click();
  await gm.fill({ Level: 'Level 3', School: 'Evocation', Class: 'Wizard' }, gm.page);
  await gm.page.getByLabel('Search the library').fill('frbl');
  await expect(entries(gm)).toHaveText([/Fireball/]);
  await expect(statBlock(gm)).toContainText('Reflex half');
  await gm.look('library-spell');
  await gm.button('Copy Fireball').click();
  await gm.button('Edit Fireball (2)').click();
  await gm.confirm({ Name: 'Frostball' });
  await gm.button('Delete Frostball').click();
  await expect(entries(gm)).toHaveText([/Fireball/]);
  await gm.press('ControlOrMeta+z');
  await expect(entries(gm)).toHaveCount(2);

  // Another campaign of the game has it too, and keeps its own copy.
  await gm.button('Start screen').click();
  await gm.newCampaign('Edrilia', 'Second');
  await gm.do('a', 'Ysolde');
  await gm.enter('l', 'frostball');
  await expect(gm.dialog).toContainText('Added: Frostball');
  await gm.press('Escape', 'ControlOrMeta+6');
  await gm.button('Spells').click();
  await gm.page.getByLabel('Search the library').fill('frostball');
  await gm.button('Delete Frostball').click();
  await gm.press('ControlOrMeta+1', 'c');
  await expect(gm.dialog).toContainText('Frostball');
});

test('a dropped table has its columns mapped, and is undone in one step', async ({ gm }) => {
  await gm.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['Wer;Leben\nWicht;9\nGoblin;40'], 'foes.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(gm.dialog.getByRole('alert')).toContainText('None of its columns');
  await gm.dialog.getByLabel(/^Wer/).selectOption('Name');
  await expect(gm.dialog).toContainText('Columns left out: Leben');
  await gm.dialog.getByLabel(/^Leben/).selectOption('Hit points');
  await expect(gm.dialog).toContainText('2 of 2 placed');
  await expect(gm.dialog.getByRole('listitem')).toHaveText([
    /Wicht\s+9 hp.*New/s,
    /Goblin.*40 hp.*Replaces/,
  ]);
  await gm.look('import-table');
  await gm.confirm();
  await expect(statBlock(gm)).toContainText('Hit points 40');
  await gm.press('Enter');
  await expect(gm.page.getByRole('region', { name: 'Encounter builder' })).toContainText('Goblin');
  await gm.button('Undo').click();
  await expect(gm.page.getByRole('region', { name: 'Encounter builder' })).toContainText('No foes');
  await gm.button('Undo').click();
  await expect(entries(gm)).toHaveText([/Goblin/]);
  await expect(statBlock(gm)).toContainText('Hit points 6');
});

test('a long import shows progress and can be cancelled, and an empty one is an error', async ({
  gm,
}) => {
  await gm.press('ControlOrMeta+i');
  await gm.look('import-empty');
  await chooseFile(gm, 'notes.txt', 'Dear diary');
  await expect(gm.dialog.getByRole('alert')).toContainText('No creature or spell was found');
  await chooseFile(
    gm,
    'horde.txt',
    Array.from({ length: 5000 }, (_, index) => MAREN.replace('Voss', `Voss ${index}`)).join('\n'),
  );
  await expect(gm.dialog.getByRole('progressbar')).toHaveAttribute('value', /^0\./);
  await gm.button('Cancel').click();
  await gm.press('ControlOrMeta+6');
  await expect(gm.button('Undo')).toBeDisabled();
});

test('the library and the recap are exported', async ({ gm }) => {
  await gm.do('a', '2 gob');
  const recap = await gm.answerFileDialogs('recap.md');
  await gm.enter('ControlOrMeta+k', 'export a recap');
  await gm.confirm();
  expect(readFileSync(recap, 'utf8')).toContain('- Goblin 1 and Goblin 2 join the encounter.');

  const csv = await gm.answerFileDialogs('library.csv');
  await gm.press('ControlOrMeta+6');
  await gm.button('Export').click();
  await gm.confirm({ As: 'CSV, for a spreadsheet' });
  await gm.press('ControlOrMeta+i');
  await chooseFile(gm, 'library.csv', readFileSync(csv));
  await expect(gm.dialog.getByRole('listitem').first()).toContainText('In the library already');
  await gm.confirm();
  await expect(gm.button('Undo')).toHaveAttribute('title', /Goblin 2 join the encounter/);
});

test('a search of the creatures leads to the spell that it names', async ({ gm }) => {
  await gm.press('ControlOrMeta+6');
  const search = gm.page.getByLabel('Search the library');
  await search.fill('magic missile');
  await expect(gm.page.getByRole('main')).toContainText('1 spell matches');
  await gm.look('library-other-tab');
  await gm.button('Show spells').click();
  await expect(entries(gm).first()).toContainText('Magic missile');
  await expect(search).toBeFocused();
});
