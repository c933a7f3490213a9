import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena, Arena } from '../../../support/combat';
import { needed } from '../../../support/table';

const SWORD = { melee: 'longsword +10/+5 (1d8+4/19-20)', strength: 18, baseAttack: 8 };
const TROLL = { melee: 'bite +8 (1d8+5), 2 claws +8 (1d6+5)', abilities: 'rend (2 claws, 1d6+7)' };
const FULL = 'Full attack: bite and 2 claws';

describe('an attack', () => {
  test.each([
    [1, 5, 0],
    [7, 18, 0],
    [8, 18, 7],
  ])('with a %i against AC %i deals %i', (face, ac, damage) => {
    const table = arena(SWORD, { ac });
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(face);
    if (table.question) table.roll(3);
    expect(table.lost('Birch')).toBe(damage);
  });

  test('hits on a natural 20, and is no critical unless it is confirmed', () => {
    const table = arena(SWORD, { ac: 40 });
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(20);
    table.roll(19);
    expect(table.amounts).toEqual(['1d8+4']);
  });

  test('threatens only with a roll that hits', () => {
    const table = arena(SWORD, { ac: 30 });
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(19);
    expect([table.question, table.lost('Birch')]).toEqual([null, 0]);
  });

  test('! example: a critical multiplies the weapon and its bonus, and not the cold', () => {
    const table = arena(
      { melee: '+1 war pick +18 (1d8+10/x4 plus 1d6 cold)' },
      { ac: 20, defences: 'DR 5/-; resist cold 10' },
    );
    table.attack('Ash', '+1 war pick', 'Birch');
    table.roll(20);
    table.roll(10);
    expect(table.amounts).toEqual(['4d8+40', '1d6']);
    table.roll([3, 3, 3, 3], 4);
    expect(table.lost('Birch')).toBe(47);
  });

  test('! never multiplies a sneak attack', () => {
    const table = arena({ ...SWORD, abilities: 'sneak attack +3d6' });
    table.attack('Ash', 'Longsword', 'Birch', { flanking: true });
    table.roll(19);
    table.roll(19);
    expect(table.amounts).toEqual(['2d8+8', '3d6']);
  });

  test('is no sneak attack on someone who is on guard', () => {
    const table = arena({ ...SWORD, abilities: 'sneak attack +3d6' });
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(10);
    expect(table.amounts).toEqual(['1d8+4']);
  });

  test('! adds nothing to a printed bonus twice', () => {
    const table = arena({ melee: '+2 longsword +14 (1d8+6)', strength: 18, baseAttack: 8 });
    table.afflict('Ash', 'Magic weapon', {
      bonuses: ['attack', 'damage'].map((stat) => ({ stat, value: 1, type: 'enhancement' })),
    });
    expect(table.offer('Ash', '+2 longsword').detail).toBe('+14 (1d8+6)');
  });

  test('example: a bite under bull’s strength, bless and shaken', () => {
    const spells = ["Bull's strength", 'Bless'].map((name) => starterSpell(name, 'cleric'));
    const table = new Arena('edrilia');
    table.add('Ash', { melee: 'bite +9 (1d8+4), claw +9 (1d4+4)', strength: 18 }, spells);
    table.add('Birch');
    for (const { name } of spells) table.cast('Ash', name, ['Ash']);
    table.afflict('Ash', 'Shaken');
    expect(table.offer('Ash', 'Bite').detail).toBe('+10 (1d8+6)');
  });

  test.each([
    ['Longsword', { flanking: true }, 12, 18, '1d8+4'],
    ['Longsword', { charge: true }, 12, 18, '1d8+4'],
    ['Longsword', { cover: true }, 10, 22, '1d8+4'],
    ['Longsword', { defensively: true }, 6, 18, '1d8+4'],
    ['Longsword', { powerAttack: true }, 7, 18, '1d8+10'],
    ['Greatsword', { powerAttack: true }, 7, 18, '2d6+15'],
    ['Longbow', { deadlyAim: true }, 6, 18, '1d8+6'],
    ['Longbow', { intoMelee: true, increments: 3 }, 1, 18, '1d8'],
    ['Ray', {}, 9, 11, '1d6'],
  ])('with %s and %o is at %i against %i for %s', (label, told, bonus, ac, dice) => {
    const table = arena(
      {
        ...SWORD,
        melee: `${SWORD.melee} or greatsword +10 (2d6+6)`,
        ranged: 'longbow +9 (1d8/x3) or ray +9 touch (1d6 fire)',
      },
      { ac: 18, touchAc: 11 },
    );
    table.attack('Ash', label, 'Birch', told);
    expect([table.bonuses[0], table.neededToHit]).toEqual([bonus, ac]);
    table.roll(18);
    expect(table.amounts).toEqual([dice]);
  });

  test.each([
    ['charge', '16'],
    ['defensively', '20'],
  ])('with %s changes the attacker’s AC until their next turn', (key, ac) => {
    const table = arena({ ...SWORD, ac: 18 });
    table.attack('Ash', 'Longsword', 'Birch', { [key]: true });
    table.roll(1);
    table.next();
    expect(table.figure('Ash', 'AC')).toBe(ac);
    table.next();
    expect(table.figure('Ash', 'AC')).toBe('18');
  });

  test.each([
    [20, 0],
    [21, 5],
  ])('through concealment, on a d100 of %i, deals %i', (face, damage) => {
    const table = arena(SWORD);
    table.attack('Ash', 'Longsword', 'Birch', { concealment: '20' });
    table.roll(10);
    table.roll(face);
    if (table.question) table.roll(1);
    expect(table.lost('Birch')).toBe(damage);
  });

  test('can subdue', () => {
    const table = arena(SWORD);
    table.attack('Ash', 'Longsword', 'Birch', { nonlethal: true });
    expect(table.bonuses).toEqual([6]);
    table.roll(10);
    table.roll(2);
    expect(table.chips('Birch')).toEqual(['6 nonlethal']);
  });

  test('takes the totals that a player adds up', () => {
    const table = arena(SWORD, { ac: 18 });
    table.attack('Ash', 'Longsword', 'Birch');
    table.total(18);
    table.total(11);
    expect(table.lost('Birch')).toBe(11);
  });
});

describe('a routine', () => {
  test('is one question for the attack dice and one for the damage, and a rend follows two claws', () => {
    const table = arena(TROLL, { ac: 18 });
    table.attack('Ash', FULL, 'Birch');
    table.roll(2, 10, 11);
    expect(table.amounts).toEqual(['1d6+5', '1d6+5', '1d6+7']);
    table.roll(1, 2, 3);
    expect([table.question, table.lost('Birch')]).toEqual([null, 23]);
  });

  test('has no rend when its claws are split among targets', () => {
    const table = arena(TROLL, {}, { more: { Cedar: {} } });
    table.attack('Ash', FULL, 'Birch', { 'melee-0/2': table.id('Cedar') });
    table.roll(10, 10, 10);
    table.roll(1, 2, 3);
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([13, 8]);
  });

  test('turns on another when its target drops', () => {
    const table = arena(SWORD, { maxHp: 5 }, { more: { Cedar: { ac: 15 } } });
    table.attack('Ash', 'Full attack: longsword', 'Birch');
    expect(table.bonuses).toEqual([10, 5]);
    table.roll(10, 10);
    table.roll(4, 4);
    table.choose('Turn on another');
    expect([table.bonuses, table.neededToHit]).toEqual([[5], 15]);
    table.roll(10);
    table.roll(2);
    expect([table.hp('Birch'), table.lost('Cedar')]).toEqual([-3, 6]);
  });

  test('can be made by several at once', () => {
    const table = arena(SWORD, {}, { more: { Cedar: { side: 'foes', melee: 'club +3 (1d6)' } } });
    table.attack('Ash', 'Longsword', 'Birch', { joining: table.ids('Cedar') });
    expect(table.bonuses).toEqual([10, 3]);
  });

  test('shows each chance to hit, and to drop', () => {
    const table = arena({ melee: 'club +7 (1d6)' }, { ac: 18, maxHp: 4 });
    const { lines, forecasts } = table.preview('Ash', 'Club', {});
    expect(lines[1]).toBe('Club +7 against AC 18: 50% to hit, 3% critically');
    // A plain hit drops on 4 to 6, and a critical on 33 of the 36 pairs.
    expect(forecasts[0].odds[0].chance).toBeCloseTo(0.475 / 2 + (0.025 * 33) / 36, 10);
  });

  test('is barred to the staggered, and in a surprise round', () => {
    const table = new Arena('edrilia');
    table.add('Ash', TROLL);
    table.add('Birch', { side: 'party', ac: 18, flatFootedAc: 14 });
    for (const [name, initiative] of [
      ['Ash', 5],
      ['Birch', 20],
    ])
      table.run({ type: 'setInitiative', id: table.id(name), initiative });
    table.run({ type: 'startFight', surprisedIds: table.ids('Birch') });
    expect([table.active, table.row('Birch').defense]).toEqual(['Ash', 'AC 14 flat']);
    expect(table.offer('Ash', FULL).blocked).toBe('The surprise round allows one attack');
    table.next();
    expect([table.round, table.active, table.row('Birch').defense]).toEqual([2, 'Birch', 'AC 18']);
    expect(table.offer('Ash', FULL).blocked).toBeNull();
    table.afflict('Ash', 'Staggered');
    expect(table.offer('Ash', FULL).blocked).toContain('staggered');
  });
});

describe('a blow at a caster', () => {
  function casting(birch = {}) {
    const table = arena(SWORD, birch, {
      birchSpells: [{ name: 'Slow work', level: 3, time: 'rounds' }],
    });
    table.next();
    table.cast('Birch', 'Slow work');
    table.next();
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(10);
    table.roll(5);
    return table;
  }

  test('asks for concentration', () => {
    expect(needed(casting().asked)).toBe(10 + 9 + 3);
  });

  test('disrupts nothing if it is stopped wholly', () => {
    expect(casting({ defences: 'DR 10/magic' }).question).toBeNull();
  });

  test('lands before the spell if it was readied', () => {
    const table = arena(SWORD, {}, { birchSpells: [starterSpell('Magic missile')] });
    table.act('Ash', 'Ready an action');
    table.next();
    table.cast('Birch', 'Magic missile', ['Ash']);
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(10);
    table.roll(5);
    table.roll(1);
    expect([table.lost('Ash'), table.chips('Birch'), table.chips('Ash')]).toEqual([0, [], []]);
  });
});

describe('a manoeuvre', () => {
  const WRESTLER = {
    cmb: '+9 (+13 grapple)',
    cmd: '22',
    melee: 'bite +9 (1d6+4 plus grab)',
    abilities: 'constrict (1d4+4)',
  };
  const wrestling = (birch = {}) =>
    arena(WRESTLER, { cmb: '+5', cmd: '20 (24 vs. trip)', ...birch });

  test.each([
    ['trip', 9, 24, 'prone'],
    ['disarm', 9, 20, 'disarmed'],
    ['grapple', 13, 20, 'grappled'],
    ['overrun', 9, 20, 'prone'],
  ])('to %s is at +%i against %i, and leaves its target %s', (maneuver, bonus, cmd, condition) => {
    const table = wrestling();
    table.attack('Ash', 'Manoeuvre', 'Birch', { maneuver });
    expect([table.bonuses[0], needed(table.asked)]).toEqual([bonus, cmd]);
    table.roll(16);
    expect(table.has('Birch', condition)).toBe(true);
  });

  test('cannot trip what cannot be tripped', () => {
    const table = wrestling({ cmd: "20 (can't be tripped)" });
    table.attack('Ash', 'Manoeuvre', 'Birch', { maneuver: 'trip' });
    expect([table.question, table.log.at(-1)]).toEqual([null, 'No trip works on Birch.']);
  });

  test('pushes 5 ft, and 5 more for each 5 over the CMD', () => {
    const table = wrestling();
    table.attack('Ash', 'Manoeuvre', 'Birch', { maneuver: 'bull rush' });
    table.roll(16);
    expect(table.log.at(-1)).toBe('Ash pushes Birch back 10 ft.');
  });

  test('follows a grab, constricts, is kept up each round, and ends on both', () => {
    const table = wrestling();
    table.attack('Ash', 'Bite', 'Birch');
    for (const face of [10, 1, 10, 2]) table.roll(face);
    expect([
      table.lost('Birch'),
      table.has('Ash', 'grappled'),
      table.has('Birch', 'grappled'),
    ]).toEqual([11, true, true]);
    table.next(2);
    table.choose('Pin');
    // +5 for keeping hold, against a CMD that has lost 2 with its Dexterity.
    expect([table.bonuses[0], needed(table.asked)]).toEqual([18, 18]);
    table.roll(10);
    table.roll(1);
    expect([table.has('Birch', 'pinned'), table.has('Birch', 'grappled')]).toEqual([true, false]);
    table.next();
    table.act('Birch', 'Break free');
    table.roll(20);
    expect([table.effects('Ash'), table.effects('Birch')]).toEqual([[], []]);
  });
});
