import { describe, expect, test } from 'vitest';
import { playersBoard } from '../../../../../shared/features/board/players-board';
import { valuesOf } from '../../../../../shared/games/edrilia/content/spells/rows';
import {
  aura,
  escapable,
  gripped,
  hurt,
  lasts,
  lingers,
  onEntry,
  oneSave,
  onlyOnce,
  rune,
  zone,
} from '../../../../../shared/games/edrilia/content/spells/words';
import { concealmentOf } from '../../../../../shared/games/edrilia/sheet/sight';
import { arena } from '../../../../support/combat';

const NAMES = { A: 'Ash', B: 'Birch', C: 'Cedar' };
const PATCH = [2, 3].map((x) => ({ x, y: 0 }));
const shaken = lasts({ conditions: ['shaken'], whileInside: true });

/** Ash has Test, of level 2 and DC 12, at caster level 5. */
function withSpell(steps, { duration = '3 rounds', map, birch = {} } = {}) {
  const row = ['Test', 'wiz 2', 'medium', { lasts: duration, area: true }, '', () => steps];
  const spells = [{ ...valuesOf('conjuration', row), class: 'innate' }];
  const table = arena({ innateLevel: 5 }, birch, { spells, more: { Cedar: {} } });
  if (map) table.drawMap(`${map}\n........`, NAMES);
  return table;
}

function cast(steps, targets, { template, ...setting } = {}) {
  const table = withSpell(steps, setting);
  table.cast('Ash', 'Test', targets, template ? { template } : {});
  return table;
}

const inside = (table, ...names) =>
  table.act('Ash', 'Who is in Test', { targets: table.ids(...names) });
const walk = (table, name, ...columns) =>
  table.run({ type: 'moveToken', id: table.id(name), steps: columns.map((x) => ({ x, y: 0 })) });
const having = (table, condition) =>
  Object.values(NAMES).filter((name) => table.has(name, condition));

describe('breaking free', () => {
  test('is against a CMD that grows with the caster level', () => {
    const table = cast([zone({}, { appeared: [gripped('Held', 15)] })], ['Birch', 'Cedar'], {
      birch: { cmb: '+6' },
    });
    table.act('Birch', 'Break free of Test');
    table.roll(13);
    expect(having(table, 'grappled')).toEqual(['Birch', 'Cedar']);
    table.act('Birch', 'Break free of Test');
    table.roll(14);
    expect(having(table, 'grappled')).toEqual(['Cedar']);
  });

  test.each([
    [{ by: 'strength' }, 3],
    [{ by: 'escape artist' }, -1],
    [{ by: 'escape artist', skill: 9 }, 7],
  ])('is against the spell’s DC, with %o', (values, bonus) => {
    const escape = { by: ['strength', 'escape artist'], takes: 'a move action' };
    const table = cast([escapable(escape, lasts({ conditions: ['entangled'] }))], ['Birch'], {
      birch: { strength: 16, dexterity: 12 },
    });
    table.act('Birch', 'Break free of Test', values);
    expect([table.bonuses, table.asked.scale.target]).toEqual([[bonus], 'DC 12']);
  });
});

describe('an area', () => {
  test('is difficult terrain for as long as it lasts', () => {
    const setting = { map: 'A.......\n.......C\n.......B', template: PATCH, duration: '1 round' };
    const table = cast([zone({ isRough: true })], ['Birch'], setting);
    walk(table, 'Ash', 1, 2, 3);
    expect(table.log).toContain('Ash moves 25 ft.');
    table.next(3);
    walk(table, 'Ash', 2, 1, 0);
    expect(table.log).toContain('Ash moves 15 ft.');
  });

  test('can act only once on each creature, and spare its caster', () => {
    const table = cast([zone({ sparesCaster: true }, onEntry(onlyOnce(hurt('3'))))], ['Birch']);
    inside(table);
    inside(table, 'Ash', 'Birch', 'Cedar');
    expect(Object.values(NAMES).map((name) => table.lost(name))).toEqual([0, 3, 3]);
  });

  test('can hold each creature to its one save', () => {
    const table = cast([zone({}, onEntry(oneSave('will', shaken)))], ['Birch', 'Cedar']);
    table.roll(1, 20);
    inside(table);
    inside(table, 'Birch', 'Cedar');
    expect([table.open, having(table, 'shaken')]).toEqual([null, ['Birch']]);
  });

  test('lingers from when each leaves, or from its own end', () => {
    const steps = [zone({}, onEntry(lingers('1d4 rounds', { conditions: ['sickened'] })))];
    const table = cast(steps, ['Birch', 'Cedar']);
    table.roll(1);
    table.roll(2);
    table.next(3);
    inside(table, 'Cedar');
    table.next(2);
    expect(having(table, 'sickened')).toEqual(['Birch', 'Cedar']);
    table.next(9);
    expect([table.effects('Ash'), having(table, 'sickened')]).toEqual([[], ['Cedar']]);
    table.next();
    expect(having(table, 'sickened')).toEqual([]);
  });
});

describe('an area around a creature', () => {
  test('moves with its token', () => {
    const table = cast([aura('target', 10, onEntry(shaken))], ['Birch'], { map: 'A.B.....C' });
    expect(having(table, 'shaken')).toEqual(['Ash', 'Birch']);
    walk(table, 'Birch', 3, 4, 5, 6);
    expect(having(table, 'shaken')).toEqual(['Birch', 'Cedar']);
  });

  test('can last just as long as the effect on its centre', () => {
    const steps = [
      lasts({ conditions: ['paralyzed'] }),
      aura('target', 10, onEntry(shaken), { isBound: true }),
    ];
    const table = cast(steps, ['Birch'], { duration: '1d4 rounds' });
    table.roll(1);
    expect(having(table, 'shaken')).toEqual(['Birch']);
    table.next(3);
    expect([table.effects('Ash'), table.effects('Birch')]).toEqual([[], []]);
  });
});

describe('a rune', () => {
  const setOff = (table, ...names) =>
    table.act('Ash', 'Set off Test', { targets: table.ids(...names) });

  test('lies idle and unseen, and its time runs from when it is set off', () => {
    const table = cast([rune(shaken)], ['Birch'], { map: 'A.B.....C', template: PATCH });
    table.next(12);
    expect([having(table, 'shaken'), playersBoard(table.world, null).areas]).toEqual([[], []]);
    setOff(table, 'Ash', 'Birch');
    table.next(8);
    expect(having(table, 'shaken')).toEqual(['Birch']);
    table.next();
    expect(having(table, 'shaken')).toEqual([]);
  });

  test('with no duration acts once', () => {
    const table = cast([rune(hurt('1d6'))], ['Birch'], { duration: '' });
    setOff(table, 'Cedar');
    table.roll(4);
    expect([table.lost('Birch'), table.lost('Cedar'), table.effects('Ash')]).toEqual([0, 4, []]);
  });
});

test.each([
  ['into it from 5 ft', '.AB....C', 'Birch', 'ranged', 20],
  ['into it with reach', 'A.B....C', 'Birch', 'melee', 50],
  ['through it', 'A.B....C', 'Cedar', 'ranged', 50],
  ['out of it', '..BA...C', 'Cedar', 'ranged', 50],
  ['out of it at a neighbour', '..BAC...', 'Cedar', 'melee', 0],
  ['past it', '..B.A..C', 'Cedar', 'ranged', 0],
])('fog hinders an attack %s', (_where, map, target, kind, chance) => {
  const caught = map.indexOf('A') === 3 ? ['Ash', 'Birch'] : ['Birch'];
  const table = cast([zone({ sight: 5 })], caught, { map, template: PATCH });
  expect(concealmentOf(table.world, table.id('Ash'), table.id(target), kind)).toBe(chance);
});
