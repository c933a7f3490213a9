import { cryptFile } from '../../support/map-files';
import { expect, LOOPBACK, test } from '../support/phone';

const foesRollThemselves = { type: 'setDice', side: 'foes', mode: 'auto' };

/** The Sexton goes, since his summoning would stop each round to ask the GM. */
async function inTheBelfry(gm) {
  await gm.launch('--sample', 'edrilia', LOOPBACK);
  await gm.send(foesRollThemselves);
  await gm.select('The Sexton');
  await gm.press('Delete');
}

test('two players play a counterspell and a whole duel, and the GM types no die', async ({
  gm,
  newPhone,
}) => {
  await inTheBelfry(gm);
  const sefa = await newPhone('Sefa');
  const pim = await newPhone('Pim', { colorScheme: 'light' });
  await gm.look('phone-watching', sefa.page);

  await gm.nextUntil('Mother Ysolde');
  await expect(sefa.header).toContainText('You are next');
  await gm.press('n');
  await expect(sefa.headline).toHaveText('Your turn');
  await gm.look('phone-turn', sefa.page);
  await sefa.act('More', 'Ready a counterspell', { Against: 'Pim' });
  await sefa.tap('End turn');
  await gm.expectUp('Vael');
  await gm.nextUntil('Pim');

  await pim.tap('Spells');
  await gm.look('phone-spells-light', pim.page);
  await pim.tap('Glitterdust');
  await expect(pim.dialog.getByLabel('Vael')).toBeVisible();
  await expect(pim.dialog).not.toContainText('Belfry Stalker');
  await gm.look('phone-cast-light', pim.page);
  await pim.confirm('Glitterdust', { Sefa: true });
  await expect(pim.header).toContainText('Waiting for Sefa');
  await expect(gm.question).toContainText('Still to choose: Sefa.');
  await gm.look('phone-counter', sefa.page);
  await sefa.choose('Pim is casting. Counter it?', 'Identify the spell');
  await sefa.roll('Identify the spell', 15);
  await sefa.choose('Counter Glitterdust', 'Glitterdust');
  await sefa.roll('Does a feedback loop form?', 1);

  for (const phone of [sefa, pim]) await expect(phone.orb).toHaveAttribute('aria-valuenow', '3');
  await expect(gm.question).toBeHidden();
  await pim.tap('End turn');
  await gm.expectUp('Belfry Stalker');

  // Each duellist's turn is a push, and each rolls their own die for it, in either order.
  const push = async (first, second) => {
    await expect(gm.question).toContainText('Still to roll: Sefa and Pim.');
    await gm.look('phone-duel', sefa.page);
    await gm.look('phone-duel-light', pim.page);
    await first[0].roll('Caster level checks', first[1]);
    await expect(gm.question).toContainText(
      `Still to roll: ${first[0] === sefa ? 'Pim' : 'Sefa'}.`,
    );
    await gm.look('phones-gm-waiting');
    await second[0].roll('Caster level checks', second[1]);
  };
  await gm.nextUntil('Sefa');
  await push([sefa, 18], [pim, 2]);
  await expect(pim.orb).toHaveAttribute('aria-valuenow', '4');
  // Her readied counter has put her just ahead of him.
  await sefa.tap('End turn');
  await gm.expectUp('Pim');
  await push([pim, 3], [sefa, 17]);
  await expect(gm.orb).toHaveAttribute('aria-valuenow', '5');
  await pim.tap('End turn');
  await gm.expectUp('Belfry Stalker');
  // The blast's dice go with the foes'. Once those are asked for, the winner rolls them.
  await gm.send({ ...foesRollThemselves, mode: 'ask' });
  await gm.nextUntil('Sefa');
  await push([pim, 4], [sefa, 19]);

  await sefa.roll('Detonation', 20);
  await expect(gm.log).toContainText('The orb reaches Pim and detonates!');
  await expect(gm.log).toContainText('Sefa’s phone');
  await expect(pim.header).toContainText('16 / 36 hp');
  await sefa.roll('Into the wall');
  await expect(gm.question).toBeHidden();
  await gm.look('phone-detonation', sefa.page);
});

test('in Adventure’s Edge a player prepares over several turns, is struck, and rolls the Discipline check', async ({
  gm,
  newPhone,
}) => {
  await gm.launch('--sample', 'adventures-edge', LOOPBACK);
  await gm.send(foesRollThemselves);
  await gm.select('The Ash Abbot');
  await gm.press('Delete');
  const orla = await newPhone('Orla');
  await gm.nextUntil('Orla');
  await orla.act('Spells', 'Storm Lance', { 'Bandit 1': true });
  await expect(orla.header).toContainText(/Storm Lance\s*1 of \d/);
  await orla.tap('End turn');
  await gm.expectUp('Bandit 1');
  await gm.nextUntil('Orla');
  await expect(orla.header).toContainText(/Storm Lance\s*2 of \d/);
  await orla.tap('End turn');
  await gm.expectUp('Bandit 1');

  await gm.select('Orla');
  await gm.do('d', '4');
  await gm.nextUntil('Orla');
  // 15 and the spell's level of 5.
  await expect(orla.question).toContainText('DL 20');
  await gm.look('phone-discipline', orla.page);
  await orla.roll('Discipline check', 20);
  await expect(orla.notice).toContainText('d20 (20)');
  await expect(orla.notice).toContainText('against DL 20');
  await expect(orla.question).toContainText('Storm Lance on Bandit 1');
  await expect(orla.question).not.toContainText('Defense');
  await orla.tap('Sheet');
  await gm.look('phone-sheet', orla.page);
});

test('in Spell Law a player casts, with the risk added up and an open-ended roll', async ({
  gm,
  newPhone,
}) => {
  await gm.launch('--sample', 'spell-law', LOOPBACK);
  const ketterin = await newPhone('Ketterin');
  await ketterin.tap('Spells', 'Ember Spear');
  await ketterin.dialog.getByLabel('When').selectOption({ label: 'Two rounds early' });
  await expect(ketterin.dialog).toContainText(/Risk \d+/);
  await gm.look('phone-spell-law', ketterin.page);
  await ketterin.confirm('Ember Spear', { 'Barrow Guard 1': true });
  await ketterin.roll('Extraordinary spell failure', 97, 40);
  await expect(gm.log).toContainText('(97, 40)');
  await ketterin.roll('Casting roll', 60);
  await expect(ketterin.notice).toHaveText('You rolled 60');
  // The attack table is the GM's to read.
  await expect(ketterin.header).toContainText('Waiting for the GM');
  await expect(gm.question).toContainText('Barrow Guard 1');
});

test('in Adventum a player casts, and picks the price of a snag', async ({ gm, newPhone }) => {
  await gm.launch('--sample', 'adventum', LOOPBACK);
  const juniper = await newPhone('Juniper');
  await juniper.act('Spells', 'Kettle Thunder', { 'Clay Sentry 1': true });
  await juniper.roll('Casting roll', 8);
  await juniper.choose('A snag', 'Arcane Amnesia');
  await juniper.roll('Damage from Kettle Thunder', 3, 4);
  await expect(juniper.row('Clay Sentry 1')).not.toContainText('Healthy');
  await juniper.tap('Spells');
  await expect(juniper.button('Kettle Thunder')).toBeDisabled();
});

test('a player moves their own token, attacks, and prepares spells after a rest', async ({
  gm,
  newPhone,
}) => {
  await inTheBelfry(gm);
  const sefa = await newPhone('Sefa');
  await sefa.tap('Map');
  await gm.nextUntil('Sefa');
  const map = sefa.page.getByRole('region', { name: 'Map' });
  await expect(sefa.page.getByText('Tap where you want to go.')).toBeVisible();
  await map.press('ArrowUp');
  await gm.look('phone-map', sefa.page);
  await sefa.tap('Move 5 ft');
  await expect(gm.log).toContainText('Sefa moves 5 ft.');

  await sefa.tap('Attacks', 'Quarterstaff');
  await sefa.dialog.getByLabel('Target').selectOption({ label: 'Skeleton 1' });
  await sefa.button('Attack').click();
  await expect(sefa.dialog.getByRole('alert')).toContainText(/Skeleton 1 is \d+ ft away/);
  await gm.look('phone-attack', sefa.page);
  await gm.removeMap();
  await sefa.confirm('Quarterstaff');
  await expect(sefa.question).toContainText('d20 + 3');
  await expect(sefa.question).not.toContainText('AC');
  await sefa.roll('Sefa attacks Skeleton 1', 1);

  await gm.send({ type: 'endFight' });
  await gm.send({ type: 'rest' });
  await sefa.tap('Downtime', 'Prepare spells');
  await expect(sefa.dialog.getByRole('textbox').first()).toBeVisible();
  await gm.look('phone-prepare', sefa.page);
  await sefa.confirm('Prepare spells');
  await expect(gm.log).toContainText(/Sefa prepares/);
});

test('a phone gets the tiles of what the party has seen, and a tap moves its token', async ({
  gm,
  newPhone,
}) => {
  await inTheBelfry(gm);
  await gm.press('ControlOrMeta+i');
  const file = { name: 'crypt.uvtt', mimeType: 'application/json', buffer: cryptFile() };
  await gm.dialog.locator('input[type=file]').setInputFiles(file);
  await expect(gm.messages).toContainText('Opened crypt.uvtt');
  await gm.send({ type: 'placeEveryone' });
  const brannoch = await newPhone('Brannoch', { colorScheme: 'light' });
  await gm.nextUntil('Brannoch');
  const fetched = brannoch.page.waitForResponse(/\/image\/tile-/);
  await brannoch.tap('Map');
  expect((await fetched).status()).toBe(200);
  expect(brannoch.requested.filter((url) => /\/image\/(?!tile-)/.test(url))).toEqual([]);

  const { x, y, width, height } = await brannoch.page
    .locator('[data-token="Brannoch"]')
    .boundingBox();
  await brannoch.page.touchscreen.tap(x + width / 2 + 40, y + height / 2);
  await gm.look('phone-fog', brannoch.page);
  await brannoch.tap('Move 5 ft');
  await expect(gm.log).toContainText('Brannoch moves 5 ft.');

  await expect(brannoch.page.getByText('Tap where you want to go.')).toBeVisible();
  const map = brannoch.page.getByRole('region', { name: 'Map' });
  for (let step = 0; step < 4; step += 1) await map.press('ArrowRight');
  await expect(brannoch.page.getByText('Nobody has seen that far.')).toBeVisible();
  await gm.look('phone-unseen', brannoch.page);
});

test('a player’s die moves the GM’s cursor on to the next empty box', async ({ gm, newPhone }) => {
  await gm.launch(LOOPBACK);
  await gm.newCampaign('Adventum');
  await gm.send(
    { type: 'addCombatants', values: { name: 'Ilse', side: 'party' } },
    { type: 'addCombatants', values: { name: 'Hag' } },
  );
  const ilse = await newPhone('Ilse');
  await gm.press('n');
  await expect(gm.question.getByLabel('Ilse: d20')).toBeFocused();
  await ilse.roll('Initiative', 1);
  await expect(gm.question.getByLabel('Hag: d20')).toBeFocused();
  await gm.roll('Initiative', 2);
  await expect(gm.log).toContainText('Ilse: initiative 1.');
  await expect(gm.log).toContainText('Hag: initiative 2.');
});
