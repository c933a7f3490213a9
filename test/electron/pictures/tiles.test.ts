import { describe, expect, test } from 'vitest';
import { Presenter } from '../../../electron/core/presenter';
import { encode } from '../../../electron/pictures/codecs';
import { readMapFile, readPixels } from '../../../electron/pictures/reading';
import { painterOf, paintTile } from '../../../electron/pictures/tiles';
import { openMapFile } from '../../../electron/requests/map-file';
import { Files } from '../../support/campaign-store';
import { cryptFile, FLOORS, png } from '../../support/map-files';

const pixelsOf = async (bytes) => (await readPixels(bytes)).value;
const pixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 4)];
/** At a point of a tile, in squares. */
const colourAt = (tile, x, y) =>
  pixelAt(tile, ...[x, y].map((at) => Math.floor((at * tile.width) / 8)));
const near = (colour) => [...colour.map((part) => expect.closeTo(part, -1.2)), 255];

describe('a tile', () => {
  /** A staircase of cells: row n is seen up to cell n. */
  const cells = Array.from({ length: 32 }, (_, row) => (row > 0 ? [0, row] : []));
  const order = (fit) => ({ x: 8, y: 0, cells, background: { aspect: 0.5, ...fit } });

  test.for([
    { across: 20, left: 0, top: 0 },
    { across: 17.3, left: 1.37, top: -0.41 },
    { across: 3, left: 9.1, top: 3.3 },
  ])('is the same whatever lies outside the seen cells, with %o', async (fit) => {
    const size = fit.across / 400;
    const touchesSeen = (x, y) => {
      const [left, top] = [fit.left + x * size - 8, fit.top + y * size];
      const lowestRow = Math.min(31, Math.ceil(4 * (top + size) - 1e-9) - 1);
      return left + size > 1e-9 && top < 8 - 1e-9 && 4 * Math.max(0, left) < lowestRow - 1e-9;
    };
    const painted = async (secret) => {
      const picture = png(400, 200, (x, y) => (touchesSeen(x, y) ? [x % 256, y, 90] : secret));
      return encode(paintTile(await pixelsOf(picture), order(fit)));
    };
    const bytes = await painted([255, 0, 255]);
    expect(Buffer.from(bytes).equals(await painted([0, 255, 0]))).toBe(true);

    const tile = await pixelsOf(bytes);
    const cell = tile.width / 32;
    const shown = { seen: 0, unseen: 0 };
    for (let y = 0; y < tile.height; y++)
      for (let x = 0; x < tile.width; x++)
        if (tile.data[4 * (y * tile.width + x) + 3] > 0)
          shown[Math.floor(x / cell) < Math.floor(y / cell) ? 'seen' : 'unseen'] += 1;
    expect(shown.unseen).toBe(0);
    expect(shown.seen).toBeGreaterThan(0);
  });

  test('that is painted again keeps no cell that has been forgotten since', async () => {
    const picture = await pixelsOf(png(100, 50, (x, y) => [x, y, 90]));
    const paint = painterOf(picture);
    for (const [row, left] of [
      [[4, 9], 0],
      [[0, 12, 20, 30], 0],
      [[6, 8], 0],
      [[6, 8], 1],
    ]) {
      const next = { ...order({ across: 20, left, top: 0 }), cells: Array(32).fill(row) };
      expect(
        Buffer.compare(Buffer.from(paint(next).data), Buffer.from(paintTile(picture, next).data)),
      ).toBe(0);
    }
  });

  test('follows the picture’s shift and scale', async () => {
    const picture = await pixelsOf(png(40, 20, (x) => (x < 20 ? [200, 0, 0] : [0, 0, 200])));
    const tile = paintTile(picture, order({ across: 4, left: 9, top: 6 }));
    expect([0.9, 1.1, 2.9, 3.1, 4.9, 5.1].map((x) => colourAt(tile, x, 7).join())).toEqual([
      '0,0,0,0',
      '200,0,0,255',
      '200,0,0,255',
      '0,0,200,255',
      '0,0,200,255',
      '0,0,0,0',
    ]);
    expect(colourAt(tile, 2, 5.9)).toEqual([0, 0, 0, 0]);
  });
});

/** The crypt, shown to the players. Ash is in its first room, and a Lich with a portrait in the second. */
async function crypt() {
  const files = new Files();
  await files.create();
  const { store } = files;
  const { campaign } = store;
  const pushes = [];
  const shell = {
    readMapFile,
    pushToGm: (json) => pushes.push(json),
    async paintTile(order) {
      const pixels = await readPixels(campaign.file.pictures.read(order.background.imageId));
      return pixels.ok ? { ok: true, value: await encode(paintTile(pixels.value, order)) } : pixels;
    },
  };
  const show = new Presenter(shell, store, { values: {}, update: () => undefined });
  await openMapFile({ store, shell, show }, 'crypt.uvtt', cryptFile());
  const run = (type, input) => campaign.execute({ type, ...input });
  const [, lich] = Object.entries({ Ash: 'party', Lich: 'foes' }).map(([name, side], index) => {
    run('addCombatants', { values: { name, side } });
    const { id } = campaign.view().rows.find((row) => row.name === name);
    run('placeToken', { id, at: { x: 5 + 2 * index, y: 3 } });
    return id;
  });
  const portraitId = campaign.file.pictures.add(png(1, 1, () => [9, 9, 9]));
  run('setPortrait', { ids: [lich], imageId: portraitId });
  run('showEncounter', { shown: true });
  const tileIds = () =>
    campaign.playerView().map.fog.tiles.map(({ x, y, version }) => `tile-${x}-${y}-${version}`);
  const mayHave = (...ids) =>
    Promise.all(ids.map(async (id) => (await show.imageForPlayers(id)) !== undefined));
  const { imageId } = campaign.view().map.background;
  const openDoor = () => run('setDoor', { line: [6, 3, 6, 4], isOpen: true });
  return { campaign, show, pushes, run, lich, portraitId, imageId, tileIds, mayHave, openDoor };
}

test('the players get the room that they are in, and the next when its door opens', async () => {
  const { show, tileIds, openDoor, mayHave, campaign } = await crypt();
  const firstTile = async () => pixelsOf(await show.imageForPlayers(tileIds()[0]));
  const shut = await firstTile();
  expect([colourAt(shut, 3, 3.5), colourAt(shut, 6.01, 3.5)[3]]).toEqual([near(FLOORS[0]), 0]);
  openDoor();
  expect(colourAt(await firstTile(), 7, 3.5)).toEqual(near(FLOORS[1]));
  const opened = tileIds();
  campaign.undo();
  expect(await mayHave(...opened)).toEqual([false, false]);
});

test('they get no picture that their view does not name', async () => {
  const { run, lich, imageId, portraitId, mayHave, openDoor, tileIds } = await crypt();
  expect(await mayHave(imageId, portraitId, 'tile-8-0-x')).toEqual([false, false, false]);
  openDoor();
  expect(await mayHave(imageId, portraitId)).toEqual([false, true]);
  const [tile] = tileIds();
  run('setHidden', { ids: [lich], hidden: true });
  run('setFog', { isOn: false });
  expect(await mayHave(imageId, portraitId, tile)).toEqual([true, false, false]);
  run('showEncounter', { shown: false });
  expect(await mayHave(imageId)).toEqual([false]);
});

test('a frozen window keeps its tiles and gets no newer ones, and a blank one gets none', async () => {
  const { show, tileIds, openDoor, mayHave, portraitId } = await crypt();
  const [before] = tileIds();
  show.setPlayerMode('frozen');
  openDoor();
  expect(await mayHave(before, tileIds()[0], portraitId)).toEqual([true, false, false]);
  show.setPlayerMode('blank');
  expect(await mayHave(before, tileIds()[0])).toEqual([false, false]);
});

test('the GM is told once of a picture that cannot be painted', async () => {
  const { campaign, run, pushes, tileIds, mayHave, openDoor } = await crypt();
  const imageId = campaign.file.pictures.add(Buffer.from('GIF89a\x01\0\x01\0\0\0\0'));
  run('setBackground', { image: { imageId, aspect: 0.4 } });
  openDoor();
  expect(await mayHave(...tileIds())).toEqual([false, false]);
  expect(pushes.filter((json) => json.includes('not a PNG, JPEG or WebP'))).toHaveLength(1);
});
