import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { needed } from '../../../../support/table';
import { casters } from '../../../../support/two-casters';

const amountOf = (table, name) => table.world.effectsOn(table.id(name))[0]?.amount;

/** Ash uses what a spell has lent, which goes by the same name as the spell. */
function useLent(table, target) {
  const { id: offerId } = table.details('Ash').offers.find(({ kind }) => kind === 'ability');
  table.run({ type: 'act', id: table.id('Ash'), offerId, values: { targets: table.ids(target) } });
}

describe('spell turning', () => {
  function turning(face, ...spells) {
    const table = casters([13, 'Spell turning'], [13, ...spells]);
    table.cast('Ash', 'Spell turning');
    table.roll(face);
    table.next();
    return table;
  }

  test('an aimed spell falls on its caster, and uses up its levels', () => {
    const table = turning(1, 'Hold person');
    table.cast('Birch', 'Hold person', ['Ash']);
    table.roll(1);
    expect([table.has('Birch', 'paralyzed'), table.has('Ash', 'paralyzed')]).toEqual([true, false]);
    expect(amountOf(table, 'Ash')).toBe(4);
  });

  test.each(['Fireball', 'Ray of frost', 'Vampiric touch'])('%s is not turned', (spell) => {
    const table = turning(1, spell);
    table.cast('Birch', spell, ['Ash']);
    expect(amountOf(table, 'Ash')).toBe(7);
  });

  test('4 levels left of 7 give the caster four sevenths of the damage', () => {
    const table = turning(1, 'Hold person', 'Finger of death');
    table.cast('Birch', 'Hold person', ['Ash']);
    table.roll(20);
    table.turnOf('Birch');
    table.cast('Birch', 'Finger of death', ['Ash']);
    while (table.question) table.roll(1);
    expect([table.lost('Birch'), table.lost('Ash'), table.effects('Ash')]).toEqual([74, 55, []]);
  });

  test.each([
    [88, 'Birch'],
    [89, 'Ash'],
  ])('a spell without damage goes by chance: %i stuns %s', (face, name) => {
    const table = turning(1, 'Power word stun');
    table.cast('Birch', 'Power word stun', ['Ash']);
    table.roll(face);
    while (table.question) table.answer();
    expect(['Ash', 'Birch'].filter((each) => table.has(each, 'stunned'))).toEqual([name]);
  });

  test.each([
    [70, []],
    [71, ['Ash', 'Birch']],
  ])('two wards resonate: %i', (face, held) => {
    const table = turning(4, 'Spell turning', 'Hold person');
    table.cast('Birch', 'Spell turning');
    table.roll(4);
    table.turnOf('Birch');
    table.cast('Birch', 'Hold person', ['Ash']);
    table.roll(face);
    while (table.question) table.roll(1);
    expect(['Ash', 'Birch'].filter((each) => table.has(each, 'paralyzed'))).toEqual(held);
  });
});

describe('spell immunity', () => {
  function naming() {
    const table = casters([8, 'Spell immunity'], [9, 'Fireball', 'Cone of cold', 'Magic missile']);
    table.cast('Ash', 'Spell immunity', ['Ash']);
    return table;
  }

  test.each([
    ['Fireball', true],
    ['Cone of cold', false],
    ['Magic missile', false],
  ])('named against fireball and the level 5 cone of cold, it stops %s: %s', (spell, isStopped) => {
    const table = naming();
    expect(table.question.fields).toHaveLength(2);
    table.choose('Confirm', { spell1: 'fireball', spell2: 'Cone of Cold' });
    table.next();
    table.cast('Birch', spell, ['Ash']);
    expect(table.question === null).toBe(isStopped);
  });

  test('a misspelt name is refused', () => {
    const table = naming();
    const answer = { type: 'answer', questionId: table.open.id, choice: 'confirm' };
    expect(table.refusal({ ...answer, values: { spell1: 'firebal' } }).field).toBe('spell1');
  });
});

test.each([
  ['evil', 'Spell resistance against Fireball'],
  ['chaotic', 'Reflex save against Fireball'],
])('holy aura meets a neutral caster’s %s spell', (descriptors, title) => {
  const table = casters([15, 'Holy aura'], [9], { Birch: { creatureType: 'N Medium humanoid' } });
  const values = { ...starterSpell('Fireball'), class: 'innate', descriptors };
  table.run({ type: 'saveSpell', id: table.id('Birch'), values });
  table.cast('Ash', 'Holy aura', ['Ash']);
  table.next();
  table.cast('Birch', 'Fireball', ['Ash']);
  expect(table.title).toBe(title);
});

describe('a globe', () => {
  const GLOBE = 'Lesser globe of invulnerability';
  const armored = (table, name) =>
    table.world.effectsOn(table.id(name)).some(({ bonuses }) => bonuses.length > 0);

  test('leaves older spells alone, and keeps out those cast inside it', () => {
    const table = casters([7, GLOBE, 'Mage armor', 'Magic missile'], [1]);
    table.cast('Ash', 'Mage armor', ['Ash']);
    table.turnOf('Ash');
    table.cast('Ash', GLOBE, ['Ash', 'Birch']);
    table.turnOf('Ash');
    table.cast('Ash', 'Magic missile', ['Birch']);
    expect([armored(table, 'Ash'), table.question]).toEqual([true, null]);
  });

  test('suspends a later spell that is carried in', () => {
    const table = casters([7, GLOBE], [1, 'Mage armor']);
    table.cast('Ash', GLOBE, ['Ash']);
    table.next();
    table.cast('Birch', 'Mage armor', ['Birch']);
    table.act('Ash', `Who is in ${GLOBE}`, { targets: table.ids('Ash', 'Birch') });
    expect(armored(table, 'Birch')).toBe(false);
  });
});

test('an antimagic field suspends spells and bars casting, whatever the resistance', () => {
  const table = casters([11, 'Antimagic field'], [3, 'Invisibility'], {
    Birch: { defences: 'SR 30' },
  });
  table.next();
  table.cast('Birch', 'Invisibility', ['Birch']);
  table.next();
  table.cast('Ash', 'Antimagic field', ['Birch']);
  table.next();
  expect(table.has('Birch', 'invisible')).toBe(false);
  expect(table.offer('Birch', 'Invisibility').blocked).toBeTruthy();
  table.act('Ash', 'Who is in Antimagic field', { targets: table.ids('Ash') });
  expect(table.has('Birch', 'invisible')).toBe(true);
});

describe('dispels', () => {
  const BUFFS = ['Mage armor', 'Blur', 'Stoneskin'];

  function buffed(level, spell) {
    const table = casters([level, spell], [9, ...BUFFS], { Cedar: {} });
    for (const buff of BUFFS) {
      table.turnOf('Birch');
      table.cast('Birch', buff, ['Birch']);
    }
    table.next();
    table.turnOf('Birch');
    table.cast('Birch', 'Blur', ['Cedar']);
    table.turnOf('Ash');
    return table;
  }

  test.each([
    [9, ['Mage armor']],
    [8, BUFFS],
  ])('a greater one at level 11 rolls %i, against 20, on one creature', (face, left) => {
    const table = buffed(11, 'Greater dispel magic');
    table.cast('Ash', 'Greater dispel magic', ['Birch']);
    table.roll(face);
    expect(table.effects('Birch')).toEqual(left);
  });

  test('in a burst it ends one spell on each', () => {
    const table = buffed(11, 'Greater dispel magic');
    table.cast('Ash', 'Greater dispel magic', ['Birch', 'Cedar']);
    table.roll(9);
    expect([table.effects('Birch').length, table.effects('Cedar')]).toEqual([2, []]);
  });

  test('a disjunction ends them all with no roll', () => {
    const table = buffed(17, "Mage's disjunction");
    table.cast('Ash', "Mage's disjunction", ['Birch']);
    expect([table.effects('Birch'), table.effects('Cedar')]).toEqual([[], ['Blur']]);
  });

  test.each([
    ['Dispel magic', 'Bestow curse', null],
    ['Greater dispel magic', 'Bestow curse', 14],
    ['Greater dispel magic', 'Flesh to stone', null],
  ])('%s against %s needs %s', (dispel, spell, dc) => {
    const table = casters([11, dispel], [11, spell], { Cedar: {} });
    table.next();
    table.cast('Birch', spell, ['Cedar']);
    while (table.question)
      if (table.question.kind === 'choice') table.answer({ choice: table.question.options[0].id });
      else table.roll(table.title.includes('save') ? 1 : 19);
    table.turnOf('Ash');
    table.cast('Ash', dispel, [], { effect: table.world.effectsOn(table.id('Cedar'))[0].id });
    expect(table.question && needed(table.asked)).toBe(dc);
    expect(table.effects('Cedar')).toHaveLength(1);
  });
});

describe('dispel evil', () => {
  function ready() {
    const table = casters([9, 'Dispel evil'], [9, 'Hold person'], {
      Birch: { creatureType: 'CE Medium outsider (evil, extraplanar)', defences: 'SR 12' },
      Cedar: {},
    });
    table.cast('Ash', 'Dispel evil');
    table.next();
    table.cast('Birch', 'Hold person', ['Cedar']);
    table.roll(1);
    table.next(2);
    while (table.question) table.roll(1);
    return table;
  }

  test('sends a fiend home past a touch, its resistance and its save, and is spent', () => {
    const table = ready();
    useLent(table, 'Birch');
    table.choose('Send it home');
    table.roll(15);
    table.roll(3);
    table.roll(1);
    expect([table.has('Birch', 'away'), table.effects('Ash')]).toEqual([true, []]);
  });

  test('ends an evil caster’s enchantment with no check, and is spent', () => {
    const table = ready();
    useLent(table, 'Cedar');
    table.choose('End a spell on it');
    table.choose('Hold person on Cedar');
    expect([table.effects('Cedar'), table.effects('Ash')]).toEqual([[], []]);
  });
});

describe('sending away', () => {
  test.each([
    ['Yes', true],
    ['No', false],
  ])('dismissal of one from another plane: %s', (answer, isGone) => {
    const table = casters([9, 'Dismissal'], [1]);
    table.cast('Ash', 'Dismissal', ['Birch']);
    table.choose(answer);
    if (table.question) table.roll(1);
    expect(table.has('Birch', 'away')).toBe(isGone);
  });

  test('a dimensional anchor holds against it', () => {
    const table = casters([9, 'Dismissal', 'Dimensional anchor'], [1]);
    table.cast('Ash', 'Dimensional anchor', ['Birch']);
    table.roll(15);
    table.turnOf('Ash');
    table.cast('Ash', 'Dismissal', ['Birch']);
    table.choose('Yes');
    expect([table.question, table.has('Birch', 'away')]).toEqual([null, false]);
  });

  test.each([
    ['Banishment', (table) => table.choose('Yes'), '2'],
    ['Imprisonment', (table) => table.roll(15), '1'],
  ])('%s can be saved against at −4', (spell, reach, answer) => {
    const table = casters([17, spell], [1]);
    table.cast('Ash', spell, ['Birch']);
    reach(table);
    table.choose('Confirm', { factor0: answer });
    expect(table.bonuses).toEqual([-4]);
    table.roll(2);
    expect(table.has('Birch', 'away')).toBe(true);
  });
});

test('a glyph’s energy is chosen as it is drawn', () => {
  const table = casters([12, 'Glyph of warding'], [1]);
  table.run({ type: 'endFight' });
  table.cast('Ash', 'Glyph of warding');
  table.choose('Cold');
  table.act('Ash', 'Set off Glyph of warding', { targets: table.ids('Birch') });
  table.roll(1);
  expect(table.amounts).toEqual(['5d8']);
});

describe('a prismatic wall', () => {
  function walled(birch) {
    const table = casters([15, 'Prismatic wall'], [1], { Birch: birch });
    table.cast('Ash', 'Prismatic wall');
    return table;
  }

  test('is resisted colour by colour, and spares its caster', () => {
    const table = walled({ defences: 'SR 30' });
    table.act('Ash', 'Who is in Prismatic wall', { targets: table.ids('Ash', 'Birch') });
    for (let colour = 0; colour < 6; colour += 1) table.roll(14);
    table.roll(15);
    table.roll(1);
    expect([table.lost('Birch'), table.has('Birch', 'away')]).toEqual([0, true]);
  });

  test.each([
    ['7d8', ['2d4']],
    ['8d8', null],
  ])('blinds one of %s Hit Dice for %s rounds', (hitDice, dice) => {
    const table = walled({ hitDice });
    table.use('Ash', 'Prismatic wall: Someone looks at it', ['Birch']);
    expect(table.question && table.amounts).toEqual(dice);
  });
});
