import { expect, test } from '../support/app';

async function addCaster(gm, sheet, casting, spell) {
  await gm.button('New party member').click();
  await gm.button('Add a class').click();
  await gm.confirm({ ...sheet, ...casting });
  await gm.button('Add a spell').click();
  await gm.dialog.getByText('Attack, save and damage').click();
  await gm.confirm(spell);
}

test('a new campaign, two new casters and goblins, and three rounds', async ({ gm }) => {
  await gm.launch();
  await gm.fill({ 'Campaign name': 'Salt Road', Rules: 'Edrilia' }, gm.page);
  await gm.button('Create').click();

  await gm.button('Party').click();
  await addCaster(
    gm,
    { Name: 'Ansa', 'Hit points': 22 },
    { Class: 'Wizard', 'Class level': 5 },
    {
      Name: 'Fireball',
      Level: 3,
      Save: 'Reflex',
      'A save': 'Halves the damage',
      Dice: '1d6',
      'With caster level': 'Once for each level',
    },
  );
  await expect(gm.row('Ansa')).toContainText('Mana 16 / 16');
  await gm.button('Prepare spells').click();
  await gm.fill({ Fireball: 2 });
  await expect(gm.dialog).toContainText('10 of 16 Mana left');
  await gm.confirm();
  await addCaster(
    gm,
    { Name: 'Borr', 'Hit points': 25 },
    { Class: 'Oracle', 'Class level': 5 },
    { Name: 'Mend', Dice: '1d8', Of: 'Healing' },
  );

  await gm.button('Fight').click();
  await gm.do('a', '4 gob');
  await gm.press('n');
  await gm.roll('Initiative', 18, 4, 6);
  await expect(gm.rows).toContainText([
    'Ansa',
    'Goblin 1',
    'Goblin 2',
    'Goblin 3',
    'Goblin 4',
    'Borr',
  ]);

  await gm.cast('Fireball', { 'Goblin 1': true, 'Goblin 2': true });
  await gm.roll('Reflex saves against Fireball', 13, 14);
  await gm.roll('Damage from Fireball', 18);
  await expect(gm.row('Goblin 1')).toContainText('Dead');
  await expect(gm.row('Goblin 2')).toContainText('-3 / 6');
  await gm.press('n');
  await gm.roll('Goblin 2 is dying', 15);
  await gm.nextUntil('Goblin 3');
  await gm.select('Ansa');
  await gm.do('d', '7');
  await gm.do('e', 'pro 1');
  await expect(gm.row('Ansa')).toContainText('Prone · 1 round');

  await gm.nextUntil('Borr');
  await gm.cast('Mend', { Ansa: true });
  await gm.roll('Healing from Mend', 5);
  await expect(gm.row('Ansa')).toContainText('20 / 22');
  await expect(gm.row('Borr')).toContainText('Grace 16 / 17');

  await gm.nextUntil('Ansa');
  await gm.press('w');
  await expect(gm.row('Ansa')).toContainText('Waiting');
  await gm.nextUntil('Goblin 3');
  await gm.button('Ansa: Act now').click();
  await gm.expectUp('Ansa');
  await expect(gm.row('Ansa')).not.toContainText('Prone');
  await gm.do('ControlOrMeta+k', 'dmg gob4 2');
  await expect(gm.row('Goblin 4')).toContainText('4 / 6');

  await gm.nextUntil('Ansa');
  await gm.nextUntil('Borr');
  await expect(gm.page.getByRole('banner')).toContainText('Round 3');
});

test('a level 5 spell is prepared, struck, checked, mishandled and cast', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await gm.select('The Ash Abbot');
  await gm.do('e', 'unconscious');
  await gm.select('Orla');
  await gm.page.getByText('More actions').click();
  await gm.button('Drop Storm Lance').click();
  await gm.nextUntil('Orla');
  await gm.cast('Storm Lance', { 'The Ash Abbot': true });
  await expect(gm.row('Orla')).toContainText('1 of 3');

  await gm.do('d', '3');
  await expect(gm.row('Orla')).toContainText('Discipline check owed');
  await gm.nextUntil('Orla');
  await expect(gm.question).toContainText('DL 20');
  await gm.roll('Discipline check', 12);
  await gm.roll('Mishap', 18);
  await expect(gm.row('Orla')).toContainText('2 of 4');
  await expect(gm.page.getByRole('region', { name: 'Spell clock' })).toContainText(
    'Storm Lance lands in round 6 on 13',
  );

  await gm.nextUntil('Orla');
  await gm.nextUntil('Orla');
  await expect(gm.question).toContainText('lowest of 2d20');
  await gm.roll('Spell attack', 17, 7);
  await gm.roll('Damage from Storm Lance', 19);
  await expect(gm.row('The Ash Abbot')).toContainText('19 / 38');
  await expect(gm.row('Orla')).toContainText('Magic 7 / 8');
  await expect(gm.row('Orla')).toContainText('Fatigue 1');
});

test('the Adventure’s Edge note leads to a disrupted spell', async ({ gm }) => {
  await gm.launch('--sample', 'adventures-edge');
  await expect(gm.page.locator('[data-hidden]')).toHaveAttribute('data-combatant', 'Reed Archer');
  await gm.select('The Ash Abbot');
  await gm.do('d', '6');
  await gm.press('n');
  await gm.roll('Discipline check', 4);
  await gm.roll('Mishap', 2);
  await expect(gm.row('The Ash Abbot')).toContainText('Stun 2');
  await gm.press('ControlOrMeta+z');
  await gm.roll('Mishap', 20);
  await gm.roll('Off target', 3);
  await gm.choose('Where does Walking Pyre go?', 'Confirm');
  await expect(gm.log).toContainText('Walking Pyre goes off at its greatest range.');
});

test('fast presses are all turns, and rows move by key and by drag', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.nextUntil('Sefa');
  await gm.press(...Array(11).fill('n'));
  await gm.expectUp('Brannoch');
  await gm.press('ArrowDown', 'Alt+ArrowUp');
  await expect(gm.rows.nth(4)).toContainText('Skeleton 1');
  await gm.row('Pim').dragTo(gm.row('Mother Ysolde'));
  await expect(gm.rows.first()).toContainText('Pim');
  await gm.expectUp('Brannoch');
});

test('one amount goes to several targets, each with its share or save', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  await gm.press('Shift+ArrowDown', 'd');
  await gm.dialog.getByRole('radiogroup', { name: 'Vael' }).getByLabel('Double').check();
  await gm.dialog.getByRole('radiogroup', { name: 'Brannoch' }).getByLabel('Save').check();
  await gm.confirm({ Amount: '9', DC: 15 });
  await gm.roll('Reflex save', 12);
  await expect(gm.row('Vael')).toContainText('34 / 52');
  await expect(gm.row('Brannoch')).toContainText('52 / 61');
});
