import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { armorClassOf } from '../../../../../shared/games/edrilia/sheet/stance';
import { modifierShift } from '../../../../../shared/games/edrilia/sheet/scores';
import { holding } from '../../../../support/book';
import { casting } from '../../../../support/book-casting';
import { arena } from '../../../../support/combat';

const innate = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));
const shift = (table, score) => modifierShift(table.world, table.id('Birch'), score);

/** Birch has failed the save. */
function failing(name, level, birch) {
  const table = casting(name, level, ['Birch'], birch);
  table.roll(1);
  return table;
}

/** For a spell that takes minutes to cast. */
function atLeisure(name, level, birch, targets = ['Birch'], more = {}) {
  const table = holding(name, level, birch, more);
  table.run({ type: 'endFight' });
  table.cast('Ash', name, targets);
  return table;
}

test('one who was dazed is immune to daze for a minute', () => {
  const table = failing('Daze', 1, { hitDice: '1d8' });
  table.next(2);
  table.cast('Ash', 'Daze', ['Birch']);
  expect(table.question).toBeNull();
  table.next(18);
  table.cast('Ash', 'Daze', ['Birch']);
  expect(table.title).toBe('Will save against Daze');
});

test.each([
  ['Bane', 'Bless'],
  ['Crushing despair', 'Good hope'],
])('%s is dispelled by %s', (gloom, cheer) => {
  const birchSpells = innate(cheer);
  const table = arena({}, {}, { spells: innate(gloom), birchSpells });
  table.cast('Ash', gloom, ['Birch']);
  table.roll(1);
  table.next();
  table.cast('Birch', cheer, ['Birch']);
  expect(table.effects('Birch')).toEqual([]);
});

test.each([
  ['Hideous laughter', { intelligence: 2 }, false],
  ['Hideous laughter', { intelligence: 3 }, true],
  ['Hideous laughter', { creatureType: 'N Medium animal' }, false],
  ['Animal trance', { creatureType: 'N Medium animal' }, true],
  ['Animal trance', { creatureType: 'N Large magical beast', intelligence: 2 }, true],
  ['Animal trance', { creatureType: 'N Large magical beast', intelligence: 6 }, false],
])('%s goes by the Intelligence of %o', (name, birch, isTaken) => {
  expect(casting(name, 5, ['Birch'], birch).question !== null).toBe(isTaken);
});

test('lullaby takes 5 off Perception', () => {
  expect(failing('Lullaby', 1, { perception: 7 }).figure('Birch', 'Perception')).toBe('+2');
});

test('feeblemind brings Intelligence 18 to 1', () => {
  expect(shift(failing('Feeblemind', 9, { intelligence: 18 }), 'intelligence')).toBe(-9);
});

describe('command', () => {
  function commanded(word) {
    const table = casting('Command', 1, ['Birch']);
    table.choose(word);
    table.roll(1);
    table.next();
    return table;
  }

  test('to drop disarms', () => {
    expect(commanded('Drop').has('Birch', 'disarmed')).toBe(true);
  });

  test('to fall keeps it down for that turn', () => {
    const table = commanded('Fall');
    expect(table.offer('Birch', 'Stand up').blocked).toBe('Commanded to fall');
    table.next(2);
    expect(table.offer('Birch', 'Stand up').blocked).toBeNull();
  });
});

test('calm emotions holds fear off, until any of the calmed is hurt', () => {
  const table = holding('Calm emotions', 5, {}, { Cedar: {} });
  table.afflict('Birch', 'Frightened');
  table.cast('Ash', 'Calm emotions', ['Birch', 'Cedar']);
  table.roll(1, 1);
  expect(table.has('Birch', 'frightened')).toBe(false);
  table.hurt(1, 'Cedar');
  expect(table.has('Birch', 'frightened')).toBe(true);
});

test('enthrall is at +4 for the unfriendly, and holds 1d3 rounds past the speech', () => {
  const table = casting('Enthrall', 5, ['Birch']);
  table.choose('Yes');
  expect(table.bonuses).toEqual([4]);
  table.roll(1);
  table.act('Ash', 'Stop concentrating');
  expect(table.amounts).toEqual(['1d3']);
  table.roll(2);
  table.next(3);
  expect(table.has('Birch', 'fascinated')).toBe(true);
  table.next();
  expect(table.has('Birch', 'fascinated')).toBe(false);
});

test('a lone target of hypnotism, outside a fight, saves at −2', () => {
  const table = atLeisure('Hypnotism', 1, { hitDice: '1d8' });
  table.total(4);
  expect(table.bonuses).toEqual([-2]);
});

test('a very reasonable suggestion is harder to resist', () => {
  const table = casting('Suggestion', 5, ['Birch']);
  table.choose('Wholly reasonable (−2)');
  expect(table.bonuses).toEqual([-2]);
});

test.each([
  ['An order against its nature', 2],
  ['A day without the caster’s concentration', 0],
])('the dominated save again after: %s', (why, modifier) => {
  const table = failing('Dominate person', 9);
  table.act('Birch', 'Dominate person: Save again');
  table.choose(why);
  expect(table.bonuses).toEqual([modifier]);
  table.roll(20);
  expect(table.effects('Birch')).toEqual([]);
});

describe('confusion', () => {
  function confusing() {
    const table = arena(
      { innateLevel: 7, melee: 'club +0 (1d6)' },
      {},
      { spells: innate('Confusion') },
    );
    table.cast('Ash', 'Confusion', ['Birch']);
    table.roll(1);
    return table;
  }

  test('is no attack to strike back at', () => {
    const table = confusing();
    table.next();
    expect(table.title).toBe('Birch is confused');
  });

  test('answers even a miss, for one turn, with no roll', () => {
    const table = confusing();
    table.attack('Ash', 'Club', 'Birch', {}, true);
    table.roll(1);
    table.next();
    expect([table.question, table.log.at(-1)]).toEqual([
      null,
      'Birch is confused, and strikes back at Ash.',
    ]);
    table.next(2);
    expect(table.title).toBe('Birch is confused');
  });
});

describe('mind fog', () => {
  test('lingers for 2d6 rounds outside', () => {
    const table = failing('Mind fog', 9);
    expect(table.amounts).toEqual(['2d6']);
    table.total(2);
    table.next(8);
    table.act('Ash', 'Who is in Mind fog', { targets: [] });
    table.next(3);
    expect(table.effects('Birch')).toEqual(['Fogged mind']);
    table.next();
    expect(table.effects('Birch')).toEqual([]);
  });

  test('leaves alone for good whoever saves', () => {
    const table = casting('Mind fog', 9, ['Birch']);
    table.roll(20);
    table.act('Ash', 'Who is in Mind fog', { targets: [] });
    table.act('Ash', 'Who is in Mind fog', { targets: table.ids('Birch') });
    expect([table.question, table.effects('Birch')]).toEqual([null, []]);
  });
});

test('a dancer loses 4 AC and its shield, and provokes', () => {
  const table = casting('Irresistible dance', 15, ['Birch'], { ac: 18, shield: 2 });
  table.roll(19);
  table.roll(20);
  expect(armorClassOf(table.world, table.id('Birch')).total).toBe(12);
  table.next();
  expect(table.lastLines).toContain('Birch provokes attacks of opportunity');
});

test('each day against a geas is 3 worse, to −12', () => {
  const table = atLeisure('Geas/quest', 11, { strength: 18 });
  const shifts = Array.from({ length: 5 }, () => {
    table.act('Birch', 'Geas/quest: A day without obeying');
    return shift(table, 'strength');
  });
  expect(shifts).toEqual([-1, -3, -4, -6, -6]);
});

test.each([
  ['Chaining', 'Yes', 0],
  ['Slumber', 'Yes', 1],
  ['Minimus containment', 'Yes, and a condition can release it', 2],
])('binding by %s changes the save', (form, answer, modifier) => {
  const table = atLeisure('Binding', 15);
  table.choose(form);
  table.choose(answer);
  expect(table.bonuses).toEqual([modifier]);
});

describe('a symbol', () => {
  test('of sleep lies idle, and then fells for 3d6 × 10 minutes', () => {
    const table = atLeisure('Symbol of sleep', 9, { hitDice: '10d8' });
    expect(table.question).toBeNull();
    table.act('Ash', 'Set off Symbol of sleep', { targets: table.ids('Birch') });
    table.roll(1);
    table.total(5);
    table.run({ type: 'passTime', length: 49, unit: 'minutes' });
    expect(table.has('Birch', 'unconscious')).toBe(true);
    table.run({ type: 'passTime', length: 1, unit: 'minutes' });
    expect(table.has('Birch', 'unconscious')).toBe(false);
  });

  test('of stunning stops at 150 hit points', () => {
    const table = atLeisure('Symbol of stunning', 13, {}, ['Birch', 'Cedar'], { Cedar: {} });
    table.act('Ash', 'Set off Symbol of stunning', { targets: table.ids('Birch', 'Cedar') });
    expect(table.question.rolls.map(({ label }) => label)).toEqual(['Birch']);
  });
});

describe.each([
  ['Dominate person', 'humanoid'],
  ['Dominate monster', 'dragon'],
  ['Dominate animal', 'animal'],
  ['Command undead', 'undead'],
  ['Control undead', 'undead'],
  ['Control plants', 'plant'],
])('%s', (name, type) => {
  const birch = { creatureType: `N Medium ${type}`, hitDice: '2d8', intelligence: 10 };
  const isTold = ({ log }) => log.some((line) => line.includes('has not changed sides'));

  test('tells the GM that its victim is still on its own side', () => {
    expect(isTold(failing(name, 10, birch))).toBe(true);
  });

  test('says nothing of that after a save', () => {
    const table = casting(name, 10, ['Birch'], birch);
    table.roll(20);
    expect(isTold(table)).toBe(false);
  });
});
