import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';

const MEMBER = {
  side: 'party',
  characterLevel: 7,
  xp: 49_000,
  maxHp: 70,
  ac: 20,
  flatFootedAc: 18,
  fortitude: 6,
  reflex: 4,
  constitution: 14,
};
const FIREBALL = {
  name: 'Fireball',
  level: 3,
  range: 'long',
  area: true,
  save: 'reflex',
  onSave: 'half',
  amount: '1d6',
  scaling: 'each',
  cap: 10,
};
const PARTY = {
  Ash: { melee: '+1 cold iron greatsword +14/+9 (2d6+10/19-20)' },
  Birch: { melee: 'rapier +11 (1d6+2/18-20)', abilities: 'sneak attack +4d6', defences: 'evasion' },
  Cedar: { melee: 'mace +8 (1d8+2)', abilities: 'channel positive energy 5/day (DC 15, 4d6)' },
  Dell: { classes: [{ class: 'sorcerer', level: 7, ability: 18 }] },
};
const FOES = ['Troll', 'Hell Hound', 'Night Hag', 'Young White Dragon'];

const turn = (gm) => gm.page.getByRole('region', { name: 'Turn' });
const offer = (gm, label) =>
  turn(gm)
    .getByRole('button', { name: new RegExp(`^${label}`) })
    .first();
const expectHp = (gm, name, hp) =>
  expect(gm.row(name).locator('.hp')).toContainText(new RegExp(`^\\s*${hp} /`));

async function ambush(gm) {
  await gm.launch();
  await gm.newCampaign();
  for (const [name, values] of Object.entries(PARTY))
    await gm.send({
      type: 'addCombatants',
      values: { ...MEMBER, name, ...values },
      spells: name === 'Dell' ? [FIREBALL] : [],
    });
  await gm.paste(readFileSync('test/fixtures/imports/monsters.txt', 'utf8'));
  await expect(gm.dialog).toContainText('regeneration 5 (acid or fire)');
  await gm.look('combat-import');
  await gm.confirm();
  await gm.button('Fight').click();
  for (const name of FOES) await gm.do('a', name);
  await gm.button('Surprise round').click();
  await gm.button('The party').click();
  await gm.confirm();
  await gm.roll('Initiative', 12, 11, 10, 9, 20, 16, 16, 13);
  await gm.expectUp('Troll');
}

async function strike(gm, label, target, values = {}) {
  await offer(gm, label).click();
  await gm.confirm({ Target: target, ...values });
}

test('four members fight a troll, a hell hound, a night hag and a dragon, from the surprise to the XP', async ({
  gm,
}) => {
  test.setTimeout(120_000);
  await ambush(gm);
  await gm.look('combat-surprise');
  await expect(gm.row('Ash')).toContainText('AC 18 flat');
  await expect(offer(gm, 'Full attack')).toContainText('The surprise round allows one attack');
  await strike(gm, 'Bite', 'Ash');
  await gm.roll('Troll attacks Ash', 10);
  await gm.roll('Damage from 1 hit', 4);
  await expectHp(gm, 'Ash', 61);

  await gm.nextUntil('Hell Hound');
  await offer(gm, 'Breath weapon').click();
  await gm.fill({ Ash: true, Birch: true });
  await gm.look('combat-breath');
  await gm.confirm();
  await gm.roll('Reflex saves against Breath weapon', 2, 15);
  await gm.roll('Damage from Breath weapon', 9);
  await expectHp(gm, 'Ash', 52);
  await expectHp(gm, 'Birch', 70);

  await gm.nextUntil('Night Hag');
  await strike(gm, 'Bite', 'Cedar');
  await gm.roll('Night Hag attacks Cedar', 12);
  await gm.roll('Damage from 1 hit', 12);
  await gm.kill();
  await gm.launch();
  await gm.roll('Fortitude save against Disease', 3);
  await gm.roll('Constitution damage from Disease', 2);
  await expect(gm.row('Cedar')).toContainText('2 Constitution damage');
  await expectHp(gm, 'Cedar', 51);

  await gm.nextUntil('Troll');
  await offer(gm, 'Full attack').click();
  await gm.fill({ Target: 'Ash' });
  await expect(gm.dialog).toContainText('Bite +8 against AC 18 (flat-footed): 55% to hit');
  await gm.look('combat-attack-form');
  await gm.confirm();
  await gm.look('combat-attack-rolls');
  await gm.roll('Troll attacks Ash', 2, 14, 15);
  await gm.look('combat-damage');
  await gm.roll('Damage from 3 hits', 1, 2, 3);
  await expectHp(gm, 'Ash', 29);

  await gm.nextUntil('Ash');
  await strike(gm, 'Full attack', 'Night Hag');
  await gm.roll('Ash attacks Night Hag', 19, 16);
  await gm.roll('Does it stand?', 15);
  await gm.roll('Damage from 2 hits', 6, 6, 6, 6, 6, 6);
  await expectHp(gm, 'Night Hag', 26);

  await gm.nextUntil('Birch');
  await strike(gm, 'Rapier', 'Night Hag', { Flanking: true });
  await gm.roll('Birch attacks Night Hag', 12);
  await gm.roll('Damage from 1 hit', 6, 6, 6, 6, 6);
  await expectHp(gm, 'Night Hag', 4);
  await expect(gm.log).toContainText('DR 10/cold iron and magic');

  await gm.nextUntil('Cedar');
  await offer(gm, 'Channel to heal').click();
  await gm.button('All allies').click();
  await gm.confirm();
  await gm.roll('Healing from Channel to heal the living', 14);
  await expectHp(gm, 'Ash', 43);

  await gm.nextUntil('Dell');
  await gm.look('combat-caster');
  await offer(gm, 'Fireball').click();
  await gm.button('All foes').click();
  await gm.confirm();
  await gm.roll('Spell resistance against Fireball', 5);
  await gm.roll('Reflex saves against Fireball', 1, 1, 1);
  await gm.roll('Damage from Fireball', 42);
  await expectHp(gm, 'Troll', 21);
  await expectHp(gm, 'Hell Hound', 30);
  await expectHp(gm, 'Young White Dragon', 3);
  await gm.press('n');
  await expect(gm.log).toContainText('Troll does not regenerate in this round');

  await gm.select('Ash');
  await gm.press('d');
  await gm.button('All foes').click();
  await gm.confirm({ Amount: '70 force' });
  await gm.button('End fight').click();
  await expect(turn(gm)).toContainText('11,200 XP for');
  await expect(turn(gm)).toContainText('2,800 XP each');
  await expect(turn(gm)).toContainText('a sack of bent spoons');
  await expect(gm.row('Ash')).toContainText('Level 8 is due');
  await gm.look('combat-aftermath');
  await gm.button('Party').click();
  await expect(gm.page.getByRole('row', { name: /^Ash/ })).toContainText('51,800');
  await gm.look('combat-party');

  await gm.button('Fight').click();
  await gm.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await expectHp(gm, 'Troll', 21);
  await expect(gm.row('Ash')).not.toContainText('Level 8');
});

test.describe('the inputs that a job takes', () => {
  /** A phrase that is typed counts as one, and so does a click. */
  async function within(most, inputs) {
    expect(inputs.length).toBeLessThanOrEqual(most);
    for (const input of inputs) await input();
  }
  const key = (gm, name) => () => gm.press(name);

  test('a full attack 5, a breath on three 7, and something that recurs 3', async ({ gm }) => {
    await ambush(gm);
    await gm.nextUntil('Young White Dragon');
    const tick = (name) => () => gm.fill({ [name]: true });
    await within(7, [
      () => offer(gm, 'Breath weapon').click(),
      ...['Ash', 'Cedar', 'Dell'].map(tick),
      key(gm, 'Enter'),
      () => gm.roll('Reflex saves against Breath weapon'),
      () => gm.roll('Damage from Breath weapon'),
    ]);
    await expect(gm.log).toContainText('Dell takes');

    await gm.nextUntil('Troll');
    await within(5, [
      key(gm, 't'),
      key(gm, 'b'),
      key(gm, 'Enter'),
      () => gm.roll('Troll attacks Birch', 15, 15, 2),
      () => gm.roll('Damage from 2 hits'),
    ]);
    await expect(gm.log).toContainText('Birch takes');

    await gm.select('Hell Hound');
    await within(3, [key(gm, 'e'), () => gm.page.keyboard.type('bleed 3'), key(gm, 'Enter')]);
    await gm.press('n');
    await expectHp(gm, 'Hell Hound', 27);
  });

  test('the same spells after a rest 2', async ({ gm }) => {
    await gm.launch('--sample', 'edrilia');
    await gm.button('End fight').click();
    await gm.button('Rest the party').click();
    await within(2, [() => gm.button('Sefa: Prepare the same spells').click()]);
    await expect(gm.log).toContainText('Sefa prepares spells');
    await expect(gm.row('Sefa')).toContainText('prepared');
  });
});

test('in Adventure’s Edge a sword disrupts a caster', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await strike(gm, 'Longsword', 'The Ash Abbot');
  await gm.roll('Hask attacks The Ash Abbot', 15);
  await gm.roll('Damage from 1 hit', 2);
  await gm.press('n');
  await gm.asked('Discipline check');
});

test('in Spell Law an imported table gives the hits, and a stun loses the spell', async ({
  gm,
}) => {
  await gm.launch('--sample', 'spell-law');
  const types = Array.from({ length: 20 }, (_, index) => index + 1);
  const path = join(gm.dataDir, 'Sceptre.csv');
  writeFileSync(
    path,
    [
      ['Total', ...types],
      ['51-150', ...types.map(() => '9 BK')],
    ].join('\n'),
  );
  await gm.button('Rules').click();
  await gm.page.locator('input[type=file]').setInputFiles(path);
  await expect(gm.page.getByText('Imported Sceptre.')).toBeVisible();
  await gm.look('combat-tables');
  await gm.button('Fight').click();
  await gm.nextUntil('The Barrow Queen');
  await strike(gm, 'Sceptre', 'Deacon Aum');
  await gm.roll('The Barrow Queen attacks Deacon Aum', 50);
  await gm.look('combat-critical');
  await gm.choose('B krush critical on Deacon Aum', 'Confirm', { 'Rounds of stun': 1 });
  await expectHp(gm, 'Deacon Aum', 53);
  await expect(gm.log).toContainText(/Deacon Aum loses .*Rebuke/);
});

test('in Adventum a snag asks what it costs', async ({ gm }) => {
  await gm.launch('--sample', 'adventum');
  await strike(gm, 'Walking stick', 'The Kilnwife');
  await gm.look('combat-adventum');
  await gm.roll('Juniper attacks The Kilnwife', 10);
  await gm.roll('Damage from 1 hit', 4);
  await gm.choose('What does the snag cost Juniper?', 'Confirm', {
    'What it costs': 'the stick cracks',
  });
  await expectHp(gm, 'The Kilnwife', 27);
});

test('twelve rows and the whole title fit at 1366 by 768', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1366, 768));
  await gm.send(
    { type: 'setDice', side: 'foes', mode: 'auto' },
    { type: 'renameCampaign', name: 'Trouble at the Old Glassworks' },
  );
  await gm.do('a', '3 gob');
  await gm.button('Close the note').click();
  await expect(gm.rows).toHaveCount(12);
  await gm.look('combat-laptop');
  for (const row of await gm.rows.all()) await expect(row).toBeInViewport({ ratio: 0.95 });
  const isWhole = await gm.page
    .getByRole('heading', { level: 1 })
    .evaluate((title) => title.scrollHeight <= title.clientHeight + 4);
  expect(isWhole).toBe(true);
});

const STALKER = `Gloam Stalker CR 4
NE Medium outsider
Init +0; Senses blindsight 30 ft.; Perception +6
DEFENSE
AC 15, touch 11, flat-footed 14
hp 40 (5d10+10)
Fort +5, Ref +3, Will +2; +2 vs. spells, +4 vs. traps
Defensive Abilities natural invisibility
OFFENSE
Speed 30 ft.
Melee slam +8 (1d8+3)
STATISTICS
Str 16, Dex 12, Con 14, Int 8, Wis 12, Cha 8
Base Atk +5; CMB +8; CMD 19
Feats Critical Focus
SPECIAL ABILITIES
Natural Invisibility (Ex) It remains invisible even when it attacks.`;

test('a pasted block’s invisibility, feats and bonuses on saves reach the rolls', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.send({
    type: 'addCombatants',
    values: { ...MEMBER, name: 'Dell', ...PARTY.Dell },
    spells: [FIREBALL],
  });
  await gm.paste(STALKER);
  await gm.confirm();
  await gm.button('Fight').click();
  await gm.do('a', 'Gloam Stalker');
  await expect(gm.row('Gloam Stalker')).toContainText('Invisible');
  await gm.button('Start fight').click();
  await gm.roll('Initiative', 20, 1);

  await gm.cast('Fireball', { 'Gloam Stalker': true });
  await gm.asked('Reflex save against Fireball');
  await expect(gm.question).toContainText('d20 + 3 Reflex + 2 vs. spells');
  await expect(gm.question).toContainText('Left to you: +4 vs. traps');
  await gm.look('combat-save-bonus');
  await gm.roll('Reflex save against Fireball', 2);
  await gm.roll('Damage from Fireball', 10);

  await gm.nextUntil('Gloam Stalker');
  await expect(gm.page.getByRole('region', { name: 'Sheet' })).toContainText('Saves +2 vs. spells');
  await strike(gm, 'Slam', 'Dell');
  await expect(gm.question).toContainText('AC 18 (unseen attacker)');
  await gm.roll('Gloam Stalker attacks Dell', 20);
  await expect(gm.question).toContainText('+ 2 invisible + 4 Critical Focus');
  await gm.look('combat-critical-focus');
});
