import { describe, expect, test } from 'vitest';
import { burstOf } from '../../../../shared/features/map/shapes';
import { wallsOf } from '../../../../shared/features/map/survey';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { field } from '../../../support/field';
import { needed } from '../../../support/table';

const ARCHER = { ranged: 'shortbow +5 (1d6) or dagger +5 (1d4) or boomerang +5 (1d4)' };
const mage = (...names) => ({
  classes: [{ class: 'sorcerer', level: 16, ability: 18 }],
  touchAttack: 5,
  spells: names.map((name) => starterSpell(name, 'sorcerer')),
});
const gap = (squares) => '.'.repeat(squares);

/** The bonus to hit, and the AC that it is against. */
function roll(picture, sheets = {}, label = 'Sword', values = {}) {
  const table = field(picture, sheets);
  table.attack('Ash', label, 'Orc', values);
  return [table.bonuses[0], table.neededToHit];
}
const shoot = (picture, sheets = {}, values = {}, label = 'Shortbow') =>
  roll(picture, { ...sheets, Ash: { ...ARCHER, ...sheets.Ash } }, label, values);

describe('reach', () => {
  test('bars a blow from afar, says why beforehand, and can be waived', () => {
    const table = field('A.O');
    const problem = 'Orc is 10 ft away, and the reach of Ash’s sword is 5';
    expect(table.preview('Ash', 'Sword', { target: table.id('Orc') }).lines[0]).toBe(problem);
    expect(() => table.attack('Ash', 'Sword', 'Orc')).toThrow(problem);
    table.attack('Ash', 'Sword', 'Orc', { anyRange: true });
    expect([table.bonuses, table.log.at(-1)]).toEqual([
      [5],
      'Ash’s attack is allowed out of reach.',
    ]);
  });

  test('of a polearm is 10 ft, with the second diagonal, and not 5', () => {
    const pike = { Ash: { melee: 'longspear +5 (1d8)' } };
    expect(roll('A.. ... ..O', pike, 'Longspear')).toEqual([5, 15]);
    expect(() => roll('AO', pike, 'Longspear')).toThrow('too close');
    expect(() => roll('A..O', pike, 'Longspear')).toThrow('15 ft away');
  });

  test.each([
    ['Large humanoid', '', 2, '10 ft'],
    ['Large animal', '', 2, '5 ft'],
    ['Huge dragon', '', 3, '10 ft'],
    ['Tiny fey', '', 1, '0 ft'],
    ['Large animal', '10 ft.', 2, '10 ft'],
  ])('of a %s that prints “%s”', (creatureType, reach, size, feet) => {
    const table = field('A... .... ...O', { Ash: { creatureType, reach, size } });
    expect(table.figure('Ash', 'Reach')).toBe(feet);
  });

  test('is longer for the attack that the stat block names', () => {
    const sheets = {
      Ash: { melee: 'bite +5 (1d8) or claw +5 (1d6)', reach: '5 ft. (10 ft. with bite)' },
    };
    expect(roll('A.O', sheets, 'Bite')).toEqual([5, 15]);
    expect(() => roll('A.O', sheets, 'Claw')).toThrow('10 ft away');
  });
});

describe('flanking', () => {
  test('gives +2, labelled, in the odds as in the roll', () => {
    const table = field('AOB');
    expect(table.preview('Ash', 'Sword', { target: table.id('Orc') }).lines[1]).toMatch(
      /\+7 against AC 15: 65% to hit.*From the map: flanking with Birch/,
    );
    table.attack('Ash', 'Sword', 'Orc');
    expect(table.asked.modifiers).toContainEqual({ label: 'flanking (map)', value: 2 });
  });

  test('needs an ally who threatens, and a target that can be flanked', () => {
    expect(roll('AOG')[0]).toBe(5);
    expect(roll('AOB', { Birch: { melee: '' } })[0]).toBe(5);
    expect(roll('AOB', { Birch: { melee: 'unarmed strike +2 (1d3)' } })[0]).toBe(5);
    expect(roll('AO.B')[0]).toBe(5);
    expect(roll('AO.B', { Birch: { melee: 'glaive +5 (1d10)' } })[0]).toBe(7);
    expect(roll('AOB', { Orc: { defences: 'all-around vision' } })[0]).toBe(5);
    const table = field('AOB');
    table.afflict('Birch', 'Stunned');
    table.attack('Ash', 'Sword', 'Orc');
    expect(table.bonuses).toEqual([5]);
  });

  test('can be overruled either way', () => {
    expect(roll('AOB', {}, 'Sword', { flankingIs: 'no' })[0]).toBe(5);
    expect(roll('AO', {}, 'Sword', { flankingIs: 'yes' })[0]).toBe(7);
  });

  test('brings a sneak attack', () => {
    const table = field('AOB', { Ash: { abilities: 'Sneak attack (+2d6)' } });
    table.attack('Ash', 'Sword', 'Orc');
    table.roll(10);
    expect(table.amounts).toEqual(['1d8', '2d6']);
  });
});

describe('cover', () => {
  test('is +4 AC round a corner, and from a creature in the way of a shot or a polearm', () => {
    expect(roll('A# .O')).toEqual([5, 19]);
    expect(shoot('A..G.O')).toEqual([5, 19]);
    expect(shoot('A....O ...G..')).toEqual([5, 15]);
    expect(roll('ABO', { Ash: { melee: 'glaive +5 (1d10)' } }, 'Glaive')).toEqual([5, 19]);
  });

  test('and the preview say nothing of a hidden foe', () => {
    const table = field('AG...O', { Ash: ARCHER, Gnoll: { hidden: true } });
    const { lines } = table.preview('Ash', 'Shortbow', { target: table.id('Orc') });
    expect(lines).toEqual(['1 attack', expect.stringMatching(/against AC 15: [^.]*$/)]);
  });

  test('can be called partial, or none', () => {
    expect(shoot('A..G.O', {}, { coverIs: 'partial' })[1]).toBe(17);
    expect(shoot('A..G.O', {}, { coverIs: 'no' })[1]).toBe(15);
  });

  test('that is total bars the attack', () => {
    expect(() => shoot('..#.. A.#.O ..#..')).toThrow('Orc has total cover from Ash');
  });

  test.each([
    ['Sunburst', {}, [2, 0]],
    ['Sunburst', { coverIs: 'no' }, [0, 0]],
    ['Fireball', {}, [0, 0]],
    ['Cone of cold', {}, [2, 0]],
  ])('on Reflex saves against %s with %j is %j', (spell, values, bonuses) => {
    const table = field('A....G ...... ...#.. .....O', { Ash: mage(spell) });
    const origin = { x: 1, y: 1 };
    const template = burstOf(origin, 30, wallsOf(table.world));
    table.cast('Ash', spell, ['Orc', 'Gnoll'], { template, origin, ...values });
    expect(table.bonuses).toEqual(bonuses);
  });

  test('helps against a breath too', () => {
    const abilities = 'Breath weapon (30-ft. cone, 2d6 fire, Reflex DC 13 half)';
    const table = field('A....G ...... ...#.. .....O', { Ash: { abilities } });
    table.use('Ash', 'Breath weapon', ['Orc', 'Gnoll']);
    expect(table.bonuses).toEqual([2, 0]);
  });
});

describe('range', () => {
  test('costs 2 for each increment past the first, up to five for a thrown weapon', () => {
    expect(shoot(`A${gap(11)}O`)[0]).toBe(5);
    expect(shoot(`A${gap(12)}O`)[0]).toBe(3);
    expect(shoot(`A${gap(12)}O`, {}, { incrementIs: 1 })[0]).toBe(5);
    expect(shoot(`A${gap(9)}O`, {}, {}, 'Dagger')[0]).toBe(-3);
    expect(() => shoot(`A${gap(10)}O`, {}, {}, 'Dagger')).toThrow('55 ft away');
  });

  test('says when it does not know the weapon', () => {
    const table = field('A....O', { Ash: ARCHER });
    table.attack('Ash', 'Boomerang', 'Orc');
    expect(table.asked.note).toBe('From the map: 25 ft, and its range increment is left to you');
  });
});

describe('a shot into melee', () => {
  const small = (size) => ({ Birch: { creatureType: `${size} fey` } });
  test.each([
    ['costs 4', 'A...OB', {}, 1],
    ['is free with Precise Shot', 'A...OB', { Ash: { feats: 'Precise Shot' } }, 5],
    ['is free 10 ft from the ally', 'A...O.B', { Birch: { melee: 'glaive +5 (1d10)' } }, 5],
    ['is free at the far side of a large target', 'A...O.B .......', { Orc: { size: 2 } }, 5],
    ['is free if neither threatens', 'A...OB', { Orc: { melee: '' }, Birch: { melee: '' } }, 5],
    ['costs 2 at two sizes', 'A...OB', small('Tiny'), 3],
    ['is free at three sizes', 'A...OB', small('Diminutive'), 5],
  ])('%s', (_name, picture, sheets, bonus) => {
    expect(shoot(picture, sheets)[0]).toBe(bonus);
  });
});

describe('a spell’s touch', () => {
  test('meets cover and melee as a ray, unless overruled', () => {
    const ray = (values) => {
      const table = field('A..BO', { Ash: mage('Ray of frost') });
      table.cast('Ash', 'Ray of frost', ['Orc'], values);
      return [table.bonuses[0], needed(table.asked)];
    };
    expect(ray({})).toEqual([1, 14]);
    expect(ray({ coverIs: 'no', intoMeleeIs: 'no' })).toEqual([5, 10]);
  });

  test('can flank, and goes as far as the caster’s reach', () => {
    const sheets = { Ash: { ...mage('Shocking grasp'), reach: '10 ft.' } };
    const table = field('A.OB', sheets);
    table.cast('Ash', 'Shocking grasp', ['Orc']);
    table.choose('No');
    expect(table.bonuses).toEqual([7]);
  });
});

describe.each(['adventum', 'adventures-edge', 'spell-law'])('%s', (game) => {
  test('has the distance and walls, and no reach, flanking or attack of opportunity', () => {
    const table = field('AOB.#. ....#G ....#.', {}, { game });
    const bonusOf = (target) => table.preview('Ash', 'Sword', { target: table.id(target) }).lines;
    expect(bonusOf('Orc')).toContain('From the map: Orc is 5 ft away');
    expect(() => table.attack('Ash', 'Sword', 'Gnoll')).toThrow('A wall hides Gnoll');
    table.walk('Ash', 0, 3);
    expect(table.question).toBeNull();
    table.attack('Ash', 'Sword', 'Orc');
    expect(table.bonuses).toEqual([5]);
  });
});
