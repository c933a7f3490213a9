import { expect, test } from 'vitest';
import { labelsOf, layOut } from '../../renderer/ui/map/token-layout';

const token = (name, x, y, size = 1) => ({ id: name, name, x, y, size, conditions: [] });

test('a small token is drawn over a large one', () => {
  const placed = layOut([token('Rat', 1, 1), token('Ogre', 0, 0, 2)]);
  expect(placed.map(({ token }) => token.name)).toEqual(['Ogre', 'Rat']);
});

test.each([2, 3, 6])('of %i tokens on one square, none covers the middle of another', (count) => {
  const spots = layOut(Array.from({ length: count }, (_, index) => token(`${index}`, 4, 4))).map(
    ({ spot }) => spot,
  );
  for (const spot of spots)
    for (const other of spots.filter((each) => each !== spot))
      expect(Math.hypot(spot.x - other.x, spot.y - other.y)).toBeGreaterThan(spot.size / 2);
});

test('a name goes above its token when another stands below it', () => {
  const placed = layOut([token('Ash', 4, 4), token('Birch', 4, 5)]);
  const [ash, birch] = labelsOf(placed, placed, [], 0.3);
  expect(ash.y + ash.height).toBeLessThan(4);
  expect(birch.y).toBeGreaterThan(6);
});
