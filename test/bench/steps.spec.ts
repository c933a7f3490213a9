import { loadavg } from 'node:os';
import { expect, test } from '../e2e/support/app';
import { median, quantile, report } from './figures';
import { bareRepaint, damage, nextTurn, undoTurn } from './latency';
import { sampleWith } from './scenes';

const GOBLINS = process.env.SPELLCLOCK_GOBLINS?.split(',').map(Number) ?? [10, 200, 1800];
/** A lap has the eight other turns of the sample, four of them casters', and then two goblins'. */
const TURNS = 10;
/** After one that warms the code up. */
const LAPS = Number(process.env.SPELLCLOCK_LAPS ?? 5);

/** Leaves the fight as it found it, so that every lap and every size has the same turns. */
async function lap({ page }, times) {
  for (let turn = 0; turn < TURNS; turn += 1) {
    times['Bare repaint'].push(await bareRepaint(page));
    times['Next turn'].push(await nextTurn(page));
  }
  for (let turn = 0; turn < TURNS; turn += 1) {
    if (turn % 2 === 0) {
      times.Damage.push(await damage(page));
      await page.evaluate(() => window.spellclock.request('undo', {}));
    }
    times.Undo.push(await undoTurn(page));
  }
}

const noTimes = () => ({ 'Bare repaint': [], 'Next turn': [], Damage: [], Undo: [] });

test('from key to painted frame', async ({ gm }) => {
  test.setTimeout(900_000);
  await gm.launch();
  const map = gm.page.getByRole('img', { name: 'Battle map' });
  const rows = [];
  for (const goblins of GOBLINS) {
    await sampleWith(gm, goblins);
    if (!(await map.isVisible())) await gm.press('m');
    await expect(map).toBeVisible();
    await lap(gm, noTimes());
    const times = noTimes();
    for (let count = 0; count < LAPS; count += 1) await lap(gm, times);
    const [load] = loadavg();
    for (const [work, samples] of Object.entries(times)) {
      const over = median(samples) - median(times['Bare repaint']);
      rows.push({
        goblins,
        work,
        median: median(samples),
        p95: quantile(samples, 0.95),
        over,
        load,
      });
    }
  }
  report('Key to painted frame, in ms', rows);
});
