import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '../e2e/support/app';
import { median, report } from './figures';
import { nextTurn, undoTurn } from './latency';
import { fightOf, playSteps } from './scenes';

const STEPS = Number(process.env.SPELLCLOCK_STEPS ?? 100_000);
const ROUNDS = 31;

async function opening(page, path) {
  await page.evaluate(() => window.spellclock.request('closeCampaign', {}));
  // Closing makes a backup, which must not be charged to the other campaign.
  await setTimeout(3000);
  return page.evaluate(async (path) => {
    const start = performance.now();
    await window.spellclock.request('openRecent', { path });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, path);
}

function spareFiles(gm) {
  // Copying the spare is the part of a backup that shares the core's thread.
  const folder = join(gm.dataDir, 'backups', 'spares');
  return existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
}

test('a long history', async ({ gm }) => {
  test.setTimeout(3_600_000);
  await gm.launch();
  await fightOf(gm, 20);
  await fightOf(gm, 20);
  // The Rules screen does not redraw with each step, so the history is written sooner.
  await gm.press('ControlOrMeta+5');
  await playSteps(gm, STEPS);

  const campaigns = ['bench', 'bench-2'].map((stem) => ({
    path: join(gm.dataDir, 'campaigns', `${stem}.spellclock`),
    Opening: [],
    Stepping: [],
    Undoing: [],
    'A step during the backup': [],
  }));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const campaign of campaigns) {
      campaign.Opening.push(await opening(gm.page, campaign.path));
      for (let step = 0; step < 3; step += 1) {
        campaign.Stepping.push(await nextTurn(gm.page));
        campaign.Undoing.push(await undoTurn(gm.page));
      }
      await expect.poll(() => spareFiles(gm), { intervals: [10] }).not.toEqual([]);
      campaign['A step during the backup'].push(await nextTurn(gm.page));
      await undoTurn(gm.page);
    }
  }
  const rows = ['Opening', 'Stepping', 'Undoing', 'A step during the backup'].map((work) => {
    const [fresh, long] = campaigns.map((campaign) => median(campaign[work]));
    return { work, fresh, long, ratio: long / fresh };
  });
  report(
    `${STEPS} steps in ${Math.round(statSync(campaigns[1].path).size / 2 ** 20)} MB, medians in ms`,
    rows,
  );
});
