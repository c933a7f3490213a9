import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../../electron/cli/read';
import { readMapFile } from '../../../electron/pictures/reading';
import { holdsSquare } from '../../../shared/features/fog/cells';
import { sightFrom } from '../../../shared/features/fog/sight';
import { isDrawable } from '../../../shared/features/map/barriers';
import { readUvtt } from '../../../shared/importers/uvtt';
import { resultOf } from '../../../shared/kernel/refusal';
import { scratchPath } from '../../support/files';
import { printed } from '../../support/imports';
import { cryptFile, png, points, portal } from '../../support/map-files';
import { encoded } from '../../support/pictures';
import { REFERENCE_FOLDER } from '../../support/reference';

const sized = (x, y, origin = { x: 0, y: 0 }) => ({ map_origin: origin, map_size: { x, y } });
const read = (changes) => readUvtt(cryptFile({ portals: [], lights: [], ...changes }));
const linesOf = ({ barriers }, wanted) =>
  barriers.filter(({ kind }) => kind === wanted).map(({ line }) => line);
const refusalOf = async (bytes) => (await readMapFile(bytes)).refusal?.message;

/** With every door shut, among the walls that a map would keep. */
function sightIn(map, x, y) {
  const lines = [...linesOf(map, 'wall'), ...linesOf(map, 'door')].filter(isDrawable);
  return sightFrom({ x: x + 0.5, y: y + 0.5 }, lines, map);
}
const rightmostSeen = (sight) => Math.max(...sight.flat()) / 4;

test('a file gives its grid, picture, walls, doors and windows, and says what is left out', () => {
  const map = readUvtt(cryptFile());
  expect(map).toMatchObject({ width: 18, height: 8, across: 18 });
  expect(map.picture).toMatchObject({ type: 'png', width: 360, height: 160 });
  expect(linesOf(map, 'wall')).toHaveLength(10);
  expect(linesOf(map, 'wall')).toContainEqual([9, 8, 12, 5]);
  expect(linesOf(map, 'door').flat()).toEqual([6, 3, 6, 4, 12, 3, 12, 4]);
  expect(linesOf(map, 'window')).toEqual([[2, 0, 3, 0]]);
  expect(map.warnings).toEqual([expect.stringContaining('Left out: 1 light.')]);
});

test('a cropped picture keeps what is on it, counted from its own corner', () => {
  const map = read({
    resolution: sized(18, 8, { x: 40, y: -20 }),
    line_of_sight: [points(0, -18, 100, -18), points(0, 0, 5, 5)],
    portals: [portal(45, -15, 46, -15), portal(3, 3, 3, 4)],
  });
  expect(linesOf(map, 'wall')).toEqual([[0, 2, 18, 2]]);
  expect(map.portals).toEqual([{ x: 5.5, y: 5, closed: true }]);
  expect(map.warnings).toEqual(['Left out: 1 door beyond the picture.']);
});

test('objects are walls, and any list may be missing', () => {
  const none = { format: 0.2, line_of_sight: null, objects_line_of_sight: undefined };
  expect(read({ ...none, portals: undefined }).barriers).toEqual([]);
  const pillar = read({ ...none, objects_line_of_sight: [points(1, 1, 2, 1, 2, 2, 1, 1)] });
  expect(linesOf(pillar, 'wall')).toHaveLength(3);
});

test('a grid that ends inside a square is rounded up, and a picture of another shape is named', () => {
  expect(read({ resolution: sized(17.5, 8) })).toMatchObject({ width: 18, across: 17.5 });
  expect(read({ resolution: sized(18, 12) }).warnings[0]).toContain('another shape');
});

test('a wall that runs through a door is cut there', () => {
  const map = read({ line_of_sight: [points(6, 0, 6, 8)], portals: [portal(6, 3, 6, 4)] });
  expect(linesOf(map, 'wall').flat()).toEqual([6, 0, 6, 3, 6, 4, 6, 8]);
});

describe('no sight leaks', () => {
  // The eye is at (3.5, 3.5), and looks through (6, 3.55) at the middle of the cell at (9.875, 3.625).
  const fine = Array.from({ length: 401 }, (_, at) => ({ x: 6 + (at % 2) / 100, y: at / 50 }));
  test.for([
    ['between two ends', [points(6, 0, 6, 3.51), points(6, 3.59, 6, 8)], []],
    ['beside a door', [points(6, 0, 6, 3.51), points(6, 5, 6, 8)], [portal(6, 3.59, 6, 5)]],
    ['past an end near a side', [points(6, 0, 6, 3.51), points(5.5, 3.59, 7, 3.59, 7, 8)], []],
    ['through a finely drawn curve', [fine], []],
  ])('%s', ([, walls, portals]) => {
    const map = read({ line_of_sight: walls, portals });
    expect(rightmostSeen(sightIn(map, 3, 3))).toBeLessThanOrEqual(7);
  });

  test('but an arrow slit stays open', () => {
    const map = read({ line_of_sight: [points(6, 0, 6, 3.4), points(6, 3.6, 6, 8)] });
    expect(rightmostSeen(sightIn(map, 3, 3))).toBe(18);
  });
});

describe.for(['png', 'webp', 'jpeg'])('a %s', (type) => {
  test('is read, and refused when it is cut short', async () => {
    const picture = await encoded(type, 90, 40, (x, y) => [(x * y) % 256, (x * 37) % 256, y]);
    const { value } = await readMapFile(cryptFile({ picture }));
    expect(value.picture).toMatchObject({ type, width: 90, height: 40 });
    const cut = cryptFile({ picture: picture.subarray(0, Math.floor(picture.length * 0.7)) });
    expect(await refusalOf(cut)).toBe('Its picture is damaged.');
  });
});

function claiming(width, height) {
  const picture = png(1, 1, () => [0, 0, 0]);
  picture.writeUInt32BE(width, 16);
  picture.writeUInt32BE(height, 20);
  return { picture };
}
const zigzag = (length) => Array.from({ length }, (_, at) => ({ x: at % 18, y: at % 7 }));

test.for([
  ['an empty file', () => Buffer.alloc(0), 'not a Universal VTT map'],
  ['other JSON', () => Buffer.from('{"name": "Ogre"}'), 'not a Universal VTT map'],
  ['half a file', () => cryptFile().subarray(0, 900), 'cut short'],
  ['no grid', () => cryptFile({ resolution: sized(0, 8) }), 'its grid cannot be read'],
  ['a bad wall', () => cryptFile({ line_of_sight: [[{ x: 'a' }]] }), 'its walls cannot be read'],
  ['a bad door', () => cryptFile({ portals: [{ bounds: [] }] }), 'its doors cannot be read'],
  ['no picture', () => cryptFile({ image: '' }), 'holds no picture'],
  ['bad base64', () => cryptFile({ image: '<>' }), 'picture is damaged'],
  ['text for a picture', () => cryptFile({ picture: 'milk' }), 'not a PNG, JPEG or WebP'],
  ['a long picture', () => cryptFile(claiming(16_385, 10)), '16,385 × 10 pixels'],
  ['a large picture', () => cryptFile(claiming(13_000, 12_000)), '150 million'],
  ['a large grid', () => cryptFile({ resolution: sized(201, 8) }), 'over 200 squares'],
  ['many walls', () => cryptFile({ line_of_sight: [zigzag(20_002)] }), 'over 20,000 walls'],
  ['many doors', () => cryptFile({ portals: Array(5001).fill(portal(0, 0, 1, 0)) }), '5,000 doors'],
  ['endless lists', () => cryptFile({ lights: Array(500_001).fill(0) }), 'over 500,000 numbers'],
])('%s is refused', async ([, make, words]) => {
  expect(await refusalOf(make())).toContain(words);
});

test('a mutated file is refused, or gives barriers that lie on its grid', () => {
  const original = cryptFile({ picture: png(9, 4, () => [1, 2, 3]) });
  const edit = fc.tuple(fc.nat(original.length - 1), fc.constantFrom(...'0189-.e,"{}[]x'));
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const bytes = Buffer.from(original);
      for (const [at, letter] of edits) bytes.write(letter, at);
      const { ok, value } = resultOf(() => readUvtt(bytes));
      accepted += Number(ok);
      for (const { line } of value?.barriers ?? [])
        for (const [index, at] of line.entries())
          expect(at > -0.2 && at < (index % 2 ? value.height : value.width) + 0.2).toBe(true);
    }),
    { seed: 16, numRuns: 600 },
  );
  expect(accepted).toBeGreaterThan(30);
});

describe('spellclock read', () => {
  function written(name, bytes) {
    const path = join(dirname(scratchPath()), name);
    writeFileSync(path, bytes);
    return path;
  }

  test.for(['crypt.dd2vtt', 'CRYPT.UVTT', 'crypt.Df2vtt'])('prints %s as JSON', async (name) => {
    expect((await printed(written(name, cryptFile()))).map).toMatchObject({
      width: 18,
      height: 8,
      doors: [
        { x: 6, y: 3.5, closed: true },
        { x: 12, y: 3.5, closed: true },
        { x: 2.5, y: 0, closed: false },
      ],
    });
  });

  test('sums a map up, and names a file that it refuses', async () => {
    const path = written('crypt.uvtt', cryptFile());
    expect((await readReport(path, {})).value).toContain(
      '18 × 8 squares, with 10 walls, 2 doors and 1 window',
    );
    truncateSync(path, 151 * 2 ** 20);
    expect((await readReport(path, {})).refusal.message).toContain(
      'crypt.uvtt was not read. It is over 150 MB.',
    );
  });
});

describe('real files', () => {
  function pathOf(name, skip) {
    const path = join(REFERENCE_FOLDER, 'data', 'uvtt', `${name}.dd2vtt`);
    skip(!existsSync(path), 'The reference folder is not there.');
    return path;
  }

  test.for([
    ['tomb', 48, 27, 5],
    ['cropped-tower', 10, 12, 4],
    ['quarters-0.2', 10, 10, 6],
    ['no-walls', 8, 8, 0],
  ])('%s', async ([name, width, height, doors], { skip }) => {
    const { map } = await printed(pathOf(name, skip));
    expect([map.width, map.height, map.doors.length]).toEqual([width, height, doors]);
  });

  test('between two shut doors of the tomb, neither side is in sight', ({ skip }) => {
    const sight = sightIn(readUvtt(readFileSync(pathOf('tomb', skip))), 28, 10);
    expect([25, 26, 29, 30].map((x) => holdsSquare(sight, { x, y: 10 }))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});
