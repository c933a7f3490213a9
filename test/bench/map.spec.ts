import { loadavg } from 'node:os';
import { expect, test } from '../e2e/support/app';
import { png } from '../support/map-files';
import { median, quantile, report } from './figures';
import { bareRepaint, keyToFrame } from './latency';

const SIDE = 100;
const ROOM = 10;
const PIXELS_A_SQUARE = 40;
const MOVES = 40;

/** A hundred rooms, each with two crooked walls of ten segments. One of each ten is a door, and most are open. */
function rooms() {
  const crooked = (at) => (at % ROOM > 3 && at % ROOM < 8 ? 0 : 0.2 * Math.sin(at * 7));
  return Array.from({ length: (SIDE * SIDE) / ROOM }, (_, index) => {
    const [line, at] = [ROOM * Math.floor(index / SIDE), index % SIDE];
    const kind = at % ROOM === 5 ? { kind: 'door', isOpen: at % 30 !== 25 } : { kind: 'wall' };
    const [from, to] = [line + crooked(at), line + crooked(at + 1)];
    return [
      { ...kind, line: [from, at, to, at + 1] },
      { ...kind, line: [at, from, at + 1, to] },
    ];
  }).flat();
}

/** The sample's fight with 100 tokens, on a picture, in the fog, with the players' window open. */
async function dungeon(gm) {
  await gm.launch('--sample', 'edrilia');
  const side = SIDE * PIXELS_A_SQUARE;
  const picture = png(side, side, (x, y) => [150 + (x % 40), 140 + (y % 40), 90 + ((x ^ y) % 32)]);
  const { value: imageId } = await gm.page.evaluate(
    (text) => window.spellclock.request('addImage', { bytes: Uint8Array.fromBase64(text) }),
    picture.toString('base64'),
  );
  const background = { imageId, aspect: 1, across: SIDE, left: 0, top: 0 };
  await gm.send(
    { type: 'setDice', side: 'foes', mode: 'auto' },
    { type: 'addCombatants', from: 'Goblin', values: { count: 91 } },
    { type: 'openMap', width: SIDE, height: SIDE, barriers: rooms(), background },
  );
  await gm.press('m');
  await gm.drag([[4, 45]]);
  // A band of foes in each of twelve rooms, beside the way that the party takes.
  const foes = gm.page.locator('[data-combatant].foes');
  for (let band = 0; band < 12; band += 1) {
    await gm.select(await foes.nth(8 * band).getAttribute('data-combatant'));
    await gm.select(await foes.nth(8 * band + 7).getAttribute('data-combatant'), ['Shift']);
    await gm.drag([[13 + 10 * (band % 6), band < 6 ? 42 : 62]]);
  }
  return gm.openPlayerWindow();
}

/** One pointer move for each frame, sent from inside the page so that the driver sets no pace. */
async function frameGaps(gm, from, to) {
  await gm.drag([from], { holding: true });
  const gaps = await gm.page.getByRole('application').evaluate(
    async (surface, [start, end]) => {
      const times = [];
      for (let frame = 0; frame <= 240; frame += 1) {
        times.push(await new Promise(requestAnimationFrame));
        const [clientX, clientY] = start.map(
          (at, axis) => at + (end[axis] - at) * Math.abs(Math.sin(frame / 40)),
        );
        surface.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, bubbles: true }));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    },
    [await gm.onMap(...from), await gm.onMap(...to)],
  );
  await gm.press('Escape');
  await gm.page.mouse.up();
  await gm.press('0');
  return gaps;
}

/** Notes when the frame that follows each new view is painted, on the clock that both windows share. */
function watchPaints() {
  window.spellclockPlayer.listen(() => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.timeOrigin + performance.now()), {
          priority: 'user-blocking',
        }),
      ),
    );
  });
}

const spread = (times) => ({
  median: median(times),
  p95: quantile(times, 0.95),
  worst: Math.max(...times),
});

test('dragging, panning and moving on a full map', async ({ gm }) => {
  test.setTimeout(300_000);
  const players = await dungeon(gm);
  await expect(gm.page.locator('[data-token]')).toHaveCount(100);
  await gm.look('bench-map');

  const frames = [];
  for (const [name, from] of [
    ['Dragging a token', [4, 45]],
    ['Panning', [32, 22]],
  ]) {
    const gaps = await frameGaps(gm, from, [97, 95]);
    const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    frames.push({ name, fps, ...spread(gaps) });
  }
  report('Frames with 100 tokens and 2,000 segments on 100 × 100 squares, in ms', frames);

  await players.evaluate(watchPaints);
  await gm.page.evaluate(() =>
    window.addEventListener(
      'keydown',
      ({ timeStamp }) => (window.pressed = performance.timeOrigin + timeStamp),
      true,
    ),
  );
  await gm.drag([[4, 45]]);
  const times = { 'Bare repaint': [], 'A move and its fog': [], 'The same, for the players': [] };
  for (let move = 1; move <= MOVES; move += 1) {
    times['Bare repaint'].push(await bareRepaint(gm.page));
    await gm.press('ArrowRight');
    times['A move and its fog'].push(await keyToFrame(gm.page, 'Enter', ['[aria-label=Log]']));
    await players.locator(`[data-square="${4 + move},45"]`).waitFor();
    times['The same, for the players'].push(
      (await players.evaluate(() => window.painted)) -
        (await gm.page.evaluate(() => window.pressed)),
    );
    // A token's glide is over before a GM makes the next move.
    await gm.page.waitForTimeout(350);
  }
  await gm.look('bench-players', players);
  report(
    `From key to painted frame, in ms, at a load of ${loadavg()[0].toFixed(1)}`,
    Object.entries(times).map(([name, samples]) => ({ name, ...spread(samples) })),
  );
});
