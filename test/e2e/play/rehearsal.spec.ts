import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, ROOT, test } from '../support/app';

const RUNS = 40;

function verdictOf({ page }) {
  return page.getByRole('region', { name: 'Verdict' });
}

async function finished(gm) {
  await expect(gm.button('Rehearse again')).toBeVisible({ timeout: 60_000 });
}

async function rehearse(gm, runs = RUNS) {
  await gm.button('Encounters').click();
  await gm.page
    .getByRole('button', { name: /^Rehearse / })
    .first()
    .click();
  await gm.button('Runs and seed').click();
  await gm.confirm({ Runs: runs });
}

async function winsOf(card) {
  return Number(/(\d+)(?:\.\d)?% wins/.exec(await card.innerText())[1]);
}

const SAMPLES = [
  ['edrilia', 'Belfry Stalker', 6],
  ['adventures-edge', 'Bandit', 10],
  ['spell-law', 'Door Wight', 3],
  ['adventum', 'Clay Sentry', 6],
];

for (const [game, foe, more] of SAMPLES) {
  test(`more foes make the ${game} sample deadlier, and the campaign stays as it is`, async ({
    gm,
  }) => {
    await gm.launch('--sample', game);
    const before = await gm.rows.allInnerTexts();
    await rehearse(gm);
    await finished(gm);
    await expect(verdictOf(gm)).toContainText(/The party wins .*, and (someone|nobody) /);
    await expect(verdictOf(gm)).toContainText(`from ${RUNS} runs`);
    await expect(verdictOf(gm)).not.toContainText('could not be finished');

    await gm.button('Add a variant').click();
    await gm.look(`rehearsal-${game}-variant`);
    await gm.confirm({ [foe]: more });
    const cards = gm.page.getByRole('list', { name: 'Variants' }).getByRole('listitem');
    await expect(cards.nth(1)).toContainText(`${foe} more`);
    await finished(gm);
    expect(await winsOf(cards.nth(1))).toBeLessThan((await winsOf(cards.nth(0))) - 20);
    await gm.look(`rehearsal-${game}`);

    await gm.button('The worst run').click();
    const log = gm.page.getByRole('group', { name: 'The worst run' });
    await expect(log).toContainText(/is (dropped|dying|dead)/);
    await log.scrollIntoViewIfNeeded();
    await gm.look(`rehearsal-${game}-log`);
    await gm.button('Fight').click();
    expect(await gm.rows.allInnerTexts()).toEqual(before);
  });
}

test('the fight can be played while a rehearsal runs, and Stop keeps the figures so far', async ({
  gm,
}) => {
  await gm.launch('--sample', 'adventum');
  await rehearse(gm, 100_000);
  await expect(verdictOf(gm)).toContainText('The party wins');
  await gm.button('Fight').click();
  await gm.press('n');
  await gm.expectUp('The Kilnwife');
  await gm.button('Encounters').click();
  await expect(gm.page.getByText('The campaign has changed since these runs')).toBeVisible();
  await gm.button('Stop').click();
  await expect(gm.page.getByText(/Stopped at\s+[\d,]+ of 100,000 runs/)).toBeVisible();
  await expect(gm.page.getByRole('group', { name: 'A typical run' })).toContainText('Round 2');

  for (const theme of ['dark', 'light']) {
    await gm.page.emulateMedia({ reducedMotion: 'reduce' });
    await gm.page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    await gm.look(`rehearsal-${theme}`);
    const { violations } = await new AxeBuilder({ page: gm.page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  }

  await gm.button('Runs and seed').click();
  await gm.fill({ Runs: 100_001 });
  await gm.press('Enter');
  await expect(gm.dialog).toContainText('A rehearsal has from 1 to 100,000 runs.');
});

test('an empty side is told in a sentence, and a change to the encounter is weighed afresh', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign();
  await gm.send({
    type: 'addCombatants',
    values: { name: 'Ash', side: 'party', maxHp: 30, melee: 'axe +8 (1d8+4)' },
  });
  await rehearse(gm);
  await expect(verdictOf(gm)).toContainText('First encounter has no foe in it');
  await gm.send({ type: 'addCombatants', from: 'Goblin', values: {} });
  await gm.button('Rehearse again').click();
  await expect(verdictOf(gm)).toContainText('The party wins');
});

test('the command line reads a campaign that is open, and the workers make no difference', async ({
  gm,
}) => {
  await gm.launch('--sample', 'adventures-edge');
  const [path] = gm.filesIn('campaigns');
  const bytes = readFileSync(path);
  const spellclock = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'build/spellclock.js'), 'rehearse', ...args], {
      encoding: 'utf8',
      env: { ...process.env, DISPLAY: undefined },
    });

  const [one, three] = [1, 3].map((workers) =>
    spellclock(path, '--runs', '40', '--seed', '7', '--workers', String(workers), '--json'),
  );
  const { runs, partyWins, foesWin, undecided } = JSON.parse(one.stdout);
  expect([runs, partyWins + foesWin + undecided]).toEqual([40, 40]);
  expect(three.stdout).toBe(one.stdout);
  expect(readFileSync(path).equals(bytes)).toBe(true);

  const empty = join(gm.dataDir, 'idle.csv');
  writeFileSync(empty, 'name,hp,ac\nScarecrow,10,12\n');
  const orcs = join(gm.dataDir, 'orcs.csv');
  writeFileSync(orcs, 'Name;HP;Weapon;To hit;Damage;Qty\nOrc;10;axe;5;1d12+3;2\n');
  const { fighters, warnings } = JSON.parse(
    spellclock('--party', orcs, '--foes', orcs, '--runs', '1', '--json').stdout,
  );
  expect(fighters).toHaveLength(4);
  expect(warnings).toEqual(['orcs.csv: It gives no AC for Orc, so the rehearsal takes 10.']);

  for (const [args, cause] of [
    [[path, '--ruleset', 'adventum'], 'it takes no --ruleset'],
    [[path, '--encounter', 'Nowhere'], "There is no encounter called 'Nowhere'"],
    [[path, '--runs', '100001'], 'from 1 to 100000'],
    [[empty], 'idle.csv was not read'],
    [['--party', empty], 'both --party and --foes'],
    [['--party', empty, '--foes', empty], 'no attack, spell or ability'],
  ]) {
    const { status, stderr } = spellclock(...args);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
    expect(status).toBe(1);
  }
});
