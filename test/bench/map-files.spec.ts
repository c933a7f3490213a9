import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/support/app';
import { cryptFile, png, points } from '../support/map-files';
import { median, quantile, report } from './figures';

/** 48 by 27 squares at 128 pixels each, with 500 pillars of four walls. */
function hallFile() {
  const pillars = Array.from({ length: 500 }, (_, index) => {
    const [x, y] = [1 + (index % 25) * 1.85, index < 250 ? 0.2 : 5].map(
      (at, axis) => at + axis * Math.floor(index / 25) * 1.1,
    );
    return points(x, y, x + 0.3, y, x + 0.3, y + 0.3, x, y + 0.3, x, y);
  });
  return cryptFile({
    resolution: { map_size: { x: 48, y: 27 } },
    line_of_sight: pillars,
    portals: [],
    picture: png(6144, 3456, (x, y) => [(x ^ y) & 255, (x >> 3) & 255, ((x * y) >> 9) & 255]),
  });
}

/** Until the players' page has every tile that its view names, once that is not `before`. */
function tilesLoaded(players, before) {
  return players.evaluate(async (before) => {
    const named = () => [...document.querySelectorAll('image')].map(({ href }) => href.baseVal);
    while (named().join() === before.join()) await new Promise(requestAnimationFrame);
    const urls = named();
    await Promise.all(urls.map((src) => Object.assign(new Image(), { src }).decode()));
    return urls;
  }, before);
}

test('a map file, and its picture under fog', async ({ gm }) => {
  const path = join(gm.dataDir, 'hall.dd2vtt');
  writeFileSync(path, hallFile());
  await gm.launch();
  await gm.newCampaign();
  await gm.send({ type: 'addCombatants', values: { name: 'Ash', side: 'party' } });
  const players = await gm.openPlayerWindow();
  await gm.send({ type: 'showEncounter', shown: true });
  const timed = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };

  await gm.press('ControlOrMeta+i');
  const opening = await timed(async () => {
    await gm.dialog.locator('input[type=file]').setInputFiles(path);
    await expect(gm.messages).toContainText('2000 walls', { timeout: 60_000 });
  });
  const square = await gm.onMap(2.5, 13.5);
  let tiles = [];
  const first = await timed(async () => {
    await gm.page.mouse.click(...square);
    tiles = await tilesLoaded(players, tiles);
  });
  const moves = [];
  for (let move = 0; move < 15; move += 1) {
    await gm.press('ArrowRight');
    moves.push(
      await timed(async () => {
        await gm.press('Enter');
        tiles = await tilesLoaded(players, tiles);
      }),
    );
  }
  report('A map of 21 million pixels and 2,000 walls, in ms', [
    { name: 'Opening the file', median: opening },
    { name: 'The players’ first tiles', median: first },
    { name: 'The tiles that a move changes', median: median(moves), p90: quantile(moves, 0.9) },
  ]);
});
