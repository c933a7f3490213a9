import { join } from 'node:path';
import { expect, test } from '../support/app';
import { goToDowntime } from '../support/downtime';

const time = (gm) => gm.page.getByRole('main').getByRole('heading').first();

test('Spell Law: each roll of initiative has its two dice side by side', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign('Spell Law');
  for (const name of ['goblin', 'troll', 'whisperer', 'brigand']) await gm.do('a', name);
  await gm.press('n');
  const topOf = async (die) =>
    (await gm.question.getByLabel(`Whisperer: d10, die ${die}`).boundingBox()).y;
  expect(await topOf(2)).toBe(await topOf(1));
  await gm.look('spell-law-initiative');
});

test('Spell Law: a rushed spell fails, another is parried, and meditation brings PP back', async ({
  gm,
}) => {
  await gm.launch('--sample', 'spell-law');
  await gm.enter('c', 'Ember Spear');
  await gm.fill({ When: 'Two rounds early', 'No vocals': true });
  await expect(gm.dialog).toContainText('Risk 80');
  await gm.confirm({ 'The Barrow Queen': true, 'No vocals': false });
  await gm.roll('Extraordinary spell failure', 12);
  await gm.asked('Spell failure');
  await gm.page.keyboard.type('97');
  await gm.press('Enter');
  await gm.roll('Spell failure', 10);
  await expect(gm.log).toContainText('(97, 10) + 150 (3 × risk) = 257');
  await gm.choose('D fire critical on Ketterin', 'Confirm', { Hits: 8, 'Injury penalty': 10 });
  await expect(gm.row('Ketterin')).toContainText('Aged 10 years');

  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await gm.roll('Extraordinary spell failure', 80);
  await gm.roll('Casting roll', 60);
  await gm.choose('The Barrow Queen can parry Ember Spear', 'Parry');
  await gm.roll('Parrying Ember Spear', 39);
  await expect(gm.log).toContainText('channels Ember Spear harmlessly away');
  await expect(gm.row('Ketterin')).toContainText('PP 18 / 24');

  await goToDowntime(gm, 'Ketterin');
  await gm.button('Meditate').click();
  await gm.confirm();
  await gm.roll('An hour of meditation', 20);
  await expect(gm.row('Ketterin')).toContainText('PP 21 / 24');
  await expect(time(gm)).toHaveText('Day 1, 09:00');
});

test('Adventum: side effects chain, and the ward is crafted, cast and used', async ({ gm }) => {
  await gm.launch('--sample', 'adventum');
  await gm.cast('Kettle Thunder', { 'The Kilnwife': true });
  await gm.roll('Casting roll', 8);
  await gm.choose('A snag', 'A side effect');
  for (const face of [6, 4, 1]) await gm.roll('Side effect', face);
  await gm.choose('Misdirection', 'Confirm', { 'Closest to Juniper': 'Fitch' });
  await gm.choose('Light', 'Confirm', { Colour: 'violet' });
  await gm.roll('Damage from Kettle Thunder', 9);
  await expect(gm.row('Fitch')).toContainText('9 / 17');
  await expect(gm.row('Juniper')).toContainText('Glowing violet');

  const activities = await goToDowntime(gm, 'Juniper');
  await gm.button('Extract an effect').click();
  await gm.confirm({
    Effect: 'Puny Wizard!',
    Tier: 4,
    Does: 'Lessens each magical hit',
    Dice: '1d6',
  });
  await gm.button('Craft a spell').click();
  await gm.fill({ 'Puny Wizard! (1d6 off each magical hit), tier 4': true });
  await expect(gm.dialog).toContainText('Difficulty −5');
  await gm.confirm({ Name: 'Healing Ward' });
  await gm.roll('Crafting Healing Ward', 8);
  await gm.choose('Healing Ward has a flaw', 'Quirky');
  await gm.roll('A quirk for Healing Ward', 2);
  await expect(activities).toContainText('Healing Ward · touch');

  await gm.cast('Healing Ward', { Fitch: true });
  await gm.roll('Casting roll', 15);
  await gm.roll('Healing from Unintended Healing', 4);
  await gm.row('Fitch').locator('[aria-pressed]').click();
  await gm.press('d');
  await gm.confirm({ Amount: 8, Magical: true });
  await gm.roll('A ward takes the edge off', 5);
  await expect(gm.row('Fitch')).toContainText('11 / 17');
});

test('Edrilia downtime: a rest, a copied ritual, and its casting', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const activities = await goToDowntime(gm, 'Sefa');
  await gm.button('Rest 8 hours').click();
  await expect(gm.row('Sefa')).toContainText('Mana 30 / 30');
  await gm.button('Copy a spell').click();
  await expect(gm.dialog).toContainText('3 GP 5 SP, 1 hour and 1 page');
  await gm.confirm({ Name: 'Floating disk', Into: 'Ritual book', 'It is a ritual': true });
  await expect(activities).toContainText('Purse: 116 GP 5 SP');
  await gm.button('Floating disk as a ritual').click();
  await gm.confirm();
  await expect(time(gm)).toHaveText('Day 1, 17:10');
  await expect(gm.row('Sefa')).toContainText('Mana 30 / 30');
});

test('Adventure’s Edge downtime: a spell goes into the book and is learned', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  const activities = await goToDowntime(gm, 'Tobren');
  await gm.button('Write in the spell book').click();
  await gm.confirm({ Name: 'Candle' });
  await gm.button('Learn Candle').click();
  await gm.confirm({ 'With an instructor': true });
  await gm.roll('Learning Candle', 1, 4);
  await expect(activities).toContainText('Spell book: nothing left to learn');
  await expect(time(gm)).toHaveText('Day 1, 09:00');
});

test('an edited mishap table takes effect, and travels to another campaign', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.button('Rules').click();
  const card = gm.page.getByRole('form', { name: 'Mishaps (d20)' });
  await gm.fill({ 'To, row 3': 5, 'Damage, row 3': 9 }, card);
  await gm.press('Enter');
  await expect(card.getByRole('alert')).toContainText(
    'gap between row 3 (Mana burn) and row 4 (Bang)',
  );
  await gm.fill({ 'To, row 3': 6 }, card);
  await gm.press('Enter');
  await expect(card).toContainText('Differs from the default');
  await expect(card.getByRole('row').nth(3)).toContainText('was 1');
  await gm.look('house-rules');

  // Playwright cannot click in a system file dialog, so the dialogs are told which file to give.
  await gm.app.evaluate(
    ({ dialog }, path) => {
      dialog.showSaveDialogSync = () => path;
      dialog.showOpenDialogSync = () => [path];
    },
    join(gm.dataDir, 'harsh.json'),
  );
  await gm.button('Export').click();
  await gm.button('Start screen').click();
  await gm.page.getByRole('region', { name: 'Try a fight' }).getByText('Adventure’s Edge').click();
  await gm.button('Rules').click();
  await expect(card).not.toContainText('Differs from the default');
  await gm.button('Import').click();
  await expect(card).toContainText('Differs from the default');

  await gm.button('Fight').click();
  await gm.select('The Ash Abbot');
  await gm.do('e', 'stunned');
  await gm.question.getByRole('button', { name: 'Read the rule' }).click();
  await expect(gm.page.getByRole('article').first().getByRole('heading')).toHaveText('Mishaps');
  await gm.question.getByRole('textbox').click();
  await gm.roll('Mishap', 5);
  await gm.button('Fight').click();
  await expect(gm.row('The Ash Abbot')).toContainText('29 / 38');
});

test('a changed duel length takes effect', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.button('Rules').click();
  const card = gm.page.getByRole('form', { name: 'Zones' });
  await gm.fill({ Zones: 'Three' }, card);
  await card.getByRole('button', { name: 'Save' }).click();
  await gm.button('Fight').click();
  await gm.button('Start a duel').click();
  await gm.confirm({ Opponent: 'Sefa', 'Spell level': 0 });
  await expect(gm.orb).toHaveAttribute('aria-valuemax', '3');
  await gm.nextUntil('Sefa');
  await gm.roll('Caster level checks', 20, 1);
  await gm.press('n');
  await gm.roll('Caster level checks', 20, 1);
  await gm.asked('Detonation');
});
