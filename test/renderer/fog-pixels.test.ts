import { expect, test } from 'vitest';
import { OPAQUE, paintFog, SHEER } from '../../renderer/ui/map/fog-pixels';

/** How dark each cell is, by row. */
function painted(width, height, seen, lit, shades) {
  const data = new Uint8ClampedArray(4 * width * height);
  paintFog({ width, height, data }, seen, lit, shades);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => data[4 * (y * width + x) + 3]),
  );
}

const rows = (count, row) => Array.from({ length: count }, () => row);
const HALF = 127;

test('the GM sees through the unseen and the remembered', () => {
  expect(painted(3, 1, [[0, 2]], [[0, 1]], SHEER)).toEqual([[0, SHEER.remembered, SHEER.unseen]]);
  expect(SHEER.unseen).toBeLessThan(HALF);
});

test('for the players the unseen is black, and dims the cells on each side of it', () => {
  const room = [[], ...rows(3, [1, 4])];
  expect(painted(5, 5, room, room, OPAQUE)).toEqual([
    [255, 255, 255, 255, 255],
    [255, HALF, HALF, HALF, 255],
    [255, HALF, 0, HALF, 255],
    [255, HALF, HALF, HALF, 255],
    [255, 255, 255, 255, 255],
  ]);
});

test('the edge of the map is not dimmed by the dark at the other edge', () => {
  const [west, east] = [rows(2, [0, 2]), rows(2, [1, 3])];
  expect(painted(3, 2, west, west, OPAQUE)).toEqual(rows(2, [0, HALF, 255]));
  expect(painted(3, 2, east, east, OPAQUE)).toEqual(rows(2, [255, HALF, 0]));
});

test('what was seen beyond a narrowed grid does not spill into the next row', () => {
  expect(painted(2, 2, [[1, 4]], [], SHEER)).toEqual([
    [SHEER.unseen, SHEER.remembered],
    [SHEER.unseen, SHEER.unseen],
  ]);
});
