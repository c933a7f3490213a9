import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../../../support/book';
import { arena } from '../../../../support/combat';

// The clauses of a spell's text that change a number for some targets, or on some rolls.

const atWill = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

function cast(name, level, birch, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

describe('a spell’s natural 20', () => {
  test.each([
    [15, '8d6'],
    [2, '4d6'],
  ])('with a confirming %i deals %s', (face, dice) => {
    const table = cast('Scorching ray', 3, { touchAc: 12 });
    table.roll(20);
    table.roll(face);
    expect(table.amounts).toEqual([dice]);
  });

  test('doubles one ray of two', () => {
    const table = cast('Scorching ray', 7, { touchAc: 12 });
    table.roll(15, 20);
    table.roll(15);
    table.roll([1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2]);
    expect(table.lost('Birch')).toBe(20);
  });

  test('doubles the flat bonus too', () => {
    const table = cast('Spiritual weapon', 6, {});
    table.roll(20);
    table.roll(19);
    expect(table.amounts).toEqual(['2d8+4']);
  });

  test('is a plain hit on an ooze', () => {
    const table = cast('Scorching ray', 3, { creatureType: 'N Medium ooze' });
    table.roll(20);
    expect(table.amounts).toEqual(['4d6']);
  });

  test('needs no confirming where there is no damage', () => {
    const table = cast('Ray of enfeeblement', 3, {});
    table.roll(20);
    expect(table.title).toBe('Fortitude save against Ray of enfeeblement');
  });
});

describe('a save', () => {
  test('against a charm is at +5 in a fight, and not outside one', () => {
    const calm = holding('Charm person', 3, { will: 1 });
    calm.run({ type: 'endFight' });
    calm.cast('Ash', 'Charm person', ['Birch']);
    expect([cast('Charm person', 3, { will: 1 }).bonuses, calm.bonuses]).toEqual([[6], [1]]);
  });

  test('against chain lightning is 2 easier for all but the first, who may have resisted it', () => {
    const second = { Cedar: { reflex: 0 } };
    const resisted = cast('Chain lightning', 11, { defences: 'SR 30' }, second);
    resisted.roll(1);
    expect(cast('Chain lightning', 11, { reflex: 0 }, second).bonuses).toEqual([0, 2]);
    expect(resisted.bonuses).toEqual([2]);
  });

  test.each([
    ['Hideous laughter', { creatureType: 'NE Medium fey' }, 4],
    ['Hideous laughter', { creatureType: 'NE Medium humanoid (orc)' }, 0],
    ['Feeblemind', { classes: [{ class: 'wizard', level: 3 }] }, -4],
    ['Feeblemind', { classes: [{ class: 'cleric', level: 3 }] }, 0],
  ])('against %s by %j is at %i', (name, birch, bonus) => {
    expect(cast(name, 9, { will: 0, ...birch }).bonuses).toEqual([bonus]);
  });
});

test('a chaos hammer halves the speed of the lawful', () => {
  const table = cast('Chaos hammer', 2, { creatureType: 'LN Medium humanoid', speed: '30 ft.' });
  for (const face of [1, 4, 3]) table.roll(face);
  expect(table.figure('Birch', 'Speed')).toBe('15 ft');
});

test('remove fear ends cause fear', () => {
  const spells = atWill('Cause fear', 'Remove fear');
  const table = arena({ innateLevel: 1 }, { hitDice: '1d8' }, { spells });
  table.cast('Ash', 'Cause fear', ['Birch']);
  table.roll(1);
  table.roll(4);
  table.next(2);
  table.cast('Ash', 'Remove fear', ['Birch']);
  expect(table.effects('Birch')).toEqual([]);
});

test('a fire shield burns the hand that delivers a touch spell', () => {
  const spells = { spells: atWill('Fire shield'), birchSpells: atWill('Shocking grasp') };
  const table = arena({ innateLevel: 9 }, { innateLevel: 1 }, spells);
  table.cast('Ash', 'Fire shield', []);
  table.choose('Warm shield');
  table.next();
  table.cast('Birch', 'Shocking grasp', ['Ash']);
  table.choose('No');
  for (const face of [15, 4, 2]) table.roll(face);
  expect([table.lost('Birch'), table.lost('Ash')]).toEqual([4 + 9, 2]);
});

test.each([
  ['Invisibility', ['Ash'], 2],
  ['True strike', [], 20],
])('%s counts for the first claw alone, and a rend still follows', (name, targets, bonus) => {
  const sheet = { innateLevel: 3, melee: '2 claws +5 (1d4)', abilities: 'Rend (2 claws, 1d6)' };
  const table = arena(sheet, { ac: 15 }, { spells: atWill(name) });
  table.cast('Ash', name, targets);
  table.next(2);
  table.attack('Ash', 'Full attack: 2 claws', 'Birch');
  expect(table.bonuses).toEqual([5 + bonus]);
  table.roll(15);
  table.roll(1);
  expect(table.bonuses).toEqual([5]);
  table.roll(15);
  table.roll(2, 4);
  expect([table.lost('Birch'), table.effects('Ash')]).toEqual([7, []]);
});

describe('a change of size', () => {
  function resized(name) {
    const sheet = {
      innateLevel: 5,
      strength: 14,
      dexterity: 14,
      cmd: '18',
      melee: 'longsword +5 (1d8+2)',
      ranged: 'longbow +5 (1d8)',
    };
    const table = arena(sheet, {}, { spells: atWill(name) });
    table.cast('Ash', name, ['Ash']);
    table.next(4);
    return table;
  }
  function diceOf(name, weapon) {
    const table = resized(name);
    table.attack('Ash', weapon, 'Birch');
    table.roll(18);
    return table.amounts[0];
  }

  test.each([
    ['Enlarge person', '19', '2d6+3', '1d8'],
    ['Reduce person', '17', '1d6+1', '1d6'],
  ])('%s makes a CMD of 18 into %s, a longsword %s and a longbow %s', (name, ...numbers) => {
    expect([
      resized(name).figure('Ash', 'CMD'),
      diceOf(name, 'Longsword'),
      diceOf(name, 'Longbow'),
    ]).toEqual(numbers);
  });
});

test.each([
  ['CE Medium undead (incorporeal)', 16],
  ['CE Medium undead', 12],
])('under mage armor, the touch of a %s has to reach %i', (creatureType, ac) => {
  const birch = { creatureType, melee: 'touch +4 touch (1d6 cold)' };
  const table = arena({ innateLevel: 1, touchAc: 12 }, birch, { spells: atWill('Mage armor') });
  table.cast('Ash', 'Mage armor', ['Ash']);
  table.next();
  table.attack('Birch', 'Touch', 'Ash');
  expect(table.neededToHit).toBe(ac);
});

test.each([
  ['LG', 'I', 'Eagle', 'LG Small animal', 'resist acid 5, cold 5, electricity 5; SR 5', 'evil'],
  ['CE', 'IV', 'Lion', 'CE Large animal', 'DR 5/good; resist cold 10, fire 10; SR 9', 'good'],
])('a %s caster’s summon monster %s has its template', (alignment, numeral, beast, ...gains) => {
  const name = `Summon monster ${numeral}`;
  const caster = { innateLevel: 7, creatureType: `${alignment} Medium humanoid` };
  const table = arena(caster, {}, { spells: atWill(name) });
  table.cast('Ash', name, []);
  table.next(2);
  table.choose(beast);
  const { creatureType, defences, abilities } = table.world.sheet(table.id(beast)).stats;
  expect([creatureType, defences, /Smite (\w+) \(1\/day/.exec(abilities)[1]]).toEqual(gains);
});
