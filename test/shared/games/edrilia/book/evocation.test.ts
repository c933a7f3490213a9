import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../../shared/app/offers';
import { holding, reportOn } from '../../../../support/book';

const ZOMBIE = { creatureType: 'NE Medium undead', hitDice: '2d8' };
const humanoid = (alignment, hitDice = '4d8') => ({
  creatureType: `${alignment} Medium humanoid`,
  hitDice,
});

function cast(name, level, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

test.each([
  ['Ray of frost', 9, '1d3', 'cold', 1],
  ['Burning hands', 9, '5d4', 'fire', 1],
  ['Shocking grasp', 3, '3d6', 'electricity', 1],
  ['Magic missile', 2, '1d4+1', 'force', 1],
  ['Magic missile', 20, '1d4+1', 'force', 5],
  ['Lightning bolt', 12, '10d6', 'electricity', 1],
  ['Call lightning storm', 9, '5d6', 'electricity', 1],
  ['Searing light', 7, '3d8', null, 1],
  ['Cone of cold', 20, '15d6', 'cold', 1],
  ['Chain lightning', 17, '17d6', 'electricity', 1],
  ['Spiritual weapon', 9, '1d8+3', 'force', 1],
  ['Greater shout', 15, '10d6', 'sonic', 1],
  ['Implosion', 17, '170', null, 1],
])('%s at level %i deals %s', (name, level, dice, type, times) => {
  expect(reportOn(name, level).damage).toEqual([{ dice, type, times }]);
});

test('magic missiles are shared out as the GM says', () => {
  const table = cast('Magic missile', 5, {}, { Cedar: {} });
  table.answer({
    choice: table.question.options[0].id,
    values: { [table.id('Birch')]: 1, [table.id('Cedar')]: 2 },
  });
  table.roll(4, 1, 2);
  expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([5, 5]);
});

describe('scorching ray', () => {
  test.each([
    [3, 1],
    [6, 1],
    [7, 2],
    [10, 2],
    [11, 3],
    [20, 3],
  ])('at level %i makes %i attacks', (level, rays) => {
    expect(cast('Scorching ray', level).question.rolls).toHaveLength(rays);
  });

  test('burns with each ray that hits, and each meets resistance', () => {
    const table = cast('Scorching ray', 11, { defences: 'resist fire 5' });
    table.roll(19, 1, 19);
    table.roll([2, 2, 2, 2], [3, 3, 3, 3]);
    expect(table.lost('Birch')).toBe(3 + 7);
  });
});

test.each([
  [1, 1],
  [5, 1],
  [6, 2],
  [9, 3],
  [20, 3],
])('divine favor at level %i gives +%i', (level, value) => {
  const table = holding('Divine favor', level);
  table.cast('Ash', 'Divine favor');
  expect(table.world.effectsOn(table.id('Ash'))[0].bonuses).toEqual([
    { stat: 'attack', type: 'luck', value },
    { stat: 'damage', type: 'luck', value },
  ]);
  table.next(20);
  expect(table.effects('Ash')).toEqual([]);
});

test('half of a flame strike passes immunity to fire', () => {
  const table = cast('Flame strike', 10, { defences: 'immune fire' }, { Cedar: {} });
  table.roll(1, 20);
  table.total(40);
  expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([20, 20]);
});

describe.each([
  ['Holy smite', 'NE', 'NG', 'blinded'],
  ['Unholy blight', 'NG', 'NE', 'sickened'],
  ['Chaos hammer', 'LN', 'CN', 'staggered'],
  ["Order's wrath", 'CN', 'LN', 'dazed'],
])('%s', (name, hated, spared, condition) => {
  test('afflicts its foes, and spares its own', () => {
    const table = cast(name, 8, humanoid(hated), { Cedar: humanoid(spared) });
    table.roll(1);
    expect(table.amounts).toEqual(['4d8']);
    table.total(20);
    if (table.open) table.roll(2);
    expect([table.lost('Birch'), table.has('Birch', condition), table.lost('Cedar')]).toEqual([
      20,
      true,
      0,
    ]);
  });

  test('deals an outsider more, which a save halves', () => {
    const table = cast(name, 8, { creatureType: `${hated} Medium outsider` });
    table.roll(20);
    expect(table.amounts).toEqual(['8d6']);
    table.total(30);
    expect([table.lost('Birch'), table.has('Birch', condition)]).toEqual([15, false]);
  });

  test('deals the neutral half, and a quarter after a save', () => {
    const table = cast(name, 8, humanoid('N'), { Cedar: humanoid('N') });
    table.roll(1, 20);
    table.total(20);
    expect([table.lost('Birch'), table.has('Birch', condition), table.lost('Cedar')]).toEqual([
      10,
      false,
      5,
    ]);
  });
});

describe('walls', () => {
  const enter = (table, name) => table.use('Ash', `Who is in ${name}`, ['Birch']);
  const raise = (name, level, birch) => {
    const table = holding(name, level, birch);
    table.cast('Ash', name);
    if (table.open) table.cancel();
    return table;
  };

  test.each([
    [{}, '2d6+9'],
    [ZOMBIE, '4d6+18'],
  ])('fire burns whoever crosses, and undead doubly', (birch, dice) => {
    const table = raise('Wall of fire', 9, birch);
    enter(table, 'Wall of fire');
    expect(table.amounts).toEqual([dice]);
  });

  test('fire scorches again on the caster’s turn', () => {
    const table = cast('Wall of fire', 9);
    table.total(15);
    table.cancel();
    table.next(2);
    table.cancel();
    expect([table.lost('Birch'), table.amounts]).toEqual([15, ['2d4']]);
  });

  test.each([
    [1, ['Wall of ice']],
    [20, []],
  ])('ice stands or falls by a neighbour’s save of %i', (face, effects) => {
    const table = cast('Wall of ice', 9);
    table.roll(face);
    expect([table.effects('Ash'), table.lost('Birch')]).toEqual([effects, 0]);
  });

  test('ice chills whoever steps through', () => {
    const table = raise('Wall of ice', 9);
    enter(table, 'Wall of ice');
    expect(table.amounts).toEqual(['1d6+9']);
  });

  test('blades can be dodged as they form, but only halved in crossing', () => {
    const formed = cast('Blade barrier', 11);
    formed.roll(20);
    expect([formed.open, formed.lost('Birch')]).toEqual([null, 0]);
    const crossed = raise('Blade barrier', 11);
    enter(crossed, 'Blade barrier');
    crossed.roll(20);
    crossed.total(40);
    expect(crossed.lost('Birch')).toBe(20);
  });

  test('force lasts a round a level, and gives its hit points', () => {
    const table = raise('Wall of force', 9);
    expect(table.lastLines).toContain('180 hit points');
    table.next(17);
    expect(table.effects('Ash')).toEqual(['Wall of force']);
    table.next();
    expect(table.effects('Ash')).toEqual([]);
  });
});

test('sound burst hurts all alike, and stuns those who fail', () => {
  const table = cast('Sound burst', 3, {}, { Cedar: {} });
  table.roll(1, 20);
  table.roll(6);
  expect(['Birch', 'Cedar'].map((name) => [table.lost(name), table.has(name, 'stunned')])).toEqual([
    [6, true],
    [6, false],
  ]);
});

test('holy word passes over the good and the mighty', () => {
  const table = cast('Holy word', 13, humanoid('NE', '12d8'), {
    Cedar: humanoid('NG'),
    Dell: humanoid('NE', '14d8'),
  });
  expect(table.question.rolls).toHaveLength(1);
  table.roll(1);
  table.total(2);
  table.total(5);
  expect(
    ['deafened', 'blinded', 'paralyzed'].map((condition) => table.has('Birch', condition)),
  ).toEqual([true, true, false]);
});

test('holy word kills one who is 10 Hit Dice below the caster', () => {
  const table = cast('Holy word', 13, humanoid('NE', '3d8'));
  table.roll(1);
  while (table.open) table.answer();
  expect(table.row('Birch').health).toBe('dead');
});

test('an 8 in a prismatic spray is two rays', () => {
  const table = cast('Prismatic spray', 13, humanoid('N', '9d8'));
  for (const face of [8, 1, 1, 2, 20]) table.roll(face);
  expect(table.lost('Birch')).toBe(20 + 20);
});

test('a fire storm burns on after a failed save', () => {
  const table = cast('Fire storm', 15);
  table.roll(1);
  table.total(50);
  table.next();
  expect(table.amounts).toEqual(['4d6']);
});

describe('a spell that can be used again', () => {
  const lent = (table) =>
    offersFor(table.world, table.id('Ash')).filter(({ kind }) => kind === 'ability');

  test('gives a caster of level 2 one more bolt, and no third', () => {
    const table = holding('Call lightning', 2);
    const strike = (save, damage) => {
      table.choose('Calm or indoors');
      table.roll(save);
      table.total(damage);
    };
    table.cast('Ash', 'Call lightning', ['Birch']);
    while (!table.open) table.next();
    strike(1, 10);
    table.run({
      type: 'act',
      id: table.id('Ash'),
      offerId: lent(table)[0].id,
      values: { targets: table.ids('Birch') },
    });
    strike(20, 12);
    expect([table.lost('Birch'), lent(table)[0].blocked]).toEqual([16, expect.any(String)]);
    do table.next();
    while (table.active !== 'Ash');
    expect(lent(table)[0].blocked).toBe('None left');
  });

  test('meets spell resistance each time, and goes with the spell', () => {
    const table = holding('Flame blade', 4, { defences: 'SR 15' });
    table.cast('Ash', 'Flame blade');
    table.run({
      type: 'act',
      id: table.id('Ash'),
      offerId: lent(table)[0].id,
      values: { targets: table.ids('Birch') },
      force: true,
    });
    table.roll(11);
    table.roll(19);
    table.roll(5);
    expect(table.lost('Birch')).toBe(5 + 2);
    table.run({ type: 'endEffect', effectId: table.world.effects[0].id });
    expect(lent(table)).toEqual([]);
  });
});
