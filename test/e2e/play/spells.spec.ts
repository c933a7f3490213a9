import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REFERENCE_FOLDER } from '../../support/reference';
import { expect, ROOT, test } from '../support/app';

const DATA = join(REFERENCE_FOLDER, 'data');
const MISREAD = 'test/fixtures/imports/misread';
const VICTIM = {
  name: 'Ash',
  side: 'party',
  maxHp: 900,
  hitDice: '3d8',
  creatureType: 'NG Medium humanoid',
};

const expectHp = (gm, name, hp) =>
  expect(gm.row(name).locator('.hp')).toContainText(new RegExp(`^\\s*${hp} /`));

/** Imports a file, and puts its creature into the encounter beside Ash. */
async function bringIn(gm, path, name) {
  await gm.launch();
  await gm.newCampaign();
  await gm.send({ type: 'addCombatants', values: VICTIM });
  await gm.press('ControlOrMeta+i');
  await gm.dialog.locator('[type=file]').setInputFiles(path);
  await expect(gm.dialog).toContainText(name);
  await gm.confirm();
  await gm.button('Fight').click();
  await gm.do('a', name);
  await gm.select(name);
}

async function spellNames(gm) {
  await gm.press('c');
  await gm.dialog.getByRole('option').first().waitFor();
  const names = await gm.dialog.getByRole('option').locator('.label').allTextContents();
  await gm.press('Escape');
  return names.map((name) => name.trim());
}

/** At Ash where it takes a target, with Enter for every question. */
async function castThrough(gm, spell) {
  await gm.enter('c', spell);
  await expect(gm.dialog.getByRole('heading')).toContainText(spell);
  await expect(gm.dialog).toContainText(/Applied in full|Applied in part|Left to the GM/);
  const target = gm.dialog.getByLabel('Ash', { exact: true });
  if (await target.isVisible()) await target.check();
  await gm.confirm();
  while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
}

// prettier-ignore
const CASTERS = [
  ['Night Hag', 'statblocks/night-hag.txt', 11, { 'Deep slumber': 'Ash: Deep slumber|Ash saves', 'Magic missile': 'Ash takes', 'Soul bind': 'Left to you' }],
  ['Dark Naga', 'statblocks/dark-naga.txt', 17, { 'Lightning bolt': 'Ash takes', Displacement: 'Displacement', 'Mage hand': 'Left to you' }],
  ['Zanoki', 'hero-lab/druid-7.por', 25, { Barkskin: 'Barkskin', 'Call lightning': 'Ash takes', 'Rain of Frogs': 'Left to you' }],
];

for (const [name, file, count, landings] of CASTERS) {
  test(`${name} casts the whole list`, async ({ gm }) => {
    test.skip(!existsSync(DATA), `${DATA} is absent`);
    test.slow();
    await bringIn(gm, `${DATA}/${file}`, name);
    const spells = (await spellNames(gm)).filter((spell) => !spell.endsWith('converted'));
    expect(spells).toHaveLength(count);
    for (const spell of spells) {
      await gm.select(name);
      await castThrough(gm, spell);
      await expect(gm.log).toContainText(spell);
      if (landings[spell])
        await expect(gm.page.getByRole('main')).toContainText(new RegExp(landings[spell]));
    }
    await gm.look(`whole-list-${name}`);
  });
}

test('a stat block’s maximized fireball deals 60, and feats can be picked while casting', async ({
  gm,
}) => {
  await bringIn(gm, `${MISREAD}/metamagic.txt`, 'Kiln Magister');
  await gm.cast('Maximized fireball', { Ash: true });
  await expect(gm.question).toContainText('19');
  await gm.roll('Reflex save against Maximized fireball', 1);
  await expectHp(gm, 'Ash', 840);

  await gm.enter('c', 'Magic missile');
  await gm.dialog.getByText('Metamagic', { exact: true }).click();
  await gm.dialog.getByLabel(/^Maximize/).check();
  await gm.fill({ Ash: true });
  await expect(gm.dialog).toContainText('Maximized: 4 Mana');
  await gm.look('metamagic');
  await gm.confirm();
  await expectHp(gm, 'Ash', 815);
});

test('a summons takes five inputs, and leaves with its spell', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  const caster = {
    name: 'Ash',
    side: 'party',
    classes: [{ class: 'sorcerer', level: 9, ability: 18 }],
  };
  await gm.send({ type: 'addCombatants', values: caster });
  await gm.select('Ash');
  await gm.enter('l', 'summon monster iv');
  await gm.press('Escape');

  await gm.enter('c', 'summon');
  await gm.confirm();
  await gm.look('summon');
  await gm.choose('What does Summon monster IV bring?', 'Lion');
  await expect(gm.row('Lion')).toBeVisible();

  await gm.press('ControlOrMeta+z');
  await gm.choose('What does Summon monster IV bring?', 'Summon', {
    'Any creature of the library': 'archon, hound',
  });
  await expect(gm.row('Hound Archon')).toBeVisible();
  await gm.button('Party').click();
  await expect(gm.page.getByRole('main')).not.toContainText('Hound Archon');
  await gm.button('Fight').click();
  await gm.send({ type: 'passTime', length: 1, unit: 'minutes' });
  await expect(gm.rows).toHaveCount(1);
});

test('a web that is aimed on the map stays there, and catches whoever walks in', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  // Past Sefa's readied counterspell.
  await gm.select('Sefa');
  await gm.press('Delete');
  await gm.select('Vael');
  await gm.enter('l', 'web');
  await gm.press('Escape', 'm');
  await gm.button('Area').click();
  await gm.page.getByLabel('Radius').selectOption('10 ft');
  await gm.page.mouse.click(...(await gm.onMap(9, 3)));
  await gm.cast('Web');
  while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
  await expect(gm.page.locator('[data-area=Web]')).toBeVisible();
  await gm.look('web');
});

test('a pasted spell is cast as it is printed', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.paste(readFileSync(`${MISREAD}/spell-page.txt`, 'utf8'));
  await expect(gm.dialog).toContainText('1d8 per 2 levels (at most 6d8) of fire, Reflex half');
  await gm.confirm();
  await expect(gm.page.getByRole('article')).toContainText('Applied in full');
  await gm.look('pasted-spell');
});

test('spellclock spell needs no display', () => {
  const run = (...args) =>
    spawnSync(process.execPath, [`${ROOT}/build/spellclock.js`, 'spell', ...args], {
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    });
  const json = (...args) => JSON.parse(run(...args, '--json').stdout);
  expect(json('Scorching ray', '--caster-level', '7')).toEqual({
    name: 'Scorching ray',
    rangeFeet: 40,
    area: null,
    save: null,
    onSave: null,
    spellResistance: true,
    rounds: null,
    damage: [{ dice: '4d6', type: 'fire', times: 2 }],
    healing: null,
    conditions: [],
    bonuses: [],
    leftToGm: [],
  });
  expect(json('maximized fireball', '--caster-level', '12').damage[0].dice).toBe('60');
  expect(
    json('cinder lash', '--caster-level', '9', '--from', `${MISREAD}/spell-page.txt`).damage[0]
      .dice,
  ).toBe('4d8');
  expect(run('fireball', '--caster-level', '5').stdout).toContain('5d6 fire damage, Reflex half');
  expect(run('firebal', '--caster-level', '5')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: "error: there is no spell called 'firebal'\n",
  });
  expect(run('fireball', '--caster-level', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('from 1 to 40'),
  });
});

test('mirror images and a fire shield answer a blow, and breath of life undoes a death', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  const classes = [{ class: 'sorcerer', level: 9, ability: 18 }];
  await gm.send(
    { type: 'addCombatants', values: { name: 'Ash', side: 'party', maxHp: 40, ac: 12, classes } },
    {
      type: 'addCombatants',
      values: { name: 'Birch', maxHp: 3, hitDice: '4d8', melee: 'club +4 (1d6)' },
    },
  );
  await gm.select('Ash');
  for (const spell of ['mirror image', 'fire shield', 'breath of life']) {
    await gm.enter('l', spell);
    await gm.press('Escape');
  }
  await gm.cast('Mirror image');
  await gm.roll('How strong Mirror image is', 1);
  await gm.cast('Fire shield');
  await gm.choose('Fire shield: which?', 'Warm shield');

  async function swing(image) {
    await gm.select('Birch');
    await gm.press('t');
    await gm.confirm();
    await gm.roll('Birch attacks Ash', 15);
    await gm.roll('Damage from 1 hit', 4);
    await gm.look('mirror-image');
    await gm.roll('Does Birch’s club find Ash?', image);
  }
  await swing(1);
  await gm.select('Ash');
  await expect(gm.page.getByRole('main')).toContainText('3 images left');
  await expectHp(gm, 'Ash', 40);
  await swing(4);
  await expectHp(gm, 'Ash', 36);
  await gm.roll('Damage from Fire shield', 6);
  await expect(gm.row('Birch')).toContainText('Dead');

  await gm.select('Ash');
  await gm.cast('Breath of life', { Birch: true });
  await gm.roll('Healing from Breath of life');
  await expect(gm.row('Birch')).not.toContainText('Dead');
  await gm.look('breath-of-life');
});

test('the cast form says how many a spell takes, before it is spent on more', async ({ gm }) => {
  await gm.launch();
  await gm.newCampaign();
  const classes = [{ class: 'sorcerer', level: 3, ability: 16 }];
  for (const name of ['Ash', 'Birch', 'Cedar'])
    await gm.send({ type: 'addCombatants', values: { ...VICTIM, name, classes } });
  await gm.button('Fight').click();
  await gm.select('Ash');
  await gm.enter('l', 'Mage armor');
  await gm.press('Escape');
  await gm.enter('c', 'Mage armor');
  const overrule = gm.dialog.getByLabel('Let it take them all');
  await gm.fill({ Birch: true });
  await expect(gm.dialog).toContainText('It takes one creature');
  await expect(overrule).toBeHidden();
  await gm.look('one-target');

  await gm.fill({ Ash: true, Cedar: true });
  const problem = 'Mage armor takes one creature, and 3 are ticked';
  await expect(gm.dialog.getByRole('status')).toContainText(problem);
  await gm.look('too-many-targets');
  await gm.press('Enter');
  await expect(gm.dialog.getByRole('alert')).toContainText(problem);
  await gm.look('too-many-targets-refused');

  await gm.confirm({ 'Let it take them all': true });
  for (const name of ['Ash', 'Birch', 'Cedar'])
    await expect(gm.row(name)).toContainText('Mage armor');
});
