import { describe, expect, test } from 'vitest';
import { knownWorld } from '../../../../../shared/app/seats/known-world';
import { bodyOf } from '../../../../../shared/features/map/survey';
import { resizedDice } from '../../../../../shared/games/edrilia/sheet/growth';
import { cmbOf, cmdOf } from '../../../../../shared/games/edrilia/sheet/maneuver-numbers';
import { natureOf, SIZE_WORDS } from '../../../../../shared/games/edrilia/sheet/nature';
import { reachOf } from '../../../../../shared/games/edrilia/sheet/reach';
import { modifierShift } from '../../../../../shared/games/edrilia/sheet/scores';
import {
  acOf,
  attackLine,
  knowing,
  ofAsh,
  speedNow,
  takes,
  under,
} from '../../../../support/self-caster';

const sizeWords = (table) =>
  ofAsh(table, natureOf).words.filter((word) => SIZE_WORDS.includes(word));
const maneuvers = (table) => [cmbOf, cmdOf].map((rule) => ofAsh(table, rule, null).total);
const reach = (table, name) => ofAsh(table, reachOf, { name }).upTo;

const FIGHTER = {
  baseAttack: 6,
  strength: 14,
  dexterity: 14,
  ac: 20,
  touchAc: 12,
  armor: 6,
  shield: 2,
  melee: 'longsword +8/+3 (1d8+2)',
  speed: '20 ft.',
};

describe('a change of size', () => {
  test.each([
    ['Enlarge person', 'Medium humanoid', 'large', 10],
    ['Enlarge person', 'Small humanoid', 'medium', 5],
    ['Enlarge person', 'Large humanoid', 'huge', 15],
    ['Reduce person', 'Small humanoid', 'tiny', 0],
    ['Reduce person', 'Large humanoid', 'medium', 5],
    ['Animal growth', 'Large animal', 'huge', 10],
  ])('%s makes a %s %s, with a reach of %i', (spell, kind, size, feet) => {
    const table = under(spell, { creatureType: `N ${kind}` });
    expect([sizeWords(table), reach(table, 'slam')]).toEqual([[size], feet]);
  });

  test('a polearm reaches twice the new reach, whatever the sheet prints for it', () => {
    const table = under('Enlarge person', { reach: '5 ft. (10 ft. with glaive)' });
    expect(ofAsh(table, reachOf, { name: 'glaive' })).toEqual({ beyond: 10, upTo: 20 });
  });

  test('whoever shrinks to Tiny wrestles with Dexterity', () => {
    const halfling = {
      creatureType: 'N Small humanoid',
      baseAttack: 2,
      strength: 8,
      dexterity: 16,
    };
    expect(maneuvers(under('Reduce person', halfling))).toEqual([2 + 4 - 2, 10 + 2 - 2 + 4 - 2]);
  });

  test('righteous might does not add to enlarge person', () => {
    const table = knowing(['Enlarge person', 'Righteous might'], FIGHTER);
    takes(takes(table, 'Enlarge person'), 'Righteous might', 'Channels positive energy');
    expect([sizeWords(table), acOf(table), attackLine(table)]).toEqual([
      ['large'],
      20,
      '+9/+4 (2d6+4)',
    ]);
  });

  test.each([
    ['1d2', '1', '1d3'],
    ['1d4', '1d3', '1d6'],
    ['1d6', '1d4', '1d8'],
    ['2d4', '1d6', '2d6'],
    ['1d10', '1d8', '2d8'],
    ['1d12', '1d10', '3d6'],
    ['2d6', '1d10', '3d6'],
    ['2d8', '2d6', '3d8'],
    ['2d10', '2d8', '4d8'],
  ])('a Medium weapon of %s is %s if Small and %s if Large', (dice, ...others) => {
    expect([3, 5].map((size) => resizedDice(dice, 4, size))).toEqual(others);
  });

  test('a weapon that shrinks to one point keeps its bonus', () => {
    expect(attackLine(under('Reduce person', { melee: 'sap +3 (1d2+3)', strength: 16 }))).toBe(
      '+3 (3)',
    );
  });

  test('shillelagh cast after a growth counts the growth once', () => {
    const table = knowing(['Enlarge person', 'Shillelagh'], { melee: 'club +0 (1d6)' });
    expect(attackLine(takes(takes(table, 'Enlarge person'), 'Shillelagh'))).toBe('+1 (3d6+2)');
  });
});

describe('on the map', () => {
  function enlargedOn(map) {
    const table = knowing(['Enlarge person']);
    table.drawMap(map, { A: 'Ash', B: 'Birch' });
    return takes(table, 'Enlarge person');
  }

  test.each([
    ['....\n.A..\n...B', { x: 1, y: 1 }],
    ['....\n.AB.\n....', { x: 0, y: 1 }],
    ['B...\n....\n...A', { x: 2, y: 1 }],
  ])('a token grows to the side that has room: %j', (map, square) => {
    expect(ofAsh(enlargedOn(map), bodyOf)).toEqual({ ...square, size: 2 });
  });

  test('it is small again when the spell ends', () => {
    const table = enlargedOn('....\n.A..\n...B');
    table.run({ type: 'endFight' });
    table.run({ type: 'passTime', length: 1, unit: 'hours' });
    expect(ofAsh(table, bodyOf).size).toBe(1);
  });

  test('a grown creature can be removed', () => {
    const table = enlargedOn('....\n.A..\n...B');
    table.remove('Ash');
    expect(table.order).toEqual(['Birch']);
  });

  test('a seat knows how large a foe has become', () => {
    const table = enlargedOn('....\n.A..\n...B');
    expect(bodyOf(knownWorld(table.world, table.id('Birch')), table.id('Ash')).size).toBe(2);
  });
});

describe('another shape', () => {
  test('a Small subject loses its own size modifiers', () => {
    const gnome = {
      creatureType: 'N Small humanoid',
      ac: 11,
      touchAc: 11,
      baseAttack: 2,
      melee: 'dagger +3 (1d3)',
    };
    const table = under('Alter self', gnome, 'Medium humanoid');
    expect([acOf(table), attackLine(table), maneuvers(table)]).toEqual([10, '+3 (1d4+1)', [3, 13]]);
  });

  test('a Huge subject is first brought down to Medium', () => {
    const giant = {
      creatureType: 'N Huge humanoid',
      strength: 30,
      dexterity: 10,
      constitution: 20,
    };
    const table = under('Alter self', giant, 'Medium humanoid');
    const shifts = ['strength', 'dexterity', 'constitution'].map((score) =>
      ofAsh(table, modifierShift, score),
    );
    expect([shifts, acOf(table, true)]).toEqual([[-3, 2, -2], 14]);
  });

  test('a giant keeps its gear, which grows with it', () => {
    const table = under('Giant form II', FIGHTER, 'Huge giant');
    expect([acOf(table), attackLine(table), speedNow(table), reach(table, 'longsword')]).toEqual([
      23,
      '+10/+5 (3d6+6)',
      30,
      15,
    ]);
  });

  test('a wolf has no armor, and its one bite has half again its Strength', () => {
    const table = under('Beast shape I', FIGHTER, 'Medium animal', 'Wolf');
    expect([acOf(table), attackLine(table), speedNow(table)]).toEqual([14, '+9 (1d6+4)', 50]);
  });

  test('an amulet and mage armor work on, and magic vestment does not', () => {
    const wearer = { ...FIGHTER, ac: 21, gear: 'amulet of natural armor +1' };
    const table = knowing(['Mage armor', 'Magic vestment', 'Beast shape I'], wearer);
    takes(takes(table, 'Mage armor'), 'Magic vestment', 'A shield');
    expect(acOf(takes(table, 'Beast shape I', 'Medium animal', 'Boar'))).toBe(12 + 1 + 4 + 2);
  });

  test('a tiger grabs and pounces', () => {
    const table = under('Beast shape II', FIGHTER, 'Large animal', 'Tiger');
    expect(attackLine(table)).toBe('2 claws +9 (1d8+4 plus grab), bite +9 (2d6+4 plus grab)');
    table.attack('Ash', 'Full attack: 2 claws and bite', 'Birch', { charge: true });
    expect(table.bonuses[0]).toBe(11);
  });

  test('an eagle flies no faster than the spell allows', () => {
    const speeds = ['Beast shape I', 'Beast shape III'].map((spell) =>
      speedNow(under(spell, {}, 'Small animal', 'Eagle')),
    );
    expect(speeds).toEqual([30, 80]);
  });

  test('enlarge person does nothing meanwhile', () => {
    const table = takes(knowing(['Enlarge person', 'Alter self']), 'Enlarge person');
    takes(table, 'Alter self', 'Small humanoid');
    expect([sizeWords(table), acOf(table)]).toEqual([['small'], 12]);
  });

  test('a fire elemental burns, at the spell’s DC', () => {
    const table = under('Elemental body I', FIGHTER, 'Small fire elemental');
    table.attack('Ash', 'Slam', 'Birch');
    table.roll(15);
    expect(table.amounts).toEqual(['1d4+3', '1d4']);
  });

  test('a tree has 10 natural armor, a Dexterity of 0 and no speed', () => {
    const table = under('Tree shape', FIGHTER);
    expect([acOf(table), speedNow(table), attackLine(table)]).toEqual([10 + 10 - 5 - 1, 0, null]);
  });
});

describe('a dragon', () => {
  test('has primary and secondary attacks, and a longer bite', () => {
    const table = under('Form of the dragon II', FIGHTER, 'Red dragon');
    expect(attackLine(table)).toBe(
      'bite +10 (2d6+5), 2 claws +10 (1d8+5), 2 wings +5 (1d6+2), tail slap +5 (1d8+2)',
    );
    expect([reach(table, 'bite'), reach(table, 'claw'), speedNow(table)]).toEqual([10, 5, 90]);
  });

  test.each([
    ['Form of the dragon I', 'Blue dragon', { shape: 'line', feet: 60 }, '6d8'],
    ['Form of the dragon II', 'Green dragon', { shape: 'cone', feet: 40 }, '8d8'],
    ['Form of the dragon III', 'Brass dragon', { shape: 'line', feet: 100 }, '12d8'],
  ])('of %s, as a %s, breathes over its area', (spell, colour, area, dice) => {
    const table = under(spell, {}, colour);
    const targets = table.ids('Birch');
    expect(table.preview('Ash', 'Breath weapon', { targets }).area).toMatchObject(area);
    table.use('Ash', 'Breath weapon', ['Birch']);
    table.roll(1);
    expect(table.amounts).toEqual([dice]);
  });

  test('breathes once for each casting of the first rank, at the spell’s DC', () => {
    const table = under('Form of the dragon I', {}, 'Red dragon');
    table.use('Ash', 'Breath weapon', ['Birch']);
    table.roll(16);
    table.total(20);
    table.next(2);
    expect([table.lost('Birch'), table.offer('Ash', 'Breath weapon').blocked]).toEqual([
      10,
      'None left',
    ]);
    takes(table, 'Form of the dragon I', 'Red dragon');
    expect(table.offer('Ash', 'Breath weapon').blocked).toBeNull();
  });

  test('of the second rank waits between its two breaths', () => {
    const table = under('Form of the dragon II', {}, 'Red dragon');
    expect(table.offer('Ash', 'Breath weapon').detail).toContain('2 of 2 left');
    table.use('Ash', 'Breath weapon', ['Birch'], { recharge: 3 });
    table.roll(1);
    table.total(20);
    table.next(2);
    expect(table.offer('Ash', 'Breath weapon').blocked).toMatch(/^Recharging/);
  });

  test('of the third rank is frightful', () => {
    const table = under('Form of the dragon III', {}, 'Gold dragon');
    table.use('Ash', 'Frightful presence', ['Birch']);
    table.roll(17);
    table.total(10);
    expect(table.has('Birch', 'shaken')).toBe(true);
  });
});
