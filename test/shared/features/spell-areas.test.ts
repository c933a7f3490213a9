import { describe, expect, test } from 'vitest';
import { bridge, LANCE } from '../../support/edge';
import { barrow, BOLT, CHARM } from '../../support/spell-law';

const NAMES = { M: 'Mage', B: 'Brute', F: 'Foe', I: 'Imp' };
const BURST = { shape: 'burst', across: 5 };
/** A 5-ft burst from the intersection at 4, 1. */
const template = [3, 4].flatMap((x) => [0, 1].map((y) => ({ x, y })));

const preview = (table, spell, values = {}) =>
  table.offerTo('Mage', spell).preview({ targets: [], ...values });
const place = (table, name, x, y) =>
  table.run({ type: 'placeToken', id: table.id(name), at: { x, y } });

function withImp(table, picture) {
  table.add('Imp', { maxHp: 30 });
  table.answer();
  table.drawMap(picture, NAMES);
  return table;
}

function untilAsked(table) {
  while (!table.question) table.next();
}

describe('an area in Adventure’s Edge', () => {
  const field = (spell) => withImp(bridge([{ ...LANCE, ...spell }]), 'M..B...I\n........');

  test('is offered for aiming with its range, unless the spell is a touch', () => {
    expect(preview(field({ ...BURST, feet: 60 }), 'Lance').area).toEqual({
      shape: 'burst',
      feet: 5,
      range: 60,
    });
    expect(preview(field({ ...BURST, delivery: 'touch' }), 'Lance').area).toBeUndefined();
  });

  test('catches someone past the range of its origin', () => {
    const table = field({ ...BURST, level: 1, feet: 10 });
    expect(preview(table, 'Lance', { targets: table.ids('Brute') }).lines).toEqual([]);
    table.cast('Mage', 'Lance', ['Brute']);
    expect(table.title).toBe('Spell attack');
  });

  test('catches those who are on its squares at the last action', () => {
    const table = field(BURST);
    table.cast('Mage', 'Lance', ['Brute'], { template });
    place(table, 'Brute', 6, 1);
    place(table, 'Imp', 4, 1);
    untilAsked(table);
    expect(table.log).toContain('The area of Lance now holds Imp.');
    table.roll(15);
    table.total(7);
    expect([table.hp('Brute'), table.hp('Imp')]).toEqual([40, 23]);
  });

  test('leaves out someone inside whom the GM did not tick', () => {
    const table = field(BURST);
    place(table, 'Imp', 4, 1);
    table.cast('Mage', 'Lance', ['Brute'], { template });
    untilAsked(table);
    expect(table.question.hint).toBe('Lance on Brute');
  });

  test('ignores a template that holds none of its targets', () => {
    const table = field(BURST);
    table.cast('Mage', 'Lance', ['Imp'], { template });
    place(table, 'Mage', 4, 1);
    untilAsked(table);
    expect(table.question.hint).toBe('Lance on Imp');
  });

  test('is left to the GM when the spell goes errant', () => {
    const table = field({ ...BURST, level: 1, delivery: 'directed' });
    table.cast('Mage', 'Lance', ['Brute'], { template, noFocus: true });
    table.roll([1, 1]);
    table.roll(20);
    expect(table.log).toContain('Left to you: who else is in the 5-ft burst of Lance.');
  });
});

describe('Spell Law on a map', () => {
  const BALL = { ...BOLT, ...BURST, level: 6 };

  test('a ball is aimed, and catches those who are on its squares in the casting round', () => {
    const table = withImp(barrow([BALL]), 'M..F...I\n........');
    expect(preview(table, 'Bolt').area).toEqual({ shape: 'burst', feet: 5, range: null });
    table.cast('Mage', 'Bolt', ['Foe'], { template });
    place(table, 'Foe', 6, 1);
    place(table, 'Imp', 4, 1);
    untilAsked(table);
    table.roll(50);
    expect(table.title).toBe('Bolt: attack of 50 on Imp');
  });

  test('a lasting area stays on the squares that it was aimed at', () => {
    const action = [{ kind: 'area' }];
    const table = withImp(
      barrow([{ name: 'Fog', level: 1, kind: 'utility', ...BURST, action }]),
      'M..F...I\n........',
    );
    table.cast('Mage', 'Fog', ['Foe'], { template });
    table.roll(50);
    expect(table.world.effects.map(({ area }) => area.squares)).toEqual([template]);
  });

  test('a wall stops a bolt, and only warns of a base attack', () => {
    const table = withImp(barrow([BOLT, CHARM]), 'M.#F.I\n..#...');
    expect(() => table.cast('Mage', 'Bolt', ['Foe'])).toThrow('A wall hides Foe');
    expect(preview(table, 'Charm', { targets: table.ids('Foe') }).lines).toContain(
      'A wall hides Foe',
    );
    table.cast('Mage', 'Charm', ['Foe']);
    expect(table.title).toBe('Casting roll');
  });

  describe('a wall that comes between while a spell is on its way', () => {
    function walledOff(spell, begin = () => {}) {
      const table = withImp(barrow([spell]), 'M....F\n......\nI.....');
      table.cast('Mage', spell.name, ['Foe']);
      begin(table);
      table.run({ type: 'paintWalls', squares: [0, 1, 2].map((y) => ({ x: 2, y })), solid: true });
      untilAsked(table);
      return table;
    }
    function slip(table) {
      table.roll(1);
      table.roll(20);
    }

    test.each([
      ['prepared', () => walledOff({ ...BOLT, level: 6 })],
      ['a round late', () => walledOff(BOLT, slip)],
    ])('has a bolt that is %s aimed again', (_how, scene) => {
      const table = scene();
      expect([table.title, table.question.hint]).toEqual([
        'A new target for Bolt',
        expect.stringContaining('A wall hides Foe'),
      ]);
      table.answer({ values: { targets: table.ids('Imp') } });
      table.roll(50);
      expect(table.title).toBe('Bolt: attack of 50 on Imp');
    });

    test('can be waived', () => {
      const table = walledOff({ ...BOLT, level: 6 });
      table.answer({ values: { targets: table.ids('Foe') } });
      expect(table.title).toBe('Casting roll');
    });

    test('lets a base attack pass', () => {
      expect(walledOff({ ...CHARM, level: 6 }).title).toBe('Casting roll');
    });
  });
});
