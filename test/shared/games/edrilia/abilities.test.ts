import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena, Arena } from '../../../support/combat';
import { needed } from '../../../support/table';

describe('an ability', () => {
  test('whose words are too long for the log says that there are more', () => {
    const table = arena({ abilities: `Dirge (3/day): ${'It moans on. '.repeat(60)}` });
    table.use('Ash', 'Dirge', []);
    expect(table.log.at(-1)).toMatch(/^Left to you: Dirge: .*… The sheet has the rest\.$/);
  });

  test('a breath has its saves, rolls once, and recharges', () => {
    const table = arena(
      {
        abilities:
          'breath weapon (30-ft. cone, 8d6 cold damage, Reflex DC 20 for half, usable every 1d4 rounds)',
      },
      {},
      { more: { Cedar: { defences: 'resist cold 10' } } },
    );
    table.use('Ash', 'Breath weapon', ['Birch', 'Cedar'], { recharge: 2 });
    table.roll(20, 19);
    table.total(29);
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([14, 19]);
    table.next(3);
    expect(table.offer('Ash', 'Breath weapon').blocked).toBe('Recharging: 1 round');
    table.next(3);
    expect(table.offer('Ash', 'Breath weapon').blocked).toBeNull();
  });

  test('channelling heals the living or harms the undead, from one pool', () => {
    const table = arena(
      { abilities: 'channel positive energy 2/day (DC 14, 2d6)' },
      {},
      { more: { Cedar: { body: 'undead', defences: 'channel resistance +2' } } },
    );
    table.hurt(20, 'Birch', 'Cedar');
    table.use('Ash', 'Channel to heal the living', ['Birch', 'Cedar']);
    table.total(7);
    table.use('Ash', 'Channel to harm the undead', ['Birch', 'Cedar']);
    table.roll(12);
    table.total(9);
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([13, 24]);
    expect(table.offer('Ash', 'Channel to heal the living').blocked).toBe('None left');
  });

  test('a frightful presence panics the weak, and shakes the rest', () => {
    const table = arena(
      { hitDice: '12d12', abilities: 'frightful presence (120 ft., DC 18)' },
      { characterLevel: 7 },
      { more: { Cedar: { characterLevel: 4 }, Dell: { characterLevel: 12 } } },
    );
    table.use('Ash', 'Frightful presence', ['Birch', 'Cedar', 'Dell']);
    table.roll(2, 2);
    while (table.question) table.answer();
    expect([
      table.has('Birch', 'shaken'),
      table.has('Cedar', 'panicked'),
      table.effects('Dell'),
    ]).toEqual([true, true, []]);
  });

  test('a rage spends a round each turn, and leaves fatigue', () => {
    const table = arena({
      abilities: 'rage (2 rounds/day)',
      melee: 'greataxe +9 (1d12+4)',
      strength: 16,
      characterLevel: 5,
      ac: 16,
    });
    table.use('Ash', 'Rage');
    expect([
      table.offer('Ash', 'Greataxe').detail,
      table.figure('Ash', 'AC'),
      table.row('Ash').hp,
    ]).toEqual(['+11 (1d12+7)', '14', 110]);
    table.next(4);
    expect([table.chips('Ash'), table.row('Ash').hp]).toEqual([['Fatigued · 4 rounds'], 100]);
  });

  test('courage ends on everyone when the bard stops', () => {
    const table = arena(
      { melee: 'club +2 (1d6)' },
      { abilities: 'bardic performance 9 rounds/day (inspire courage +2)' },
    );
    table.use('Birch', 'Inspire courage', ['Ash']);
    expect(table.offer('Ash', 'Club').detail).toBe('+4 (1d6+2)');
    table.act('Birch', 'End Inspire courage');
    expect(table.offer('Ash', 'Club').detail).toBe('+2 (1d6)');
  });

  test('a smite adds to the attack and the damage, and passes any reduction', () => {
    const table = arena(
      {
        melee: 'longsword +9 (1d8+3)',
        abilities: 'smite evil 2/day (+3 attack and AC, +7 damage)',
      },
      { creatureType: 'CE Medium humanoid', defences: 'DR 10/-' },
    );
    table.use('Ash', 'Smite evil', ['Birch']);
    table.attack('Ash', 'Longsword', 'Birch');
    expect(table.bonuses).toEqual([12]);
    table.roll(10);
    table.roll(1);
    expect(table.lost('Birch')).toBe(11);
  });

  test('any other is a button with its text, its uses and its save', () => {
    const table = arena({
      abilities: 'Howl (1/fight): Those who hear it must pass a DC 15 Will save or run',
    });
    table.use('Ash', 'Howl', ['Birch']);
    expect([table.title, needed(table.asked)]).toEqual(['Will save against Howl', 15]);
    table.roll(2);
    expect(table.log.at(-1)).toContain('must pass a DC 15 Will save or run');
    expect(table.offer('Ash', 'Howl').blocked).toBe('None left');
    table.run({ type: 'endFight' });
    expect(table.offer('Ash', 'Howl').blocked).toBeNull();
  });

  test('a wand casts at its own caster level, and no rest refills it', () => {
    const table = arena({}, { gear: 'wand of fireball (CL 6th, 2 charges)' });
    table.use('Birch', 'Wand of fireball', ['Ash']);
    expect(needed(table.asked)).toBe(14);
    table.roll(2);
    expect(table.amounts).toEqual(['6d6']);
    table.cancel();
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    expect(table.offer('Birch', 'Wand of fireball').detail).toContain('1 of 2 left');
  });

  test('a cleric turns a prepared spell into a cure', () => {
    const table = new Arena('edrilia');
    table.add('Ash', { maxHp: 30, classes: [{ class: 'cleric', level: 3 }] }, [
      starterSpell('Bless', 'cleric'),
    ]);
    table.act('Ash', 'Prepare spells', { [table.spellId('Ash', 'Bless')]: 1 });
    table.hurt(20, 'Ash');
    table.cast('Ash', 'Cure light wounds, converted', ['Ash']);
    table.roll(4);
    expect([table.lost('Ash'), table.offer('Ash', 'Bless').blocked]).toEqual([
      13,
      'Not prepared: use Prepare spells',
    ]);
  });
});

describe('the aftermath', () => {
  function won(birch = {}) {
    const table = arena(
      { cr: '5', maxHp: 5, gear: 'greatclub' },
      { characterLevel: 2, xp: 4500, ...birch },
      { more: { Cedar: { characterLevel: 2 }, Dell: { side: 'foes', cr: '1', maxHp: 5 } } },
    );
    table.hurt(30, 'Ash', 'Dell');
    table.remove('Dell');
    return table;
  }

  test('shares the XP of the fallen, also of those cleared away, and lists their gear', () => {
    const table = won();
    table.run({ type: 'endFight' });
    expect(table.view.encounter.aftermath).toEqual([
      '2,000 XP for Dell and Ash: 1,000 XP each for Birch and Cedar.',
      'Birch has earned level 3.',
      'Carried by Ash: greatclub',
    ]);
    expect([table.figure('Birch', 'XP'), table.chips('Birch')]).toEqual([
      '5,500',
      ['Level 3 is due'],
    ]);
  });

  test('counts those who carried the same, and says which one is dying', () => {
    const orc = { side: 'foes', cr: '1/3', maxHp: 5, gear: 'falchion' };
    const table = arena({ cr: '1', maxHp: 5 }, {}, { more: { 'Orc 1': orc, 'Orc 2': orc } });
    table.hurt(30, 'Ash', 'Orc 1');
    table.hurt(6, 'Orc 2');
    table.run({ type: 'endFight' });
    expect(table.view.encounter.aftermath.slice(-2)).toEqual([
      'Carried by 2 × Orc: falchion',
      'Dying: Orc 2.',
    ]);
  });

  test('goes by the pace of advancement', () => {
    const table = won();
    table.houseRules({ xpTrack: 'slow' });
    table.run({ type: 'endFight' });
    expect(table.chips('Birch')).toEqual([]);
  });

  test('settles who is dying', () => {
    const table = won({ maxHp: 5 });
    table.hurt(8, 'Birch');
    table.run({ type: 'endFight' });
    table.choose('Someone gives first aid');
    expect(table.chips('Birch')).toContain('Stable');
  });

  test('a night heals 1 a level and 1 of each score, and an hour 1 nonlethal a level', () => {
    const table = arena({}, { characterLevel: 7, strength: 14 });
    table.run({ type: 'endFight' });
    table.hurt(20, 'Birch');
    table.harm('nonlethal', 20, 'Birch');
    table.act('Birch', 'Ability damage', { 'damaged/strength': 3 });
    table.run({ type: 'passTime', length: 2, unit: 'hours' });
    expect(table.chips('Birch')).toEqual(['3 Strength damage', '6 nonlethal']);
    table.run({ type: 'rest' });
    expect([table.lost('Birch'), table.chips('Birch')]).toEqual([13, ['2 Strength damage']]);
  });
});

test.each([
  [7, 0],
  [8, 5],
])('dice that come by a touch attack wait for it: a %i deals %i', (face, lost) => {
  const abilities = 'Hail dart (1d6+2 cold, 5/day): A ranged touch attack within 30 feet.';
  const table = arena({ abilities, touchAttack: 4 }, { ac: 20, touchAc: 12 });
  table.use('Ash', 'Hail dart', ['Birch']);
  table.roll(face);
  if (lost > 0) table.roll(3);
  expect([table.question, table.lost('Birch')]).toEqual([null, lost]);
});
