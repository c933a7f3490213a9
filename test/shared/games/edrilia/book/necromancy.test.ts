import { describe, expect, test } from 'vitest';
import { holding, reportOn } from '../../../../support/book';

const ZOMBIE = { creatureType: 'NE Medium undead', hitDice: '2d8', wisdom: 10 };
const withHitDice = (count) => ({ hitDice: `${count}d8` });

function cast(name, level, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

test.each([
  ['Inflict light wounds', 9, '1d8+5'],
  ['Inflict moderate wounds', 9, '2d8+9'],
  ['Inflict serious wounds', 20, '3d8+15'],
  ['Inflict critical wounds', 20, '4d8+20'],
  ['Mass inflict light wounds', 20, '1d8+20'],
  ['Mass inflict critical wounds', 15, '4d8+15'],
  ['Vampiric touch', 9, '4d6'],
  ['Slay living', 9, '12d6+9'],
  ['Harm', 20, '150'],
  ['Horrid wilting', 15, '15d6'],
  ['Wail of the banshee', 17, '170'],
])('%s at level %i deals %s', (name, level, dice) => {
  expect(reportOn(name, level).damage).toMatchObject([{ dice }]);
});

describe('negative energy', () => {
  test('takes a touch, and a save halves it', () => {
    const table = cast('Inflict light wounds', 3);
    for (const face of [19, 20, 7]) table.roll(face);
    expect(table.lost('Birch')).toBe(5);
  });

  test('mends undead with no attack or save, beside the living whom it hurts', () => {
    const table = holding('Mass inflict light wounds', 9, ZOMBIE, { Cedar: {} });
    table.hurt(30, 'Birch');
    table.cast('Ash', 'Mass inflict light wounds', ['Birch', 'Cedar']);
    for (const face of [4, 1, 4]) table.roll(face);
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([17, 13]);
  });

  test.each([
    ['Inflict serious wounds', 14],
    ['Harm', 110],
  ])('%s mends undead', (name, points) => {
    const table = holding(name, 11, { ...ZOMBIE, maxHp: 200 });
    table.hurt(150, 'Birch');
    table.cast('Ash', name, ['Birch']);
    if (table.open) table.roll([1, 1, 1]);
    expect(table.lost('Birch')).toBe(150 - points);
  });

  test('harm is halved by a save', () => {
    const table = cast('Harm', 11);
    table.roll(19);
    table.roll(20);
    expect(table.lost('Birch')).toBe(55);
  });

  test('death ward stops it', () => {
    const table = cast('Death ward', 7);
    table.harm('damage', '10 negative', 'Birch');
    expect(table.lost('Birch')).toBe(0);
  });
});

describe('enervation', () => {
  test('gives 1d4 negative levels', () => {
    const table = cast('Enervation', 7, withHitDice(9));
    table.roll(19);
    expect(table.amounts).toEqual(['1d4']);
    table.roll(3);
    expect(table.effects('Birch')).toEqual(['3 negative levels']);
    expect(table.world.hitPoints(table.id('Birch')).now).toBe(85);
  });

  test('gives undead five temporary hit points a pip', () => {
    const table = cast('Enervation', 7, ZOMBIE);
    table.roll(19);
    table.roll(3);
    expect(table.world.vitals(table.id('Birch')).temporary).toBe(15);
  });
});

describe('cause fear', () => {
  test('frightens for the rounds rolled', () => {
    const table = cast('Cause fear', 1, withHitDice(5));
    table.roll(1);
    table.roll(3);
    table.next(5);
    expect(table.has('Birch', 'frightened')).toBe(true);
    table.next();
    expect(table.has('Birch', 'frightened')).toBe(false);
  });

  test('shakes for a round after a save', () => {
    const table = cast('Cause fear', 1, withHitDice(5));
    table.roll(20);
    expect(table.has('Birch', 'shaken')).toBe(true);
    table.next(2);
    expect(table.effects('Birch')).toEqual([]);
  });

  test('passes over 6 Hit Dice', () => {
    const table = cast('Cause fear', 1, withHitDice(6));
    expect([table.open, table.effects('Birch')]).toEqual([null, []]);
  });
});

test.each([
  [1, 1, -5],
  [6, 1, -8],
  [6, 20, -4],
  [20, 1, -10],
])('ray of enfeeblement at level %i, after a save of %i, is %i Strength', (level, save, value) => {
  const table = cast('Ray of enfeeblement', level);
  for (const face of [19, save, 5]) table.roll(face);
  expect(table.world.effectsOn(table.id('Birch'))[0].bonuses).toMatchObject([
    { stat: 'strength', value },
  ]);
});

test('circle of death takes the weakest first, and nobody of 9 Hit Dice', () => {
  const table = cast('Circle of death', 11, withHitDice(8), {
    Cedar: withHitDice(3),
    Dell: withHitDice(9),
    Elm: withHitDice(4),
    Fir: ZOMBIE,
  });
  expect(table.amounts).toEqual(['11d4']);
  table.total(14);
  table.roll(1, 20);
  const dead = table.order.filter((name) => table.world.health(table.id(name)).state === 'dead');
  expect([table.open, dead]).toEqual([null, ['Cedar']]);
});

describe('finger of death', () => {
  test('deals 10 a level', () => {
    const table = cast('Finger of death', 13, { maxHp: 200 });
    table.roll(1);
    expect(table.lost('Birch')).toBe(130);
  });

  test('deals 3d6 and the level after a save', () => {
    const table = cast('Finger of death', 13);
    table.roll(20);
    table.roll([1, 2, 3]);
    expect(table.lost('Birch')).toBe(19);
  });

  test('does nothing to undead', () => {
    const table = cast('Finger of death', 13, ZOMBIE);
    expect([table.open, table.lost('Birch')]).toEqual([null, 0]);
  });
});

test('bleed starts the stable dying', () => {
  const table = holding('Bleed', 1, { constitution: 14 });
  table.hurt(105, 'Birch');
  table.harm('healing', 1, 'Birch');
  table.cast('Ash', 'Bleed', ['Birch']);
  table.roll(1);
  expect(table.world.health(table.id('Birch')).label).toBe('Dying');
});

test('poison strikes six times at most', () => {
  const table = cast('Poison', 7, { constitution: 18 });
  for (let turn = 0; turn < 16; turn += 1) {
    if (turn === 0) table.roll(19);
    while (table.open) table.roll(1);
    table.next();
  }
  expect(table.world.counter(table.id('Birch'), 'damaged/constitution')).toBe(6);
});

test('halt undead holds the mindless with no save, until they are hurt', () => {
  const table = cast('Halt undead', 5, ZOMBIE);
  expect(table.has('Birch', 'helpless')).toBe(true);
  table.hurt(1, 'Birch');
  expect(table.has('Birch', 'helpless')).toBe(false);
});

test('a curse of lost turns is rolled for anew each turn', () => {
  const table = cast('Bestow curse', 5);
  table.roll(19);
  table.roll(1);
  table.choose('Half its turns lost');
  table.next();
  table.roll(1);
  expect(table.has('Birch', 'dazed')).toBe(true);
  table.next(2);
  table.roll(2);
  expect(table.has('Birch', 'dazed')).toBe(false);
});
