import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena, Arena } from '../../../support/combat';
import { needed } from '../../../support/table';

const FIGHTER = {
  ac: 18,
  touchAc: 14,
  flatFootedAc: 14,
  cmd: '22',
  cmb: '+8',
  strength: 16,
  dexterity: 16,
  constitution: 14,
  characterLevel: 5,
  melee: 'longsword +8 (1d8+3)',
  fortitude: 5,
  reflex: 5,
  will: 5,
};

function afflicted(...conditions) {
  const table = arena(FIGHTER);
  for (const condition of conditions) table.afflict('Ash', condition);
  return table;
}

describe('a condition', () => {
  // The AC of 18 has +3 Dexterity and +1 dodge in it.
  test.each([
    ['blinded', '+8 (1d8+3)', '12', '16', '+5', '+5'],
    ['broken', '+6 (1d8+1)', '18', '22', '+5', '+5'],
    ['cowering', '+8 (1d8+3)', '12', '16', '+5', '+5'],
    ['dazzled', '+7 (1d8+3)', '18', '22', '+5', '+5'],
    ['energy drained', '+7 (1d8+3)', '18', '21', '+4', '+4'],
    ['entangled', '+6 (1d8+3)', '16', '20', '+3', '+5'],
    ['exhausted', '+5 (1d8)', '15', '16', '+2', '+5'],
    ['fatigued', '+7 (1d8+2)', '17', '20', '+4', '+5'],
    ['flat-footed', '+8 (1d8+3)', '14', '18', '+5', '+5'],
    ['frightened', '+6 (1d8+3)', '18', '22', '+3', '+3'],
    ['grappled', '+6 (1d8+3)', '16', '20', '+3', '+5'],
    ['invisible', '+10 (1d8+3)', '18', '22', '+5', '+5'],
    ['paralyzed', '+8 (1d8+3)', '9', '13', '−3', '+5'],
    ['pinned', '+8 (1d8+3)', '10', '14', '+5', '+5'],
    ['prone', '+4 (1d8+3)', '18', '18', '+5', '+5'],
    ['shaken', '+6 (1d8+3)', '18', '22', '+3', '+3'],
    ['sickened', '+6 (1d8+1)', '18', '22', '+3', '+3'],
    ['stunned', '+8 (1d8+3)', '12', '16', '+5', '+5'],
  ])('%s leaves %s, AC %s, CMD %s, Reflex %s and Will %s', (condition, ...expected) => {
    const table = afflicted(condition);
    const figures = ['AC', 'CMD', 'Ref', 'Will'].map((label) => table.figure('Ash', label));
    expect([table.offer('Ash', 'Longsword').detail, ...figures]).toEqual(expected);
  });

  test('that leaves someone helpless takes their Dexterity to 0 on a Reflex save', () => {
    const table = arena({ abilities: 'Breath (2d6 fire, Reflex DC 15 half)' }, FIGHTER);
    table.afflict('Birch', 'Unconscious');
    table.use('Ash', 'Breath', ['Birch']);
    expect(table.bonuses).toEqual([5 - 3 - 5]);
  });

  test.each([
    [['shaken', 'shaken'], 'frightened'],
    [['shaken', 'frightened'], 'panicked'],
    [['fatigued', 'fatigued'], 'exhausted'],
    [['grappled', 'pinned'], 'pinned'],
  ])('%j steps up to %s, and does not add', (conditions, result) => {
    const table = afflicted(...conditions);
    expect(table.world.conditionsOf(table.id('Ash')).map(({ id }) => id)).toEqual([result]);
  });

  test.each([
    ['Longsword', 14],
    ['Sling', 22],
  ])('prone, an AC of 18 is met by a %s at %i', (label, ac) => {
    const table = arena({ ...FIGHTER, ranged: 'sling +8 (1d4)' }, FIGHTER);
    table.afflict('Birch', 'Prone');
    table.attack('Ash', label, 'Birch');
    expect(table.neededToHit).toBe(ac);
  });

  test('reaches initiative', () => {
    const table = new Arena('edrilia');
    table.add('Ash', { initiativeBonus: 3, dexterity: 16 });
    for (const condition of ['Deafened', 'Entangled']) table.afflict('Ash', condition);
    table.run({ type: 'startFight' });
    expect(table.bonuses).toEqual([-3]);
  });

  test.each([
    [20, null],
    [21, 'Damage from Magic missile'],
  ])('a deafened caster who rolls %i goes on to %s', (face, next) => {
    const table = arena({}, {}, { spells: [starterSpell('Magic missile')] });
    table.afflict('Ash', 'Deafened');
    table.cast('Ash', 'Magic missile', ['Birch']);
    table.roll(face);
    expect(table.title).toBe(next);
  });

  test('confusion is rolled each turn', () => {
    const table = afflicted('Confused');
    table.next(2);
    table.roll(60);
    table.roll(4);
    expect(table.lost('Ash')).toBe(7);
  });
});

describe('harm to a score', () => {
  test('counts for every two points of damage', () => {
    const table = afflicted();
    table.act('Ash', 'Ability damage', { 'damaged/strength': 3, 'damaged/constitution': 4 });
    expect([
      table.offer('Ash', 'Longsword').detail,
      table.figure('Ash', 'Fort'),
      table.row('Ash').maxHp,
    ]).toEqual(['+7 (1d8+2)', '+3', 90]);
  });

  test('kills when Constitution runs out', () => {
    const table = afflicted();
    table.act('Ash', 'Ability damage', { 'damaged/constitution': 14 });
    expect(table.row('Ash').health).toBe('dead');
  });
});

describe('what a hit carries', () => {
  function bitten(ash, birch = {}) {
    const table = arena(ash, { ...FIGHTER, ...birch });
    table.attack('Ash', 'Bite', 'Birch');
    table.roll(15);
    table.roll(2);
    return table;
  }
  const SPIDER = {
    melee: 'bite +5 (1d6 plus poison)',
    abilities:
      'Poison: Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 2 consecutive saves',
  };

  test('a poison comes each round, until enough saves in a row cure it', () => {
    const table = bitten(SPIDER);
    expect(needed(table.asked)).toBe(14);
    table.roll(2);
    table.roll(2);
    table.next();
    table.roll(19);
    expect(table.chips('Birch')).toContain('2 Strength damage');
    expect(table.effects('Birch')).toEqual(['Poisoned']);
    table.next(2);
    table.roll(19);
    expect(table.effects('Birch')).toEqual([]);
  });

  test('a poison runs out after its rounds', () => {
    const table = bitten(SPIDER);
    for (let round = 0; round < 4; round += 1) {
      table.roll(2);
      table.roll(1);
      table.next(round === 0 ? 1 : 2);
    }
    expect([table.question, table.chips('Birch')]).toEqual([null, ['4 Strength damage']]);
  });

  test.each([{ body: 'undead' }, { defences: 'DR 5/-' }])('no poison gets into %o', (birch) => {
    expect(bitten(SPIDER, birch).question).toBeNull();
  });

  test('paralysis lasts the rounds that are rolled', () => {
    const table = bitten({
      melee: 'bite +5 (1d6 plus paralysis)',
      abilities: 'paralysis (1d4+1 rounds, DC 13)',
    });
    table.roll(2);
    table.roll(2);
    expect(table.chips('Birch')).toEqual(['Paralyzed · 3 rounds']);
  });

  test('energy drain costs 5 hit points a level, and feeds the drainer', () => {
    const table = bitten({
      melee: 'bite +5 (1d6 plus energy drain)',
      abilities: 'energy drain (2 levels, DC 22)',
    });
    expect([
      table.row('Birch').hp,
      table.figure('Birch', 'Will'),
      table.row('Ash').temporary,
    ]).toEqual([88, '+3', 10]);
  });

  test('a drain allows the save that its ability prints', () => {
    const table = bitten({
      melee: 'bite +5 (1d6 plus 1d6 Con drain)',
      abilities: 'Constitution drain (Fort DC 17)',
    });
    expect(needed(table.asked)).toBe(17);
  });

  test('bleeding goes on until magic heals it', () => {
    const table = bitten({ melee: 'bite +5 (1d6 plus bleed)', abilities: 'bleed (3)' });
    table.next(3);
    expect(table.lost('Birch')).toBe(8);
    table.harm('healing', 1, 'Birch');
    expect(table.effects('Birch')).toEqual([]);
  });

  test('what the app cannot apply is said at that moment', () => {
    expect(bitten({ melee: 'bite +5 (1d6 plus lycanthropy)' }).log.at(-1)).toBe(
      'Left to you: lycanthropy, on Birch.',
    );
  });
});

test('someone ethereal is shown as helped, and can try no manoeuvre', () => {
  const spells = [{ ...starterSpell('Ethereal jaunt'), class: 'innate' }];
  const table = arena({ ...FIGHTER, innateLevel: 13 }, {}, { spells });
  table.cast('Ash', 'Ethereal jaunt', []);
  table.next(2);
  expect(table.row('Ash').chips.map(({ tone }) => tone)).toEqual(['good']);
  expect(table.offer('Ash', 'Manoeuvre').blocked).toBe('Ethereal');
});
