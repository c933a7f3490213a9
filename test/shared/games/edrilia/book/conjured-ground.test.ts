import { describe, expect, test } from 'vitest';
import { cmdOf } from '../../../../../shared/games/edrilia/sheet/maneuver-numbers';
import { speedOf } from '../../../../../shared/games/edrilia/sheet/speed';
import { bodyOf } from '../../../../../shared/features/map/survey';
import { holding } from '../../../../support/book';

const PATCH = [2, 3, 4].map((x) => ({ x, y: 0 }));
const WALKER = { speed: '30 ft.', cmb: '+2', cmd: '14' };

function casting(name, casterLevel, birch = {}, more = {}) {
  const table = holding(name, casterLevel, { ...WALKER, ...birch }, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

/** The spell lies on three squares in Birch's way. */
function inTheWay(name, choice) {
  const table = holding(name, 5, WALKER);
  table.drawMap('B.......\n........\n........\n.......A', { A: 'Ash', B: 'Birch' });
  table.cast('Ash', name, [], { targets: choice ? ['nobody'] : [], template: PATCH });
  if (choice) table.choose(choice);
  table.next();
  return table;
}

const walk = (table, ...columns) =>
  table.run({ type: 'moveToken', id: table.id('Birch'), steps: columns.map((x) => ({ x, y: 0 })) });
const column = (table) => bodyOf(table.world, table.id('Birch')).x;
const damageTo = (table, score) => table.world.counter(table.id('Birch'), `damaged/${score}`);

describe('web', () => {
  test('catches whoever fails the check in its first square', () => {
    const table = inTheWay('Web');
    walk(table, 1, 2, 3, 4, 5);
    table.roll(9);
    expect([column(table), table.has('Birch', 'grappled')]).toEqual([2, true]);
  });

  test('lets through whoever makes it, and asks again of a later move within', () => {
    const table = inTheWay('Web');
    walk(table, 1, 2, 3);
    table.roll(10);
    expect([column(table), table.open]).toEqual([3, null]);
    table.next(2);
    walk(table, 4, 5);
    table.roll(2);
    expect(column(table)).toBe(3);
  });

  test('burns for 2d4 when the GM says so', () => {
    const table = casting('Web', 3);
    table.roll(20);
    table.use('Ash', 'Web: Burn those in flaming squares', ['Birch']);
    table.roll([2, 3]);
    expect(table.lost('Birch')).toBe(5);
  });

  test('is left by a manoeuvre against its DC', () => {
    const table = casting('Web', 3);
    table.roll(1);
    table.act('Birch', 'Break free of Web');
    table.roll(10);
    expect(table.has('Birch', 'grappled')).toBe(false);
  });
});

test('black tentacles have a CMD of 10 + their CMB', () => {
  const table = casting('Black tentacles', 7);
  table.roll(15);
  table.roll(1);
  table.act('Birch', 'Break free of Black tentacles');
  expect(table.asked.scale.target).toBe('DC 22');
});

describe('grease', () => {
  test('fells those in its square who fail', () => {
    const table = casting('Grease', 1, {}, { Cedar: {} });
    table.choose('A 10-ft square');
    table.roll(1, 20);
    expect([table.has('Birch', 'prone'), table.has('Cedar', 'prone')]).toEqual([true, false]);
  });

  test('stops whoever fails the Acrobatics check, though they keep their feet', () => {
    const table = inTheWay('Grease', 'A 10-ft square');
    walk(table, 1, 2, 3, 4, 5);
    table.choose('It fails');
    table.roll(20);
    expect([column(table), table.has('Birch', 'prone')]).toEqual([2, false]);
  });

  test('makes its bearer drop an item', () => {
    const table = casting('Grease', 1);
    table.choose('A held item');
    table.roll(1);
    expect(table.has('Birch', 'disarmed')).toBe(true);
  });

  test('on armor adds 10 to the CMD against a grapple alone', () => {
    const table = casting('Grease', 1);
    table.choose('Armor or clothes');
    const against = (maneuver) => cmdOf(table.world, table.id('Birch'), maneuver).total;
    expect([against('grapple'), against('trip')]).toEqual([24, 14]);
  });
});

test.each([
  [{ ac: 18, flatFootedAc: 15 }, 10],
  [{ ac: 26, flatFootedAc: 26 }, 0],
])('a wall of thorns deals 25 less AC without Dexterity: %o', (birch, lost) => {
  expect(casting('Wall of thorns', 9, birch).lost('Birch')).toBe(lost);
});

describe('clouds', () => {
  test('solid fog halves speed, and hinders blows', () => {
    const table = casting('Solid fog', 7, { melee: 'club +5 (1d6+3)' });
    expect(speedOf(table.world, table.id('Birch')).total).toBe(15);
    table.next();
    table.attack('Birch', 'Club', 'Ash');
    expect(table.bonuses[0]).toBe(3);
  });

  test('stinking cloud asks again of those who saved, and lingers on those who leave', () => {
    const table = casting('Stinking cloud', 9);
    table.roll(20);
    table.next(2);
    table.roll(1);
    table.roll(1);
    table.next(7);
    table.act('Ash', 'Who is in Stinking cloud', { targets: [] });
    table.next(3);
    expect(table.has('Birch', 'nauseated')).toBe(true);
    table.next();
    expect(table.has('Birch', 'nauseated')).toBe(false);
  });
});

test('a storm of vengeance deafens for 1d4 × 10 minutes, and its rain quarters speed', () => {
  const table = casting('Storm of vengeance', 17, { speed: '40 ft.' });
  table.next(2);
  table.roll(1);
  table.roll(3);
  expect(table.lastLines).toContain('30 minutes');
  table.next(2);
  table.choose('Rounds 5 to 10: rain');
  expect(speedOf(table.world, table.id('Birch')).total).toBe(10);
});

test('a sepia snake sigil waits for its reader', () => {
  const table = holding('Sepia snake sigil', 5);
  table.run({ type: 'endFight' });
  table.cast('Ash', 'Sepia snake sigil');
  table.use('Ash', 'Set off Sepia snake sigil', ['Birch']);
  table.roll(1);
  table.roll(2);
  expect([table.has('Birch', 'helpless'), table.effects('Ash')]).toEqual([true, []]);
});

describe('swarms', () => {
  function summoned(name, level, choice) {
    const table = casting(name, level);
    if (!table.open) table.next(2);
    if (choice) table.choose(choice);
    table.total(4);
    return table;
  }

  test('wasps distract and poison at DC 13', () => {
    const table = summoned('Insect plague', 9);
    table.roll(12);
    table.roll(12);
    expect([table.has('Birch', 'nauseated'), damageTo(table, 'dexterity')]).toEqual([true, 1]);
    table.next();
    table.roll(13);
    expect(table.effects('Birch')).not.toContain('Poisoned');
  });

  test('centipedes do both at the spell’s DC', () => {
    const table = summoned('Creeping doom', 13);
    table.roll(20);
    expect(table.asked.scale.target).toBe('DC 15');
    table.roll(1);
    table.roll(3);
    expect(damageTo(table, 'dexterity')).toBe(3);
  });

  test('bats leave a wound that bleeds', () => {
    const table = summoned('Summon swarm', 3, 'Bats');
    table.roll(11);
    table.next();
    expect([table.has('Birch', 'nauseated'), table.lost('Birch')]).toEqual([false, 5]);
  });

  test('rats carry a disease', () => {
    const table = summoned('Summon swarm', 3, 'Rats');
    table.roll(12);
    table.roll(11);
    expect(table.effects('Birch')).toEqual(['Diseased']);
  });
});

describe('travel', () => {
  test.each([
    ['Very familiar', 97, 'on target'],
    ['Very familiar', 100, 'in a similar place'],
    ['Seen casually', 94, 'off target'],
    ['A false destination', 12, 'in a similar place'],
  ])('a teleport to what is %s, on %i', (familiarity, face, arrival) => {
    const table = casting('Teleport', 9);
    table.choose(familiarity);
    table.roll(face);
    expect(table.lastLines).toContain(`Teleport: ${arrival}`);
  });

  test('a mishap hurts every traveller, and is rolled again on 1d20+80', () => {
    const table = casting('Teleport', 9);
    table.choose('Viewed once');
    table.roll(97);
    table.roll(6);
    expect([table.lost('Ash'), table.lost('Birch'), table.amounts]).toEqual([6, 6, ['1d20+80']]);
    table.roll(8);
    expect(table.lastLines).toContain('off target');
  });

  test('a maze holds until a DC 20 Intelligence check', () => {
    const table = casting('Maze', 15, { intelligence: 14 });
    table.next();
    table.roll(17);
    expect(table.has('Birch', 'away')).toBe(true);
    table.next(2);
    table.roll(18);
    expect(table.has('Birch', 'away')).toBe(false);
  });

  test('plane shift sends away whoever is touched and fails', () => {
    const table = casting('Plane shift', 13);
    table.choose('An unwilling creature');
    table.roll(19);
    table.roll(1);
    expect(table.has('Birch', 'away')).toBe(true);
  });
});
