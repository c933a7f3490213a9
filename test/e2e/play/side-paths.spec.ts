import { expect, test } from '../support/app';
import { goToDowntime } from '../support/downtime';

const takeUp = (gm, name) => gm.page.getByRole('button', { name }).first().click();

async function waive(gm, title, label) {
  await gm.asked(title);
  await gm.settling(() => gm.question.getByRole('button', { name: label }).click());
}

async function nextRoundAt(gm, name) {
  await gm.nextUntil('Linnet');
  await gm.nextUntil(name);
}

test.describe('Spell Law', () => {
  test.beforeEach(({ gm }) => gm.launch('--sample', 'spell-law'));

  test('a spell held and cast in its first turn risks 50, and can miss', async ({ gm }) => {
    await gm.cast('Ember Spear', { 'Barrow Guard 1': true });
    await takeUp(gm, /^Hold/);
    await takeUp(gm, /^Cast Ember Spear now/);
    await expect(gm.dialog).toContainText('Risk 50');
    await gm.confirm();
    await gm.roll('Extraordinary spell failure', 80);
    await gm.roll('Casting roll', 30);
    await gm.asked(/Ember Spear: attack of \d+ on Barrow Guard 1/);
    await expect(gm.question.getByRole('button', { name: 'Spare them' })).toBeVisible();
    await gm.look('law-hit-or-miss');
    await gm.choose(/Ember Spear: attack/, 'Miss');
    await expect(gm.log).toContainText('Ember Spear misses Barrow Guard 1.');
  });

  test('Rebuke’s stun adds to what is left of a bolt’s', async ({ gm }) => {
    await gm.cast('Spark Needle', { 'Barrow Guard 2': true });
    await gm.roll('Casting roll', 60);
    await gm.choose(/Spark Needle: attack/, 'Hit', { 'Rounds of stun': 5 });
    await nextRoundAt(gm, 'Deacon Aum');
    await nextRoundAt(gm, 'Deacon Aum');
    await expect(gm.row('Barrow Guard 2')).toContainText('Stunned · 3 rounds');
    await gm.roll('Casting roll', 60);
    await gm.choose(/A base attack/, 'Confirm');
    await gm.roll('Resisting Rebuke', 10);
    await expect(gm.row('Barrow Guard 2')).toContainText('Stunned · 5 rounds');
    await gm.look('law-stun');
  });

  test('a caster whose target has died picks another', async ({ gm }) => {
    await gm.select('Barrow Guard 2');
    await gm.do('e', 'dead');
    await nextRoundAt(gm, 'Deacon Aum');
    await nextRoundAt(gm, 'Deacon Aum');
    await gm.asked('A new target for Rebuke');
    await gm.look('law-new-target');
    await gm.choose('A new target for Rebuke', 'Cast', { 'Barrow Guard 1': true });
    await gm.roll('Casting roll', 60);
    await expect(gm.log).toContainText('Deacon Aum casts Rebuke on Barrow Guard 1.');
  });

  test('someone who waited can parry, and gains no PP when full', async ({ gm }) => {
    await nextRoundAt(gm, 'Deacon Aum');
    await takeUp(gm, /^Wait/);
    await gm.expectUp('Ketterin');
    await gm.cast('Spark Needle', { 'Deacon Aum': true });
    await gm.roll('Casting roll', 60);
    await gm.choose('Deacon Aum can parry Spark Needle', /^Parry/);
    await gm.asked('Parrying Spark Needle');
    await gm.page.keyboard.type('97');
    await gm.press('Enter');
    await gm.roll('Parrying Spark Needle', 20);
    await expect(gm.log).toContainText('drinks in Spark Needle, but has no room for its PP.');
  });

  test('a troubled mind puts the next hour of meditation at −100 in all', async ({ gm }) => {
    await goToDowntime(gm, 'Ketterin');
    await gm.button('Meditate').click();
    await gm.confirm({ Hours: 2 });
    await gm.asked('An hour of meditation');
    await gm.page.keyboard.type('5');
    await gm.press('Enter');
    await gm.roll('An hour of meditation', 55);
    await gm.roll('An hour of meditation', 90);
    await expect(gm.log).toContainText(`= ${90 + 40 - 100} `);
    await gm.look('law-meditation');
  });

  test('the players see a preparation dropped', async ({ gm }) => {
    const players = await gm.openPlayerWindow();
    await gm.cast('Ember Spear', { 'Barrow Guard 1': true });
    await takeUp(gm, /^Drop Ember Spear/);
    await expect(players.getByRole('main')).toContainText('Ketterin stops casting Ember Spear.');
  });

  test('a search of the rules for armor finds armour', async ({ gm }) => {
    await gm.button('Rules').click();
    await gm.page.getByLabel('Search the rules').fill('metal armor');
    await expect(gm.page.getByRole('form', { name: /risk/i }).first()).toBeVisible();
    await gm.look('law-search');
  });
});

test.describe('Adventure’s Edge', () => {
  test.beforeEach(({ gm }) => gm.launch('--sample', 'adventures-edge'));

  /** The Abbot holds Walking Pyre, and Orla drops the Storm Lance that her turn advanced. */
  async function freeOrla(gm) {
    await gm.press('n');
    await waive(gm, 'Spell attack', 'Hold the spell');
    await gm.nextUntil('Orla');
    await takeUp(gm, /^Drop Storm Lance/);
  }

  test('a dropped spell gives its action back, and a harmless hit disrupts', async ({ gm }) => {
    await freeOrla(gm);
    await gm.cast('Hush', { 'The Ash Abbot': true });
    await gm.roll('Spell attack', 18);
    await expect(gm.row('The Ash Abbot')).toContainText('Discipline check owed');
  });

  test('a blinded caster holds Briar Snare', async ({ gm }) => {
    await freeOrla(gm);
    await gm.nextUntil('Tobren');
    await gm.cast('Briar Snare', { 'Bandit 1': true });
    await gm.select('Tobren');
    await gm.do('e', 'blinded');
    await gm.nextUntil('Wren');
    await gm.nextUntil('Tobren');
    await expect(gm.log).toContainText('Tobren cannot see the target to finish.');
    await expect(gm.row('Tobren')).toContainText('Briar Snare, paused');
    await gm.look('edge-blinded');
  });

  test('an errant Unpick says what became of it', async ({ gm }) => {
    await freeOrla(gm);
    await gm.cast('Unpick');
    await gm.select('Orla');
    await gm.do('d', '1');
    await gm.nextUntil('Wren');
    await gm.nextUntil('Orla');
    await gm.roll('Discipline check', 1);
    await gm.roll('Mishap', 20);
    await gm.asked('Who is in range of Unpick?');
    for (const box of await gm.question.getByRole('checkbox').all()) await box.uncheck();
    await gm.choose('Who is in range of Unpick?', 'Confirm');
    await gm.roll('Luck', 5);
    await expect(gm.log).toContainText('Unpick finds no spell on Orla to work on.');
  });

  test('the spell book copies from the GM’s library, once', async ({ gm }) => {
    await gm.press('ControlOrMeta+6');
    await gm.button('Spells').click();
    await gm.page.getByLabel('Search the library').fill('ram of wind');
    await gm.button('Copy Ram of Wind').click();
    await gm.button('Edit Ram of Wind (2)').click();
    await gm.confirm({ Name: 'Gale Fist' });

    const activities = await goToDowntime(gm, 'Tobren');
    await gm.button('Write in the spell book').click();
    await expect(gm.dialog).toContainText('Type a name to look it up');
    await gm.fill({ Name: 'gale fist' });
    await expect(gm.dialog).toContainText('Level 2 · High Magic');
    await expect(gm.dialog).toContainText('From the library');
    await gm.look('edge-spell-book');
    await gm.confirm();
    await expect(activities).toContainText('Learn Gale Fist');

    await gm.button('Write in the spell book').click();
    await gm.fill({ Name: 'Gale Fist' });
    await gm.press('Enter');
    await expect(gm.dialog).toContainText('Gale Fist is on the sheet already.');
  });
});

test.describe('Adventum', () => {
  test.beforeEach(({ gm }) => gm.launch('--sample', 'adventum'));

  test('a second target is not the caster, and healing follows the damage', async ({ gm }) => {
    await gm.cast('Kettle Thunder', { 'Clay Sentry 2': true });
    await gm.roll('Casting roll', 8);
    await gm.choose('A snag', 'A side effect');
    for (const face of [6, 5, 2]) await gm.roll('Side effect', face);
    await gm.asked('Second target');
    await gm.look('adventum-second-target');
    await gm.choose('Second target', 'Confirm');
    await expect(gm.log).toContainText('takes effect on Clay Sentry 2 and Clay Sentry 1.');
    await gm.roll('Damage from Kettle Thunder', 9);
    await gm.roll('Healing from Unintended Healing', 3);
    await expect(gm.row('Clay Sentry 2')).toContainText(`${14 - (9 - 3) + 3} / 14`);
  });

  test('an effect with no dice is refused before XP is spent, and a flaw is logged', async ({
    gm,
  }) => {
    const activities = await goToDowntime(gm, 'Juniper');
    await gm.button('Extract an effect').click();
    await gm.fill({ Effect: 'Embers' });
    await gm.press('Enter');
    await expect(gm.dialog).toContainText('Type its dice');
    await gm.fill({ Dice: '1d6', Passive: true });
    await expect(gm.dialog).toContainText('rolls its dice once');
    await gm.look('adventum-passive');
    await gm.confirm();

    await gm.button('Craft a spell').click();
    await gm.confirm({ Name: 'Hearth', 'Embers (1d6 damage), tier 1': true });
    await gm.roll('Crafting Hearth', 8);
    await gm.choose('Hearth has a flaw', 'Wild');
    await expect(activities).toContainText('Hearth');
    await expect(gm.log).toContainText('Flaw: Wild.');
  });
});
