import { test } from '../e2e/app';
import { median, quantile, report } from './figures';
import { bareRepaint, damage, nextTurn } from './latency';
import { fightOf } from './scenes';

const SAMPLES = 60;
const WARM_UP = 5;

test('from key to painted frame', async ({ gm }) => {
  test.setTimeout(900_000);
  await gm.launch();
  const rows = [];
  for (const combatants of [20, 200, 2000]) {
    await fightOf(gm, combatants);
    const times = { 'Bare repaint': [], 'Next turn': [], Damage: [] };
    for (let sample = 0; sample < WARM_UP + SAMPLES; sample += 1) {
      times['Bare repaint'].push(await bareRepaint(gm.page));
      times['Next turn'].push(await nextTurn(gm.page));
      times.Damage.push(await damage(gm.page));
    }
    for (const [work, all] of Object.entries(times)) {
      const samples = all.slice(WARM_UP);
      rows.push({ combatants, work, median: median(samples), p95: quantile(samples, 0.95) });
    }
  }
  report('Key to painted frame, in ms', rows);
});
