import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cryptFile } from '../../support/map-files';
import { REFERENCE_FOLDER } from '../../support/reference';
import { expect, test } from '../support/app';
import { drop } from '../support/drop';

const TOMB = join(REFERENCE_FOLDER, 'data/uvtt/tomb.dd2vtt');

/** `beyond` is the first square past a door, to its east. A throw from `duel` runs east into a slanted wall. */
const DUNGEONS = {
  'crypt.dd2vtt': {
    read: cryptFile,
    door: [6, 3.5],
    beyond: [6, 3],
    elsewhere: [15, 6],
    duel: { winner: [7, 6], loser: [8, 6], landing: '9,6' },
  },
  'tomb.dd2vtt': {
    read: () => existsSync(TOMB) && readFileSync(TOMB),
    door: [30, 11],
    beyond: [30, 10],
    elsewhere: [23, 8],
    duel: { winner: [3, 20], loser: [4, 20], landing: '6,20' },
  },
};

const token = (page, name) => page.locator(`[data-token="${name}"]`);

/** How much of a square the players' fog lets through: all, some or none. */
async function shown(players, [x, y]) {
  const opacity = await players
    .locator('[data-fog]')
    .evaluate(
      (fog, at) => fog.getContext('2d').getImageData(...at, 1, 1).data[3],
      [4 * x + 2, 4 * y + 2],
    );
  return { 0: 'lit', 255: 'unseen' }[opacity] ?? 'remembered';
}

async function place(gm, name, square) {
  await gm.select(name);
  if (await token(gm.page, name).count()) await gm.button('Take off').click();
  await expect(token(gm.page, name)).toHaveCount(0);
  await gm.drag([square]);
  await expect(token(gm.page, name)).toHaveAttribute('data-square', square.join());
}

for (const [name, { read, door, beyond, elsewhere, duel }] of Object.entries(DUNGEONS)) {
  test(`a fight in ${name}, from the drop to a kill and back`, async ({ gm }) => {
    const file = read();
    test.skip(!file, `${TOMB} is absent`);
    test.slow();
    const near = (x, y) => [beyond[0] + x, beyond[1] + y];
    const look = (step, page) => gm.look(`${name}-${step}`, page);
    await gm.launch('--sample', 'edrilia');
    await gm.press('m');
    const players = await gm.openPlayerWindow();
    await drop(gm.page.getByRole('application'), name, file);
    await expect(gm.page.getByRole('region', { name: 'Map', exact: true })).toContainText(
      'Click a square to place Mother Ysolde, Sefa, Brannoch and Pim.',
    );
    await gm.button('Dismiss').click();
    await gm.drag([near(-2, 0)]);
    await expect(players.locator('[data-token]')).toHaveCount(4);
    await gm.send(
      { type: 'setDice', side: 'foes', mode: 'auto' },
      { type: 'addCombatants', from: 'Ogre', values: {} },
      { type: 'addCombatants', from: 'Mummy', values: {} },
    );
    await place(gm, 'Ogre', near(3, 0));
    await place(gm, 'Mummy', elsewhere);
    await expect(players.getByRole('main')).not.toContainText(/Ogre|Mummy/);
    expect(await shown(players, near(2, 0))).toBe('unseen');

    await gm.page.mouse.click(...(await gm.onMap(...door)));
    await expect(token(players, 'Ogre')).toBeVisible();
    await expect(players.getByRole('main')).not.toContainText('Mummy');
    expect([await shown(players, near(2, 0)), await shown(players, elsewhere)]).toEqual([
      'lit',
      'unseen',
    ]);
    for (const tile of await players.locator('image').all())
      await tile.evaluate((image) => image.decode());
    await gm.button('Zoom to the party').click();
    await look('door');
    await gm.button('Show the whole map').click();
    await look('door-players', players);

    await place(gm, 'Mother Ysolde', near(-4, 0));
    await place(gm, 'Sefa', near(-2, 0));
    await place(gm, 'Skeleton 1', near(0, 0));
    await place(gm, 'Skeleton 2', near(1, 0));
    await place(gm, 'The Sexton', near(0, -1));
    await gm.select('Sefa');
    await gm.enter('l', 'burning hands');
    await gm.press('Escape');
    await gm.enter('c', 'Burning hands');
    await gm.button('Aim the 15-ft cone on the map').click();
    await gm.page.mouse.move(...(await gm.onMap(...near(2.5, 0.8))));
    await look('cone');
    await gm.page.mouse.click(...(await gm.onMap(...near(2.5, 0.8))));
    await gm.confirm();
    while (await gm.question.isVisible()) await gm.settling(() => gm.press('Enter'));
    await expect(gm.log).toContainText('Sefa casts Burning hands on Skeleton 1 and Skeleton 2.');

    await place(gm, 'Brannoch', near(2, 1));
    await place(gm, 'Pim', near(5, 0));
    await gm.select('Brannoch');
    await gm.press('t');
    await gm.confirm({ Target: 'Ogre' });
    await expect(gm.question).toContainText('+ 2 flanking (map)');
    await look('flanking');
    await gm.press('ControlOrMeta+z');

    await place(gm, 'Belfry Stalker', [elsewhere[0] + 1, elsewhere[1]]);
    await place(gm, 'Sefa', duel.winner);
    await place(gm, 'Vael', duel.loser);
    await gm.send({ type: 'setDice', side: 'foes', mode: 'ask' });
    await gm.button('Start a duel').click();
    await gm.confirm({ Opponent: 'Sefa' });
    await look('duel');
    for (let push = 0; push < 3; push += 1) {
      await gm.button('Move the orb').click();
      await gm.confirm({ Toward: 'Vael' });
    }
    await gm.roll('Detonation', 20);
    await gm.roll('Into the wall', 10);
    await expect(token(players, 'Vael')).toHaveAttribute('data-square', duel.landing);
    expect(await shown(players, near(2, 0))).toBe('lit');
    await look('thrown');
    await look('thrown-players', players);

    await gm.kill();
    await gm.launch();
    await gm.press('m');
    await expect(token(gm.page, 'Vael')).toHaveAttribute('data-square', duel.landing);
    await gm.page.evaluate(async () => {
      while ((await window.spellclock.request('undo', {})).value);
    });
    await expect(gm.button('Undo')).toBeDisabled();
    await expect(token(gm.page, 'Vael')).toHaveAttribute('data-square', '15,5');
    await expect(gm.page.locator('[data-fog], image')).toHaveCount(0);
  });
}
