import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { expect, test } from '../e2e/support/app';
import { debuggingAddress } from '../support/debugging';
import { median, report } from './figures';
import { blankArguments, fightOf, memoryOf, playSteps } from './scenes';

const LAUNCHES = 21;
const SETTLING = 3000;

/** Nothing is attached until the launch is over. The page is empty until it can be used, so its first paint is the moment. */
async function measureLaunch(args, selector) {
  const start = Date.now();
  const child = spawn(process.env.SPELLCLOCK_ELECTRON, [...args, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const address = await debuggingAddress(child);
  await setTimeout(SETTLING);
  const megabytes = memoryOf(child);
  const [page] = (await chromium.connectOverCDP(address)).contexts()[0].pages();
  await expect(page.locator(selector)).toBeVisible();
  const painted = await page.evaluate(
    () =>
      performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
  );
  child.kill();
  await once(child, 'exit');
  return { milliseconds: painted - start, megabytes };
}

test('launch and memory', async ({ gm }) => {
  test.setTimeout(900_000);
  await gm.launch('--sample', 'edrilia');
  await gm.app.close();
  const runs = { blank: [], app: [] };
  for (let run = 0; run < LAUNCHES; run += 1) {
    runs.blank.push(await measureLaunch(blankArguments(gm), 'main'));
    runs.app.push(await measureLaunch(gm.argumentsFor(), '[data-combatant][aria-current]'));
  }
  const row = (work, key) => {
    const [blank, app] = Object.values(runs).map((all) => median(all.map((run) => run[key])));
    return { work, blank, app, ratio: app / blank };
  };
  report('Launching into a fight, medians', [
    row('Launch, ms', 'milliseconds'),
    row('Memory, MB', 'megabytes'),
  ]);
});

test('memory over 10,000 steps', async ({ gm }) => {
  test.setTimeout(900_000);
  await gm.launch();
  await fightOf(gm, 20);
  const rows = [];
  for (let steps = 1000; steps <= 10_000; steps += 1000) {
    await playSteps(gm, 1000);
    await setTimeout(SETTLING);
    rows.push({ steps, megabytes: memoryOf(gm.app.process()) });
  }
  report('Memory with 20 combatants', rows);
});
