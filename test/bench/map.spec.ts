import { test } from '../e2e/support/app';
import { median, quantile, report } from './figures';

test('dragging on a full map', async ({ gm }) => {
  await gm.launch('--sample', 'edrilia');
  const squares = Array.from({ length: 1500 }, (_, index) => ({
    x: 5 + 6 * (index % 15),
    y: Math.floor(index / 15),
  })).filter(({ y }) => y % 10 > 1);
  await gm.send(
    { type: 'setDice', side: 'foes', mode: 'auto' },
    { type: 'addCombatants', from: 'Goblin', values: { count: 91 } },
    { type: 'setMap', values: { width: 100, height: 100 } },
    { type: 'paintWalls', squares, solid: true },
    { type: 'placeEveryone' },
  );
  await gm.press('m');

  const rows = [];
  for (const [name, from] of [
    ['Dragging a token', [7, 5]],
    ['Panning', [40, 40]],
  ]) {
    await gm.drag([from], { holding: true });
    const [start, end] = [await gm.onMap(...from), await gm.onMap(97, 95)];
    // One pointer move for each frame, sent from inside the page so that the driver sets no pace.
    const gaps = await gm.page.getByRole('application').evaluate(
      async (surface, [start, end]) => {
        const times = [];
        for (let frame = 0; frame <= 240; frame += 1) {
          times.push(await new Promise(requestAnimationFrame));
          const [clientX, clientY] = start.map(
            (at, axis) => at + (end[axis] - at) * Math.abs(Math.sin(frame / 40)),
          );
          surface.dispatchEvent(
            new PointerEvent('pointermove', { clientX, clientY, bubbles: true }),
          );
        }
        return times.slice(1).map((time, index) => time - times[index]);
      },
      [start, end],
    );
    await gm.look(`bench-${name}`);
    await gm.press('Escape');
    await gm.page.mouse.up();
    const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    rows.push({
      name,
      fps,
      'median frame': median(gaps),
      p95: quantile(gaps, 0.95),
      worst: Math.max(...gaps),
    });
  }
  report('100 tokens and 1,200 walls on 100 × 100 squares, in ms', rows);
});
