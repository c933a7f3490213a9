import { expect, test } from '../support/app';
import { goToDowntime } from '../support/downtime';

const classes = [{ class: 'sorcerer', level: 10, ability: 20 }];
const ASH = { name: 'Ash', side: 'party', maxHp: 40, classes };
const ORC = { name: 'Orc', maxHp: 60, ac: 13, cmb: '+4', creatureType: 'CE Medium humanoid' };

const sheet = (gm) => gm.page.getByRole('region', { name: 'Sheet' });
const effects = (gm) => gm.page.getByRole('list', { name: 'Effects' });

async function learn(gm, name, spell) {
  await gm.select(name);
  await gm.enter('l', spell);
  await gm.press('Escape');
}

/** Ash knows the spell, whose DC is 15 + its level. */
async function facing(gm, foe, spell) {
  await gm.launch();
  await gm.newCampaign();
  await gm.send(...[ASH, foe].map((values) => ({ type: 'addCombatants', values })));
  await learn(gm, 'Ash', spell);
}

/** It is Vael's turn, and Sefa, who would counter him, is gone. */
async function inTheBelfry(gm, spell) {
  await gm.launch('--sample', 'edrilia');
  await gm.select('Sefa');
  await gm.press('Delete');
  await learn(gm, 'Vael', spell);
}

test('a dismissal asks what the sheet does not say, and sends its target away', async ({ gm }) => {
  await facing(gm, ORC, 'dismissal');
  await gm.cast('Dismissal', { Orc: true });
  await gm.choose('Is it from another plane?', 'No');
  await expect(gm.question).toBeHidden();

  await gm.press('ControlOrMeta+z');
  await gm.choose('Is it from another plane?', 'Yes');
  await gm.roll('Will save against Dismissal', 2);
  await expect(gm.row('Orc')).toContainText('Sent home');
  await gm.look('sent-away');
});

test('whoever is caught in a web has a button to break free', async ({ gm }) => {
  await facing(gm, ORC, 'web');
  await gm.cast('Web', { Orc: true });
  await gm.roll('Reflex save against Web', 2);
  await gm.select('Orc');
  await gm.look('webbed');
  for (const face of [12, 13]) {
    await effects(gm).getByRole('button', { name: 'Break free of Web' }).click();
    await gm.confirm();
    await gm.roll(/./, face);
  }
  await expect(sheet(gm)).not.toContainText('Grappled');
});

test('a glyph waits until it is set off, and is then spent', async ({ gm }) => {
  await facing(gm, ORC, 'glyph of warding');
  await gm.cast('Glyph of warding');
  await gm.choose('Glyph of warding: which?', 'Fire');
  await gm.look('rune');
  await effects(gm).getByRole('button', { name: 'Set off Glyph of warding' }).click();
  await gm.confirm({ Orc: true });
  await gm.roll('Reflex save against Glyph of warding', 2);
  await gm.roll('Damage from Glyph of warding', 20);
  await expect(gm.row('Orc')).toContainText('40 / 60');
  await expect(gm.row('Ash')).not.toContainText('Glyph');
});

test('an image lasts while its caster concentrates, unknown to the players', async ({ gm }) => {
  await inTheBelfry(gm, 'silent image');
  await gm.cast('Silent image');
  const players = await gm.openPlayerWindow();
  await expect(players.getByRole('main')).toContainText('Vael casts something');
  await expect(players.getByRole('main')).not.toContainText(/image|concentrat/i);
  await expect(effects(gm).getByRole('button', { name: 'Will to disbelieve' })).toBeVisible();
  await gm.look('concentrating');

  const turn = gm.page.getByRole('region', { name: 'Turn' });
  await turn.getByRole('button', { name: 'Stop concentrating' }).click();
  await expect(gm.log).toContainText('Silent image ends.');
  await expect(gm.row('Vael')).not.toContainText('Silent image');
});

test('an enlarged caster takes up more of the map, until it is undone', async ({ gm }) => {
  await inTheBelfry(gm, 'enlarge person');
  await gm.press('m');
  const token = gm.page.locator('[data-token=Vael]');
  const height = async () => (await token.boundingBox()).height;
  const medium = await height();
  await gm.cast('Enlarge person', { Vael: true });
  await gm.nextUntil('Vael');
  await expect.poll(height).toBeGreaterThan(1.3 * medium);
  await gm.look('enlarged');

  await gm.press('ControlOrMeta+z');
  await expect.poll(height).toBeLessThan(1.3 * medium);
});

test.describe('a druid with many spells', () => {
  const SPELLS = [
    ...['Entangle', 'Barkskin', 'Faerie fire', 'Flare', 'Fog cloud', 'Guidance', 'Light'],
    ...['Longstrider', 'Magic fang', 'Resistance', 'Shillelagh', 'Stabilize', 'Virtue'],
  ];

  test.beforeEach(async ({ gm }) => {
    await gm.launch();
    await gm.newCampaign();
    await gm.paste(
      `Fern CR 3\nInit +20\nAC 12\nhp 20\nFort +1, Ref +1, Will +1\nSpell-Like Abilities (CL 5th)\nAt will—${SPELLS.join(', ')}`,
    );
    await gm.confirm();
    await gm.page.getByLabel('As a party member').check();
    await gm.page.getByRole('button', { name: 'Add to the encounter' }).click();
    await gm.press('ControlOrMeta+1');
    await gm.do('a', 'ogre');
    await gm.press('n');
    await gm.roll('Initiative', 20, 1);
  });

  test('has the rest of them behind the turn card’s last tile', async ({ gm }) => {
    const tiles = gm.page.getByRole('group', { name: 'Spells' }).getByRole('button');
    await expect(tiles).toHaveCount(12);
    await expect(tiles.last()).toContainText('And 2 more');
    await gm.select('Ogre');
    await gm.look('turn-many-spells');
    await tiles.last().click();
    await expect(gm.dialog.getByRole('option')).toHaveCount(SPELLS.length);
  });

  test('is not asked in downtime who is in an area', async ({ gm }) => {
    await gm.cast('Fog cloud', { Ogre: true });
    const whoIsIn = gm.page.getByRole('button', { name: 'Who is in Fog cloud' });
    await expect(whoIsIn.first()).toBeVisible();
    await goToDowntime(gm, 'Fern');
    await expect(gm.row('Fern')).toContainText('Fog cloud');
    await expect(whoIsIn).toHaveCount(0);
  });
});
