import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../../../support/book';
import { arena } from '../../../../support/combat';
import { field } from '../../../../support/field';
import { needed } from '../../../../support/table';

const atWill = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

function cast(name, level, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

const CLUB = { melee: 'club +5 (1d6)' };

describe('a spiritual weapon', () => {
  function armed(baseAttack, birch = {}) {
    const sheet = { innateLevel: 12, baseAttack, wisdom: 14 };
    const table = arena(sheet, birch, { spells: atWill('Spiritual weapon'), more: { Cedar: {} } });
    table.cast('Ash', 'Spiritual weapon', ['Birch']);
    return table;
  }

  test.each([
    [5, [7]],
    [6, [8, 3]],
    [11, [13, 8, 3]],
  ])('with a base attack of %i strikes once, and then at %j', (baseAttack, bonuses) => {
    const table = armed(baseAttack);
    expect(table.bonuses).toEqual([bonuses[0]]);
    table.roll(1);
    table.next(3);
    expect(table.bonuses).toEqual(bonuses);
  });

  test('rolls each hit’s damage, and confirms at that attack’s bonus', () => {
    const table = armed(6);
    table.roll(1);
    table.next(3);
    table.roll(15, 20);
    expect(table.bonuses).toEqual([3]);
    table.roll(15);
    expect(table.amounts).toEqual(['1d8+4', '2d8+8']);
  });

  test('strikes once at a new foe', () => {
    const table = armed(11);
    table.roll(1);
    table.use('Ash', 'Redirect Spiritual weapon', ['Cedar']);
    expect(table.bonuses).toEqual([13]);
  });

  test.each([
    [7, []],
    [8, ['Spiritual weapon']],
  ])('against SR 20, after a roll of %i, leaves %j', (face, effects) => {
    const table = armed(6, { defences: 'SR 20' });
    table.roll(face);
    if (table.open) table.roll(1);
    expect([table.open, table.effects('Ash')]).toEqual([null, effects]);
  });
});

describe('a hand', () => {
  function neededBy(table, name, target) {
    table.attack(name, 'Club', target, {}, true);
    const least = table.neededToHit;
    table.roll(1);
    return least;
  }

  test('that interposes gives its caster +4 AC against one foe', () => {
    const table = holding('Interposing hand', 9, CLUB, { Cedar: CLUB });
    table.cast('Ash', 'Interposing hand', ['Birch']);
    const pairs = [
      ['Birch', 'Ash'],
      ['Cedar', 'Ash'],
      ['Birch', 'Cedar'],
    ];
    expect(pairs.map((pair) => neededBy(table, ...pair))).toEqual([14, 10, 10]);
  });

  test('gives none in a round in which it pushes', () => {
    const table = cast('Forceful hand', 11, CLUB);
    for (const round of [1, 2]) {
      table.choose('Interpose');
      expect(neededBy(table, 'Birch', 'Ash'), `round ${round}`).toBe(14);
      table.next(2);
    }
    table.choose('Bull rush');
    table.roll(1);
    expect(neededBy(table, 'Birch', 'Ash')).toBe(10);
  });

  test.each([
    ['Grasping hand', 10 + 17 + 10 + 1],
    ['Crushing hand', 10 + 17 + 12 + 1],
  ])('%s is escaped at %i', (name, cmd) => {
    const table = cast(name, 17);
    table.choose('Grapple');
    table.roll(10);
    if (table.open) table.total(14);
    table.act('Birch', `Break free of ${name}`);
    expect(needed(table.asked)).toBe(cmd);
  });
});

describe('a resilient sphere', () => {
  function sealed() {
    const spells = {
      spells: atWill('Resilient sphere', 'Magic missile'),
      birchSpells: atWill('Magic missile'),
    };
    const table = arena({ innateLevel: 7, ...CLUB }, CLUB, spells);
    table.cast('Ash', 'Resilient sphere', ['Birch']);
    table.roll(1);
    return table;
  }

  test.each([
    ['Birch', 'Ash', 1],
    ['Ash', 'Birch', 2],
  ])('keeps the blows and spells of %s from %s', (name, target, turns) => {
    const table = sealed();
    table.next(turns);
    expect(() => table.attack(name, 'Club', target)).toThrow(/Resilient sphere is between/);
    table.cast(name, 'Magic missile', [target]);
    expect([table.open, table.lost(target)]).toEqual([null, 0]);
  });
});

test('the bars of a forcecage give cover', () => {
  const table = cast('Forcecage', 13, CLUB);
  table.choose('A barred cage, 20 ft across');
  table.roll(1);
  table.attack('Birch', 'Club', 'Ash', {}, true);
  expect(table.neededToHit).toBe(14);
});

test('a blade barrier gives cover against a shot through it', () => {
  const sheets = {
    Ash: { innateLevel: 11, ranged: 'longbow +5 (1d8)', spells: atWill('Blade barrier') },
  };
  const table = field('A....O\n......\n......\nG.....', sheets);
  table.cast('Ash', 'Blade barrier', [], { template: [0, 1, 2].map((y) => ({ x: 3, y })) });
  const neededFor = (name) => {
    table.attack('Ash', 'Longbow', name, {}, true);
    const least = table.neededToHit;
    table.roll(1);
    return least;
  };
  expect([neededFor('Orc'), neededFor('Gnoll')]).toEqual([19, 15]);
});
