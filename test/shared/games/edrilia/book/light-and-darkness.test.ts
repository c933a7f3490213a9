import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { concealmentOf } from '../../../../../shared/games/edrilia/sheet/sight';
import { holding } from '../../../../support/book';
import { arena } from '../../../../support/combat';
import { field } from '../../../../support/field';

const atWill = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

function cast(name, level, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

const VAMPIRE = { creatureType: 'CE Medium undead', defences: 'vampire weaknesses' };
const DROW = { defences: 'light blindness' };

describe('a target in magical darkness', () => {
  function missChance(name, light, attacker) {
    const table = holding(name, 5, {}, { Cedar: attacker });
    table.cast('Ash', name, ['Birch']);
    table.choose(light);
    return concealmentOf(table.world, table.id('Cedar'), table.id('Birch'), 'melee');
  }
  const DWARF = { creatureType: 'LG Medium humanoid (dwarf)' };
  const DEVIL = { statBlock: 'Init +3; Senses darkvision 60 ft., see in darkness' };
  const UTTER = 'Dim light or dark defeats darkvision';

  test.each([
    ['Darkness', 'Bright light turns normal', {}, 0],
    ['Darkness', 'Normal light turns dim', {}, 20],
    ['Darkness', 'Dim light turns dark', {}, 50],
    ['Darkness', 'Dim light turns dark', DWARF, 0],
    ['Darkness', 'Dim light turns dark', { statBlock: 'Senses darkvision 60 ft.' }, 0],
    ['Darkness', 'Dim light turns dark', { defences: 'darkvision' }, 0],
    ['Deeper darkness', 'Bright light turns dim', {}, 20],
    ['Deeper darkness', 'Normal light turns dark', DWARF, 0],
    ['Deeper darkness', UTTER, DWARF, 50],
    ['Deeper darkness', UTTER, DEVIL, 0],
  ])('%s, where %s, against %o: %i percent', (name, light, attacker, chance) => {
    expect(missChance(name, light, attacker)).toBe(chance);
  });

  test('is missed on the roll, until daylight comes', () => {
    const sheet = { innateLevel: 5, melee: 'club +5 (1d6)' };
    const table = arena(sheet, {}, { spells: atWill('Darkness', 'Daylight') });
    table.cast('Ash', 'Darkness', ['Birch']);
    table.choose('Normal light turns dim');
    table.next(2);
    table.attack('Ash', 'Club', 'Birch');
    table.roll(15);
    table.roll(20);
    expect([table.open, table.lost('Birch')]).toEqual([null, 0]);
    table.next(2);
    table.cast('Ash', 'Daylight', ['Birch']);
    expect(concealmentOf(table.world, table.id('Ash'), table.id('Birch'), 'melee')).toBe(0);
  });
});

test('a tiny hut hides those inside from those outside alone', () => {
  const table = cast('Tiny hut', 5, {}, { Cedar: {} });
  const from = (name) => concealmentOf(table.world, table.id(name), table.id('Birch'), 'ranged');
  expect([from('Ash'), from('Cedar')]).toEqual([0, 0]);
  table.use('Ash', 'Who is in Tiny hut', ['Ash', 'Birch']);
  expect([from('Ash'), from('Cedar')]).toEqual([0, 50]);
});

test('daylight dazzles the sensitive, and blinds the light-blind for a round', () => {
  const table = cast('Daylight', 5, DROW, { Cedar: { defences: 'light sensitivity' }, Dell: {} });
  const having = (condition) => table.order.filter((name) => table.has(name, condition));
  expect([having('blinded'), having('dazzled')]).toEqual([['Birch'], ['Birch', 'Cedar']]);
  table.next(4);
  expect([having('blinded'), having('dazzled')]).toEqual([[], ['Birch', 'Cedar']]);
});

test('an invisibility purge reaches 5 ft a level', () => {
  const table = field('A...O.G', { Ash: { innateLevel: 5, spells: atWill('Invisibility purge') } });
  for (const name of ['Orc', 'Gnoll']) table.afflict(name, 'invisible');
  table.cast('Ash', 'Invisibility purge');
  const chance = (name) => concealmentOf(table.world, table.id('Ash'), table.id(name), 'ranged');
  expect([chance('Orc'), chance('Gnoll')]).toEqual([0, 50]);
});

test('searing light deals a vampire d8s without asking', () => {
  const table = cast('Searing light', 7, VAMPIRE);
  table.roll(15);
  expect(table.amounts).toEqual(['7d8']);
});

describe.each([
  ['Sunbeam', 4],
  ['Sunburst', 6],
])('%s', (name, dice) => {
  test.each([
    [{}, `${dice}d6`],
    [DROW, `${2 * dice}d6`],
    [{ creatureType: 'N Large ooze' }, '15d6'],
    [{ creatureType: 'NE Medium undead', wisdom: 10 }, '15d6'],
  ])('deals %o %s', (birch, amount) => {
    const table = cast(name, 15, birch);
    table.roll(1);
    expect(table.amounts).toEqual([amount]);
  });

  test('burns a fungus as it does undead', () => {
    const table = cast(name, 15, { creatureType: 'N Medium plant' });
    table.choose('Yes');
    table.roll(1);
    expect(table.amounts).toEqual(['15d6']);
  });

  test.each([
    [1, 'dead'],
    [20, 'up'],
  ])('leaves a vampire that rolls %i %s', (face, state) => {
    const table = cast(name, 15, VAMPIRE);
    table.roll(face);
    table.total(30);
    expect(table.world.health(table.id('Birch')).state).toBe(state);
  });
});

test('a sunburst ends the darkness that holds a target', () => {
  const table = arena({ innateLevel: 15 }, {}, { spells: atWill('Darkness', 'Sunburst') });
  table.cast('Ash', 'Darkness', ['Birch']);
  table.choose('Dim light turns dark');
  table.next(2);
  table.cast('Ash', 'Sunburst', ['Birch']);
  table.roll(20);
  table.total(12);
  expect(table.world.effects).toEqual([]);
});
