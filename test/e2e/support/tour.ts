import { readFileSync } from 'node:fs';
import { expect } from './app';

// Routes that between them pass every screen and dialog, and call `stop(name, page?)` at each.

async function visitDialog(gm, stop, name, open) {
  await (typeof open === 'string' ? gm.press(open) : open());
  await expect(gm.dialog).toBeVisible();
  await stop(name);
  await gm.press('Escape');
  await expect(gm.dialog).toBeHidden();
}

async function newCampaign(gm, stop) {
  await gm.launch();
  await stop('start');
  await gm.newCampaign();
  await stop('fight-empty');
  await visitDialog(gm, stop, 'add', 'a');
  await visitDialog(gm, stop, 'sheet-form', async () => {
    await gm.button('New party member').click();
    await gm.button('Add a class').click();
  });
  await gm.do('a', '4 gob');
  await gm.press('n');
  await gm.asked('Initiative');
  await stop('fight-roll');
  await gm.roll('Initiative');

  await expect.poll(() => gm.filesIn('backups')).not.toHaveLength(0);
  await gm.button('Start screen').click();
  await stop('start-recent');
  await visitDialog(gm, stop, 'restore', async () => {
    await gm.button('Restore a backup').click();
    await gm.dialog.getByRole('option').first().waitFor();
  });
}

async function dialogs(gm, stop) {
  await gm.launch('--sample', 'edrilia');
  await expect(gm.page.getByRole('region', { name: 'Sheet' })).toBeVisible();
  const keys = {
    attack: 't',
    ability: 'u',
    damage: 'd',
    effect: 'e',
    spells: 'c',
    learn: 'l',
    dice: 'x',
    keys: 'Shift+?',
  };
  for (const [name, key] of Object.entries({ ...keys, palette: 'ControlOrMeta+k' }))
    await visitDialog(gm, stop, name, key);
  await visitDialog(gm, stop, 'cast', async () => {
    await gm.enter('c', 'Lightning bolt');
    await gm.fill({ Sefa: true });
  });
}

async function duel(gm, stop) {
  await gm.startSampleDuel();
  await expect(gm.orb).toBeVisible();
  await stop('fight-duel');
  await gm.press('m');
  await expect(gm.page.getByRole('img', { name: 'Battle map' })).toBeVisible();
  await stop('fight-map');
  for (const kit of ['Area', 'Walls', 'Fog', 'Move']) {
    await gm.button(kit).click();
    if (kit === 'Area' || kit === 'Fog') await stop(`map-${kit.toLowerCase()}`);
  }
  await stop('players', await gm.openPlayerWindow());
  await gm.press('f');
  await gm.button('Let it go on').waitFor();
  await stop('players-frozen');
}

async function screens(gm, stop) {
  await gm.launch('--sample', 'adventum');
  await gm.cast('Kettle Thunder', { 'The Kilnwife': true });
  await gm.roll('Casting roll', 8);
  await gm.asked('A snag');
  await stop('fight-choice');
  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(gm.question).toBeHidden();
  await gm.button('End fight').click();
  for (const name of ['Party', 'Encounters', 'Downtime', 'Rules', 'Reference', 'Odds lab']) {
    await gm.button(name).click();
    await stop(name.toLowerCase().replace(' ', '-'));
  }
}

async function library(gm, stop) {
  await gm.launch();
  await gm.newCampaign();
  const statBlock = gm.page.getByRole('article', { name: 'Stat block' });
  await visitDialog(gm, stop, 'import-empty', 'ControlOrMeta+i');
  await visitDialog(gm, stop, 'import-columns', async () => {
    await gm.paste('Wer\tLeben\nWicht\t9\nGoblin\t40');
    await gm.dialog.getByLabel(/^Wer/).selectOption('Name');
    await expect(gm.dialog).toContainText('Columns left out: Leben');
  });
  await gm.paste(readFileSync('test/fixtures/imports/caster.txt', 'utf8'));
  await expect(gm.dialog).toContainText('Stat blocks: 1 creature');
  await stop('import-preview');
  await gm.confirm();
  await expect(statBlock).toContainText('Wizard 7');
  await stop('library-creature');
  await gm.button('Show all').click();
  await gm.button('Spells').click();
  await expect(statBlock).not.toContainText('Wizard 7');
  await stop('library-spell');
}

export const TOURS = {
  'a new campaign': newCampaign,
  'the dialogs of a fight': dialogs,
  'a duel, its map and the player window': duel,
  'a choice, and the screens between fights': screens,
  'the library and imports': library,
};
