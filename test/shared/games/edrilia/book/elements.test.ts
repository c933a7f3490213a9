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

const ZOMBIE = { creatureType: 'NE Medium undead', hitDice: '2d8' };

test.each([
  ['No', 0],
  ['Yes', 3],
])('shocking grasp, if metal is answered %s, is at +%i', (answer, bonus) => {
  const table = cast('Shocking grasp', 3);
  table.choose(answer);
  expect(table.bonuses).toEqual([bonus]);
});

describe('a gust of wind', () => {
  const sized = (size) => ({
    creatureType: `N ${size} animal`,
    ranged: 'sling +5 (1d4)',
    melee: 'bite +5 (1d4)',
  });

  test('rolls the Tiny 1d4 × 10 ft, for 1d4 nonlethal each 10', () => {
    const table = cast('Gust of wind', 3, sized('Tiny'));
    table.roll(1);
    table.choose('On the ground');
    table.roll(3);
    expect(table.amounts).toEqual(['3d4']);
    table.total(7);
    expect([table.has('Birch', 'prone'), table.world.vitals(table.id('Birch')).nonlethal]).toEqual([
      true,
      7,
    ]);
  });

  test('deals a Tiny flier 2d6', () => {
    const table = cast('Gust of wind', 3, sized('Tiny'));
    table.roll(1);
    table.choose('Flying, and fails a DC 25 Fly check');
    expect(table.amounts).toEqual(['2d6']);
  });

  test('knocks the Small prone', () => {
    const table = cast('Gust of wind', 3, sized('Small'));
    table.roll(1);
    table.choose('On the ground');
    expect([table.open, table.has('Birch', 'prone')]).toEqual([null, true]);
  });

  test.each([
    ['Sling', 1],
    ['Bite', 5],
  ])('asks the Large for no save, and leaves a %s at +%i', (weapon, bonus) => {
    const table = cast('Gust of wind', 3, sized('Large'));
    table.next();
    table.attack('Birch', weapon, 'Ash');
    expect(table.bonuses).toEqual([bonus]);
  });
});

describe('the heat of a wall of fire', () => {
  function raised() {
    const table = holding('Wall of fire', 9, {}, { Cedar: {}, Dell: ZOMBIE });
    table.cast('Ash', 'Wall of fire');
    return table;
  }
  const stand = (table, near, far) =>
    table.answer({
      choice: table.question.options[0].id,
      values: { place0: table.ids(...near), place1: table.ids(...far) },
    });

  test('is 2d4 within 10 ft and 1d4 within 20, as it appears and on each of the caster’s turns', () => {
    const table = raised();
    stand(table, ['Birch'], ['Cedar']);
    table.roll([4, 4]);
    table.roll(3);
    table.next(4);
    stand(table, [], ['Dell']);
    table.roll([1, 1]);
    expect(['Birch', 'Cedar', 'Dell'].map((name) => table.lost(name))).toEqual([8, 3, 2]);
  });

  test('ends with the wall', () => {
    const table = raised();
    table.cancel();
    table.run({ type: 'endEffect', effectId: table.world.effects.find(({ area }) => area).id });
    table.next(4);
    expect(table.open).toBe(null);
  });
});

test('an ice storm meets spell resistance once, and leaves rough ground and −4 Perception', () => {
  const table = cast('Ice storm', 7, { defences: 'SR 10' });
  table.roll(15);
  table.roll([1, 1, 1], [2, 2]);
  expect([table.open, table.lost('Birch'), table.world.effects[0].area.isRough]).toEqual([
    null,
    7,
    true,
  ]);
  expect(table.world.effectsOn(table.id('Birch'))[0].bonuses).toMatchObject([
    { stat: 'perception', value: -4 },
  ]);
});

test.each([
  [14, ['On fire']],
  [15, []],
])('the flames of a fire storm, after a Reflex roll of %i + 5, leave %j', (face, effects) => {
  const table = cast('Fire storm', 15, { reflex: 5 });
  table.roll(1);
  table.total(20);
  table.act('Birch', 'On fire: Put it out, in a full round');
  table.roll(face);
  expect(table.effects('Birch')).toEqual(effects);
});

describe('a meteor swarm', () => {
  test.each([
    ['resist fire 10', 20 + 20 + 10 + 10 - 10],
    ['evasion', 40],
  ])('adds up its blasts before %s', (defences, lost) => {
    const table = cast('Meteor swarm', 17, { defences });
    table.choose('All four on one spot');
    for (const face of [1, 1, 20, 20]) {
      table.roll(face);
      table.total(20);
    }
    expect(table.lost('Birch')).toBe(lost);
  });

  test('deals 2d6 and −4 on the save with a sphere that hits, and doubles no fire', () => {
    const table = cast('Meteor swarm', 17);
    table.choose('Aim each sphere');
    table.choose('Aimed at');
    table.roll(20);
    table.roll(19);
    expect(table.amounts).toEqual(['4d6']);
    table.total(8);
    expect(table.bonuses).toEqual([-4]);
    table.roll(1);
    expect(table.amounts).toEqual(['6d6']);
    table.total(20);

    table.choose('Aimed at');
    table.roll(1);
    expect(table.bonuses).toEqual([0]);
    table.roll(20);
    table.total(20);
    table.choose('Out of the spread');
    table.choose('Out of the spread');
    expect(table.lost('Birch')).toBe(8 + 20 + 10);
  });
});

test('an earthquake bars attacks and tests casting for one round', () => {
  const spells = { spells: atWill('Earthquake'), birchSpells: atWill('Magic missile') };
  const table = arena({ innateLevel: 15 }, { melee: 'club +5 (1d6)' }, spells);
  table.cast('Ash', 'Earthquake', ['Birch']);
  table.choose('Open ground');
  table.roll(20);
  table.roll(4);
  table.next();
  expect(() => table.attack('Birch', 'Club', 'Ash')).toThrow(/The ground heaves/);
  table.cast('Birch', 'Magic missile', ['Ash']);
  expect(needed(table.asked)).toBe(21);
  table.roll(1);
  table.next();
  expect(table.effects('Birch')).toEqual([]);
});

test('a greater shout deafens one who saves for half as long', () => {
  const table = cast('Greater shout', 15);
  table.roll(20);
  table.total(30);
  table.total(13);
  expect([table.lost('Birch'), table.has('Birch', 'stunned')]).toEqual([15, false]);
  expect(table.log).toContain('Birch: Deafened, 6 rounds.');
});

describe('blasphemy', () => {
  test.each([
    [1, -9],
    [20, -4],
  ])('after a save of %i takes %i Strength', (face, value) => {
    const table = cast('Blasphemy', 13, { hitDice: '12d8' });
    table.roll(face);
    table.roll([4, 5], [2, 2]);
    expect(table.world.effectsOn(table.id('Birch'))[0].bonuses).toMatchObject([
      { stat: 'strength', value },
    ]);
  });

  test.each([
    ['Yes', true],
    ['No', false],
  ])('banishes the extraplanar, at −4, if the caster is at home: %s', (answer, isAway) => {
    const table = cast('Blasphemy', 13, {
      hitDice: '13d10',
      creatureType: 'LG Medium outsider (extraplanar, good)',
    });
    table.roll(20);
    table.choose(answer);
    if (isAway) {
      expect(table.bonuses).toEqual([-4]);
      table.roll(2);
    }
    expect([table.open, table.has('Birch', 'away')]).toEqual([null, isAway]);
  });
});

test.each([
  [4, 1, 'dead', true],
  [4, 20, 'dead', false],
  [7, 1, 'away', true],
])('prismatic ray %i, after a save of %i, leaves it %s: %s', (ray, face, condition, has) => {
  const table = cast('Prismatic spray', 13, { hitDice: '9d8' });
  table.roll(ray);
  table.roll(face);
  expect([table.open, table.has('Birch', condition)]).toEqual([null, has]);
});

test('a critical polar ray rolls its drain twice', () => {
  const table = cast('Polar ray', 15);
  table.roll(20);
  table.roll(19);
  table.total(40);
  table.roll(2, 3);
  expect(table.world.counter(table.id('Birch'), 'drained/dexterity')).toBe(5);
});

test.each([
  ['Longbow', 'a 100% miss chance'],
  ['Javelin', 'a 30% miss chance'],
  ['Rock', undefined],
])('a wind wall gives a %s through it %s', (weapon, chance) => {
  const table = field('A....O', {
    Ash: { innateLevel: 5, ranged: `${weapon} +5 (1d8)`, spells: atWill('Wind wall') },
  });
  table.cast('Ash', 'Wind wall', [], { template: [{ x: 3, y: 0 }] });
  table.attack('Ash', weapon, 'Orc', {}, true);
  table.roll(15);
  expect(table.asked.scale?.target).toBe(chance);
});
