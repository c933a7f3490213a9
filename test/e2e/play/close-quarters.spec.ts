import { expect, test } from '../support/app';

test('standing up and a trip each draw a blow, whose damage comes off the trip', async ({ gm }) => {
  test.setTimeout(120_000);
  await gm.launch('--sample', 'edrilia');
  await gm.nextUntil('Brannoch');
  await gm.press('m');
  await gm.do('e', 'prone');
  await gm.button('Stand up').click();
  await gm.look('standing-up');
  await gm.choose(/^Brannoch provokes/, 'No attack');
  await expect(gm.row('Brannoch')).not.toContainText('Prone');

  await gm.page.getByRole('button', { name: /^Manoeuvre/ }).click();
  await gm.fill({ Target: 'Vael', Manoeuvre: 'Trip' });
  await expect(gm.dialog).toContainText('Vael is 25 ft away');
  await gm.fill({ Target: 'Skeleton 1' });
  await expect(gm.dialog).toContainText('it provokes Skeleton 1');
  await gm.look('manoeuvre-on-the-map');
  await gm.confirm();
  await gm.choose('Brannoch provokes an attack of opportunity', 'Attack');
  await gm.roll(/attack of opportunity on Brannoch/, 20);
  await gm.roll('Does it stand?', 1);
  await gm.roll('Damage from 1 hit', 3);
  await expect(gm.question).toContainText(/− \d damage taken/);
});

test('a lone hero from the library joins the party, and is surprised in one press', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.press('a');
  await gm.page.keyboard.type('spider');
  await gm.dialog.getByRole('option', { name: /^Giant Spider/ }).click();
  await gm.press('Control+6');
  await gm.page.keyboard.type('troll');
  await expect(gm.page.getByRole('heading', { name: 'Troll', exact: true })).toBeVisible();
  await gm.page.getByLabel('As a party member').check();
  await gm.look('library-as-a-member');
  await gm.button('Add to the encounter').click();
  await expect(gm.page.getByLabel('As a party member')).not.toBeChecked();

  await gm.press('Control+1');
  await gm.button('Surprise round').click();
  await gm.button('The party').click();
  await expect(gm.dialog.getByLabel('Troll')).toBeChecked();
  await expect(gm.dialog.getByLabel('Giant Spider')).not.toBeChecked();
});

test('a long list of spells scrolls in its panel, and not the whole window', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.page.setViewportSize({ width: 1366, height: 600 });
  await gm.press('Control+2');
  await gm.select('Sefa');
  const overflow = () => document.documentElement.scrollHeight - window.innerHeight;
  await expect.poll(() => gm.page.evaluate(overflow)).toBe(0);
});
