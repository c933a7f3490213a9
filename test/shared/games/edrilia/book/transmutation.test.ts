import { describe, expect, test } from 'vitest';
import { routinesOf, swingsOf } from '../../../../../shared/features/attacks/routines';
import { immunityTo, profileOf } from '../../../../../shared/games/edrilia/sheet/nature';
import { armorClassOf } from '../../../../../shared/games/edrilia/sheet/stance';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding, reportOn } from '../../../../support/book';
import { arena } from '../../../../support/combat';

const ALLY = { side: 'foes' };
const ac = (table, name, touch = false) =>
  armorClassOf(table.world, table.id(name), { touch }).total;
const profile = (table, name) => profileOf(table.world, table.id(name));
const bonusesOf = (name, level) =>
  reportOn(name, level).bonuses.map(({ stat, value, type }) => `${stat} ${value} ${type}`);

function knowing(names, level, birch = ALLY) {
  const spells = names.map((name) => ({ ...starterSpell(name), class: 'innate' }));
  return arena({ innateLevel: level }, birch, { spells });
}

/** For a spell that takes a round to cast. */
function castSlowly(table, spell, targets) {
  table.cast('Ash', spell, targets);
  table.next(table.order.length);
}

describe('in play', () => {
  test('haste quickens one creature a level, for a round a level', () => {
    const table = holding('Haste', 2, ALLY, { Cedar: ALLY, Dell: ALLY });
    expect(() => table.cast('Ash', 'Haste', ['Birch', 'Cedar', 'Dell'])).toThrow('up to 2');
    table.cast('Ash', 'Haste', ['Birch', 'Cedar']);
    expect(['Birch', 'Cedar', 'Dell'].map((name) => ac(table, name, true))).toEqual([11, 11, 10]);
    table.next(7);
    expect(table.effects('Birch')).toEqual(['Haste']);
    table.next();
    expect(table.effects('Birch')).toEqual([]);
  });

  test('haste does not add to itself', () => {
    const table = holding('Haste', 5, ALLY);
    table.cast('Ash', 'Haste', ['Birch']);
    table.next(2);
    table.cast('Ash', 'Haste', ['Birch']);
    expect(ac(table, 'Birch')).toBe(11);
  });

  test('slow staggers those who fail', () => {
    const table = holding('Slow', 5, {}, { Cedar: {} });
    table.cast('Ash', 'Slow', ['Birch', 'Cedar']);
    table.roll(2, 19);
    expect([table.has('Birch', 'staggered'), ac(table, 'Birch')]).toEqual([true, 9]);
    expect(table.effects('Cedar')).toEqual([]);
  });

  test('enlarge person asks an ally for no save', () => {
    const table = holding('Enlarge person', 3, ALLY);
    castSlowly(table, 'Enlarge person', ['Birch']);
    expect([table.question, ac(table, 'Birch')]).toEqual([null, 8]);
  });

  test('mass enlarge person takes humanoids only, and a foe saves', () => {
    const wolf = { ...ALLY, creatureType: 'N Medium animal' };
    const table = holding('Mass enlarge person', 7, ALLY, { Cedar: wolf, Dell: {} });
    castSlowly(table, 'Mass enlarge person', ['Birch', 'Cedar', 'Dell']);
    expect(table.question.rolls).toHaveLength(1);
    table.roll(20);
    expect(['Birch', 'Cedar', 'Dell'].map((name) => ac(table, name))).toEqual([8, 10, 10]);
  });

  test('barkskin adds to the natural armor of a shape, and not to touch AC', () => {
    const table = knowing(['Barkskin', 'Beast shape I'], 6);
    table.cast('Ash', 'Barkskin', ['Ash']);
    table.next(2);
    table.cast('Ash', 'Beast shape I');
    table.choose('Medium animal');
    table.choose('Wolf');
    expect([ac(table, 'Ash'), ac(table, 'Ash', true)]).toEqual([15, 10]);
  });

  test('entangle tries again each round for those still free', () => {
    const table = holding('Entangle', 1, {}, { Cedar: {} });
    table.cast('Ash', 'Entangle', ['Birch', 'Cedar']);
    table.roll(2, 19);
    expect([table.has('Birch', 'entangled'), table.has('Cedar', 'entangled')]).toEqual([
      true,
      false,
    ]);
    table.next(3);
    expect(table.question.rolls.map(({ label }) => label)).toEqual(['Cedar']);
    table.roll(2);
    expect(table.has('Cedar', 'entangled')).toBe(true);
    table.next(27);
    expect([table.has('Birch', 'entangled'), table.has('Cedar', 'entangled')]).toEqual([
      false,
      false,
    ]);
  });

  test.each([
    ['Heat metal', 'cold', 5],
    ['Heat metal', 'fire', 0],
    ['Chill metal', 'fire', 5],
    ['Chill metal', 'cold', 0],
  ])('%s rises and falls over seven rounds, on one immune to %s', (spell, immunity, hits) => {
    const table = holding(spell, 4, { defences: `immune ${immunity}` });
    table.cast('Ash', spell, ['Birch']);
    table.roll(1);
    table.choose('Armor, a shield or a weapon');
    const dice = Array.from({ length: 8 }, () => {
      table.next();
      const asked = table.question && table.amounts[0];
      if (asked) table.total(3);
      table.next();
      return asked;
    });
    expect(dice).toEqual([null, '1d4', '2d4', '2d4', '2d4', '1d4', null, null]);
    expect([table.lost('Birch'), table.effects('Birch')]).toEqual([3 * hits, []]);
  });

  test.each([
    [1, '22d6', 99, false],
    [1, '22d6', 100, true],
    [20, '5d6', 17, false],
  ])(
    'disintegrate on a save of %i deals %s, and %i of 100 leaves dust: %s',
    (save, dice, dealt, isDead) => {
      const table = holding('Disintegrate', 11, { constitution: 18 });
      table.cast('Ash', 'Disintegrate', ['Birch']);
      table.roll(19);
      table.roll(save);
      expect(table.amounts).toEqual([dice]);
      table.total(dealt);
      expect(table.has('Birch', 'dead')).toBe(isDead);
    },
  );

  test('disintegrate does nothing on a miss', () => {
    const table = holding('Disintegrate', 11);
    table.cast('Ash', 'Disintegrate', ['Birch']);
    table.roll(1);
    expect([table.question, table.lost('Birch')]).toEqual([null, 0]);
  });

  test('greater magic weapon counts in place of a lesser enchantment', () => {
    const table = holding('Greater magic weapon', 12, {
      ...ALLY,
      melee: '+1 longsword +6 (1d8+1)',
    });
    table.cast('Ash', 'Greater magic weapon', ['Birch']);
    table.next();
    table.attack('Birch', '+1 longsword', 'Ash');
    expect(table.bonuses).toEqual([8]);
    table.roll(15);
    expect(table.amounts).toEqual(['1d8+3']);
  });

  test.each([
    [14, 'Channels positive energy', { amount: 5, bypass: 'evil' }],
    [15, 'Channels negative energy', { amount: 10, bypass: 'good' }],
  ])('righteous might at level %i, for one who %s', (level, channel, reduction) => {
    const table = holding('Righteous might', level);
    table.cast('Ash', 'Righteous might');
    table.choose(channel);
    expect(profile(table, 'Ash').damageReduction).toMatchObject([reduction]);
    expect([ac(table, 'Ash'), ac(table, 'Ash', true)]).toEqual([10, 8]);
  });

  test('mass cat’s grace reaches each ally', () => {
    const table = holding("Mass cat's grace", 11, ALLY, { Cedar: ALLY });
    table.cast('Ash', "Mass cat's grace", ['Ash', 'Birch', 'Cedar']);
    expect(table.order.map((name) => ac(table, name))).toEqual([12, 12, 12]);
  });

  test.each([
    ['longsword +9/+4 (1d8)', [9, 4, 9]],
    ['2 claws +6 (1d6), bite +8 (1d8)', [6, 6, 8, 8]],
    ['club +3 (1d6)', [3, 3]],
  ])('haste adds one attack to %s', (melee, bonuses) => {
    const table = holding('Haste', 5, { melee });
    table.cast('Ash', 'Haste', ['Birch']);
    const [full] = routinesOf(table.world, table.id('Birch'));
    expect(swingsOf(full, '', {}).map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  test('a new shape takes the place of the old', () => {
    const table = knowing(['Shapechange', 'Elemental body IV'], 17);
    table.cast('Ash', 'Shapechange');
    table.choose('Dragon');
    table.choose('Red dragon');
    expect([ac(table, 'Ash'), profile(table, 'Ash').immunities.has('fire')]).toEqual([16, true]);
    table.next(2);
    table.cast('Ash', 'Elemental body IV');
    table.choose('Huge air elemental');
    expect([table.effects('Ash'), ac(table, 'Ash')]).toEqual([['Elemental body IV'], 15]);
    expect([...profile(table, 'Ash').immunities]).toEqual(['bleed', 'critical hits', 'precision']);
  });

  test('baleful polymorph takes the body, and then the mind', () => {
    const table = holding('Baleful polymorph', 9);
    table.cast('Ash', 'Baleful polymorph', ['Birch']);
    table.roll(1);
    table.choose('Tiny animal');
    table.choose('Cat');
    table.roll(1);
    expect(table.effects('Birch')).toEqual(['Baleful polymorph', 'Animal mind']);
  });

  test.each([
    ['Large', 10],
    ['Huge', 9],
    ['Gargantuan', 7],
  ])('animal growth leaves a %s animal of AC 10 with %i', (size, grown) => {
    const table = holding('Animal growth', 9, { ...ALLY, creatureType: `N ${size} animal` });
    table.cast('Ash', 'Animal growth', ['Birch']);
    expect([table.effects('Birch'), ac(table, 'Birch')]).toEqual([['Animal growth'], grown]);
  });

  test('command plants takes twice the level in Hit Dice, of plants alone', () => {
    const plant = { creatureType: 'N Large plant', hitDice: '8d8' };
    const table = holding('Command plants', 7, plant, { Cedar: plant, Dell: { hitDice: '1d8' } });
    table.cast('Ash', 'Command plants', ['Birch', 'Cedar', 'Dell']);
    expect(table.question.rolls.map(({ label }) => label)).toEqual(['Birch']);
  });

  test.each([
    [9, 3],
    [10, 4],
    [14, 6],
    [18, 8],
    [20, 12],
  ])('giant vermin at level %i makes %i centipedes', (level, count) => {
    const table = holding('Giant vermin', level);
    table.cast('Ash', 'Giant vermin');
    table.choose('Centipedes');
    table.choose('Giant Centipede');
    expect(table.world.living()).toHaveLength(2 + count);
  });

  test('iron body cannot be blinded, deafened or stunned', () => {
    const table = holding('Iron body', 15);
    table.cast('Ash', 'Iron body');
    const immunities = ['blinded', 'deafened', 'stunned'].map((condition) =>
      immunityTo(table.world, table.id('Ash'), [condition]),
    );
    expect(immunities).toEqual(['blindness', 'deafness', 'stunning']);
  });
});

describe('as reported', () => {
  test.each([
    ['Barkskin', 5, ['defense 2 enhancement']],
    ['Barkskin', 6, ['defense 3 enhancement']],
    ['Barkskin', 20, ['defense 5 enhancement']],
    ['Greater magic weapon', 7, ['attack 1 enhancement', 'damage 1 enhancement']],
    ['Greater magic weapon', 24, ['attack 5 enhancement', 'damage 5 enhancement']],
    ['Magic vestment', 8, ['defense 2 enhancement']],
    [
      'Haste',
      5,
      ['attack 1 untyped', 'defense 1 dodge', 'reflex 1 dodge', 'everySpeed 30 enhancement'],
    ],
    [
      'Reduce person',
      1,
      ['strength -2 size', 'dexterity 2 size', 'attack 1 size', 'defense 1 size'],
    ],
    ["Mass bear's endurance", 11, ['constitution 4 enhancement']],
    ["Mass bull's strength", 11, ['strength 4 enhancement']],
    ["Mass eagle's splendor", 11, ['charisma 4 enhancement']],
    ["Mass fox's cunning", 11, ['intelligence 4 enhancement']],
    ["Mass owl's wisdom", 11, ['wisdom 4 enhancement']],
    [
      'Form of the dragon I',
      11,
      ['strength 4 size', 'constitution 2 size', 'defense 4 natural armor'],
    ],
  ])('%s at level %i', (name, level, bonuses) => {
    expect(bonusesOf(name, level)).toEqual(bonuses);
  });

  test.each([
    ['Disintegrate', 25, { damage: [{ dice: '40d6' }], save: 'fortitude', onSave: 'partial' }],
    ['Heat metal', 3, { rounds: 7, save: 'will' }],
    ['Spike stones', 7, { damage: [{ dice: '1d8', type: 'piercing' }], rounds: 4200 }],
    ['Rusting grasp', 7, { damage: [{ dice: '3d6+7' }] }],
    ['Flesh to stone', 11, { conditions: ['petrified'], rounds: null }],
    ['Jump', 5, { leftToGm: [expect.stringContaining('+20')] }],
    ['Passwall', 15, { leftToGm: [expect.stringContaining('20 ft deep')] }],
    ['Wish', 17, { leftToGm: [expect.any(String), expect.stringContaining('17 creatures')] }],
  ])('%s at level %i has its figures', (name, level, figures) => {
    expect(reportOn(name, level)).toMatchObject(figures);
  });
});
