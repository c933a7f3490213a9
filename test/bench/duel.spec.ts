import { setTimeout } from 'node:timers/promises';
import { test } from '../e2e/support/app';
import { report } from './figures';
import { launchBlank } from './scenes';

const IDLE = 10_000;

/** The share of one core that all of an app's processes use while nothing happens. */
async function idlePercent(app) {
  const seconds = () =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0),
    );
  await setTimeout(5000);
  const before = await seconds();
  await setTimeout(IDLE);
  return ((await seconds()) - before) / (IDLE / 100_000);
}

test('the duel, moving and idle', async ({ gm }) => {
  test.setTimeout(90_000);
  await gm.startSampleDuel();
  const moves = [];
  for (const [work, pushes] of [
    ['A push', ['left', 'right', 'right', 'left', 'left', 'left']],
    ['The detonation', ['left']],
  ]) {
    const gaps = [];
    for (const toward of pushes) {
      if (work === 'The detonation')
        moves.push({ work: 'Idle, % of a core', figure: await idlePercent(gm.app) });
      gaps.push(
        ...(await gm.page.evaluate(async (toward) => {
          const id = await new Promise((resolve) => {
            window.spellclock.listen((json) => {
              const duels = JSON.parse(json).delta?.duels;
              if (typeof duels === 'string') resolve(JSON.parse(duels)[0].id);
            });
          });
          await new Promise((resolve) => setTimeout(resolve, 500));
          await window.spellclock.request('command', {
            command: { type: 'act', id, offerId: 'move', values: { toward } },
          });
          const times = [];
          while (times.length < 2 || times.at(-1) - times[0] < 1000)
            times.push(await new Promise(requestAnimationFrame));
          return times.slice(1).map((time, index) => time - times[index]);
        }, toward)),
      );
    }
    moves.push({
      work: `${work}, fps`,
      figure: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
    });
  }
  await gm.app.close();
  const blank = await launchBlank(gm);
  moves.push({ work: 'A blank window idle, % of a core', figure: await idlePercent(blank) });
  await blank.close();
  report('The duel', moves);
});
