import { setTimeout } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { test } from '../e2e/app';
import { median, report } from './figures';
import { fightOf, launchBlank, memoryOf, playSteps } from './scenes';

const LAUNCHES = 11;
const SETTLING = 3000;

/** From starting the process until a frame with this in it has been painted. */
async function launchTime(launch, selector) {
  const start = Date.now();
  const app = await launch();
  const page = await app.firstWindow();
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector, {
    polling: 'raf',
  });
  const end = await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => resolve(Date.now()))),
  );
  return { app, milliseconds: end - start };
}

test('launch and memory', async ({ gm }) => {
  test.setTimeout(900_000);
  await gm.launch('--sample', 'edrilia');
  await gm.app.close();
  const launchApp = () =>
    _electron.launch({ executablePath: process.env.SPELLCLOCK_ELECTRON, args: gm.argumentsFor() });
  const runs = { Blank: [], Spellclock: [] };
  for (let run = 0; run < LAUNCHES; run += 1) {
    for (const [name, launch, selector] of [
      ['Blank', () => launchBlank(gm), 'main'],
      ['Spellclock', launchApp, '[data-combatant][aria-current]'],
    ]) {
      const { app, milliseconds } = await launchTime(launch, selector);
      await setTimeout(SETTLING);
      runs[name].push({ milliseconds, megabytes: await memoryOf(app) });
      await app.close();
    }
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
    rows.push({ steps, megabytes: await memoryOf(gm.app) });
  }
  report('Memory with 20 combatants', rows);
});
