import { describe, expect, test } from 'vitest';
import { arena } from '../../../support/combat';

/** Makes the attack, hits with it, and stops at its damage. */
function hit(table, label, values = {}) {
  table.attack('Ash', label, 'Birch', values);
  table.roll(15);
  return table;
}

function finish(table) {
  while (table.question) table.answer();
  return table.log.join('\n');
}

describe('a magic weapon', () => {
  test.each([
    ['+1 holy mace', '1d8+1', 'CE Medium humanoid', ['1d8+1', '2d6']],
    ['+1 holy mace', '1d8+1', 'N Medium humanoid', ['1d8+1']],
    ['+1 holy mace', '1d8+1 plus 2d6 vs. evil', 'CE Medium humanoid', ['1d8+1', '2d6']],
    ['+1 frost mace', '1d8+1', '', ['1d8+1', '1d6']],
    ['+1 frost mace', '1d8+1 plus 1d6', '', ['1d8+1', '1d6']],
    ['Shock', '2d8 electricity', '', ['2d8']],
    ['+1 evil outsider-bane mace', '1d8+1', 'CE Large outsider (evil)', ['1d8+3', '2d6']],
    ['+1 evil outsider-bane mace', '1d8+1', 'LG Large outsider (good)', ['1d8+1']],
  ])('%s (%s) on "%s" rolls %j', (name, damage, creatureType, amounts) => {
    const table = arena({ melee: `${name} +9 (${damage})` }, { creatureType });
    expect(hit(table, name).amounts).toEqual(amounts);
  });

  test('bane adds 2 to hit, and passes what a better weapon would', () => {
    const table = arena(
      { melee: '+1 fey-bane mace +9 (1d8+1)' },
      { creatureType: 'Small fey', defences: 'DR 10/cold iron' },
    );
    table.attack('Ash', '+1 fey-bane mace', 'Birch');
    expect(table.bonuses).toEqual([11]);
    table.roll(15);
    finish(table);
    expect(table.lost('Birch')).toBe(6);
  });

  test('a burst comes with a critical, and vorpal is left to the GM', () => {
    const name = '+1 vorpal flaming burst axe';
    const table = hit(arena({ melee: `${name} +9 (1d8+1/15-20/x3 plus 1d6 fire)` }), name);
    table.roll(15);
    expect(table.amounts).toEqual(['3d8+3', '1d6', '2d10']);
    expect(finish(table)).toContain('Left to you: a vorpal weapon');
  });
});

describe('an attack', () => {
  const RANGER = { melee: 'club +5 (1d6)', abilities: 'favored enemy (elves +4, humans +2)' };

  test('on a favored enemy adds the best bonus that applies', () => {
    const table = arena(RANGER, { creatureType: 'Medium humanoid (elf, human)' });
    table.attack('Ash', 'Club', 'Birch');
    expect(table.bonuses).toEqual([9]);
    table.roll(15);
    expect(table.amounts).toEqual(['1d6+4']);
  });

  test('says what it cannot take into account', () => {
    const table = arena(RANGER, { defences: 'hardness 5' });
    table.attack('Ash', 'Club', 'Birch');
    expect(table.asked.note).toMatch(/favored enemy, as Birch’s sheet has no type.*hardness 5/);
  });

  test.each([
    ['Ray', 'ray +5 touch (2d6+4)', 6],
    ['Musket', 'musket +5 touch (2d6+4)', 1],
  ])('%s against DR 5', (label, ranged, lost) => {
    const table = hit(arena({ ranged }, { defences: 'DR 5/-' }), label);
    finish(table);
    expect(table.lost('Birch')).toBe(lost);
  });

  test('that is an incorporeal touch passes DR too', () => {
    const ghost = { creatureType: 'Medium undead (incorporeal)', melee: 'touch +5 (7d6)' };
    const table = hit(arena(ghost, { defences: 'DR 5/-' }), 'Touch');
    finish(table);
    expect(table.lost('Birch')).toBe(7);
  });

  test('with both hands is barred in a grapple', () => {
    const table = arena({ melee: 'greatsword +5 (2d6) or dagger +5 (1d4)' });
    table.afflict('Ash', 'grappled');
    expect(table.offer('Ash', 'Greatsword').blocked).toMatch(/both hands/);
    expect(table.offer('Ash', 'Dagger').blocked).toBeNull();
  });

  test.each([
    ['gore, 4d6+12', 8, '4d6+12'],
    ['gore +13, 2d6+9', 13, '2d6+9'],
  ])('in a powerful charge (%s) has those numbers', (printed, bonus, amount) => {
    const table = arena({ melee: 'gore +6 (1d6+2)', abilities: `powerful charge (${printed})` });
    expect(table.offer('Ash', 'Gore').detail).toBe('+6 (1d6+2)');
    table.attack('Ash', 'Gore', 'Birch', { charge: true });
    expect(table.bonuses).toEqual([bonus]);
    table.roll(15);
    expect(table.amounts).toEqual([amount]);
  });

  test('a rake is rolled from its button, and in a pounce', () => {
    const table = arena({
      melee: '2 claws +5 (1d4)',
      abilities: 'pounce, rake (2 claws +7, 1d4+5)',
    });
    table.use('Ash', 'Rake', ['Birch']);
    expect(table.bonuses).toEqual([7, 7]);
    table.roll(15, 1);
    expect(table.amounts).toEqual(['1d4+5']);
    finish(table);
    table.attack('Ash', 'Full attack: 2 claws', 'Birch', { charge: true });
    expect(table.bonuses).toEqual([7, 7, 9, 9]);
  });
});

describe('what rides on a hit', () => {
  const COURSE = 'save Fort DC 15; frequency 1/round for 6 rounds; effect 1d2 Str; cure 1 save';

  test.each([
    ['poison', `Poison Use: injury; ${COURSE}`, 'Poisoned'],
    ['marsh venom', `Marsh venom: ${COURSE}`, 'Poisoned'],
    ['spores', `Spores: Disease-inhaled; ${COURSE}`, 'Diseased'],
    ['poison', `Poison: ${COURSE.replace('Str', 'Str and dazed for 2 rounds')}`, 'Dazed'],
    ['bleed 1d4', '', 'Bleed 1d4'],
  ])('plus %s, with "%s"', (extra, abilities, effect) => {
    const table = hit(arena({ melee: `bite +9 (1d6 plus ${extra})`, abilities }), 'Bite');
    finish(table);
    expect(table.effects('Birch')).toContain(effect);
  });

  test('a word that starts like an ability score is not one', () => {
    const table = hit(arena({ melee: 'tail +9 (1d6 plus 2d6 constrict)' }), 'Tail');
    expect(finish(table)).toContain('Left to you: 2d6 constrict');
  });

  test('ability damage allows the save that its passage gives', () => {
    const abilities = 'Threads: Make a DC 25 Fortitude save or take 1d6 points of Strength damage.';
    const table = hit(arena({ melee: 'thread +9 touch (1d6 Strength)', abilities }), 'Thread');
    expect(table.title).toMatch(/^Fortitude save/);
  });

  test('a paralysis that only its passage tells of', () => {
    const abilities =
      'paralysis: Anyone hit by its melee attack makes a DC 20 Fortitude save or is paralyzed for 3d6 rounds.';
    const table = hit(arena({ melee: 'slam +9 (1d6)', abilities }), 'Slam');
    expect(finish(table)).toContain('Paralyzed lasts 3 rounds');
  });

  test('a swarm distracts, whether its attack says so or not', () => {
    const table = arena({ melee: 'swarm (1d6)', abilities: 'distraction (DC 11)' });
    table.attack('Ash', 'Swarm', 'Birch');
    finish(table);
    expect(table.has('Birch', 'nauseated')).toBe(true);
  });
});

describe('an ability', () => {
  test('a stench sickens the living, and fear passes over the mindless', () => {
    const table = arena(
      { abilities: 'stench (DC 15, 10 rounds), fear aura (5 ft., DC 19)' },
      {},
      { more: { Cedar: { body: 'undead' } } },
    );
    table.use('Ash', 'Stench', ['Birch', 'Cedar']);
    finish(table);
    expect([table.effects('Birch'), table.effects('Cedar')]).toEqual([['Sickened'], []]);
    table.use('Ash', 'Fear aura', ['Birch', 'Cedar']);
    expect(table.title).toBe('Will save against Fear aura');
  });

  test('a trample meets damage reduction, and needs no recharge in a dragon', () => {
    const table = arena(
      { creatureType: 'Huge dragon', abilities: 'trample (2d6+10, DC 20)' },
      { defences: 'DR 5/-' },
    );
    table.use('Ash', 'Trample', ['Birch']);
    finish(table);
    expect([table.lost('Birch'), table.offer('Ash', 'Trample').blocked]).toEqual([7, null]);
  });

  test('channelling takes the DC that is printed for undead, and says whom it passes over', () => {
    const abilities = 'channel positive energy 6/day (DC 12 [DC 14 against undead], 2d6)';
    const table = arena({ abilities });
    expect(table.offer('Ash', 'Channel to harm the undead').detail).toContain('DC 14');
    table.use('Ash', 'Channel to harm the undead', ['Birch']);
    expect(finish(table)).toContain('It passes over all but the undead.');
  });

  test('one that would apply by itself is a button where it lacks its dice', () => {
    expect(arena({ abilities: 'rend' }).offer('Ash', 'Rend')).toBeDefined();
  });

  test('constriction says what follows its dice', () => {
    const table = arena({ cmb: '+30', abilities: 'constrict (tail, 2d6 plus crushing coils)' });
    table.act('Ash', 'Manoeuvre', { target: table.id('Birch') });
    table.roll(15);
    expect(finish(table)).toContain('Left to you: crushing coils, on Birch.');
  });
});
