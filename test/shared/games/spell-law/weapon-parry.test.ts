import { expect, test } from 'vitest';
import { arena } from '../../../support/combat';

const fighters = () => arena({ melee: 'axe +60' }, { melee: 'sword +50' }, { game: 'spell-law' });

test('a parry cannot pass the OB that an injury leaves', () => {
  const table = fighters();
  table.attack('Ash', 'Axe', 'Birch');
  table.roll(50);
  table.choose('Hit', { penalty: 40 });
  table.next();
  expect(() => table.attack('Birch', 'Sword', 'Ash', { parry: 11 })).toThrow(
    /more than the offensive/,
  );
  table.attack('Birch', 'Sword', 'Ash', { parry: 10 });
  expect(table.bonuses).toEqual([0]);
});

test('whoever drops stops parrying', () => {
  const table = fighters();
  table.attack('Ash', 'Axe', 'Birch', { parry: 30 });
  table.roll(50);
  table.choose('Miss');
  expect(table.effects('Ash')).toHaveLength(1);
  table.hurt(101, 'Ash');
  expect(table.effects('Ash')).toEqual([]);
});
