import { describe, expect, test } from 'vitest';
import { cmbOf } from '../../../../../shared/games/edrilia/sheet/maneuver-numbers';
import { negativeLevels } from '../../../../../shared/games/edrilia/sheet/scores';
import { concealmentOf } from '../../../../../shared/games/edrilia/sheet/sight';
import { paceOf, speedOf } from '../../../../../shared/games/edrilia/sheet/speed';
import {
  acOf,
  attackLine,
  knowing,
  ofAsh,
  speedNow,
  takes,
  under,
} from '../../../../support/self-caster';

const ARMORED = {
  ac: 20,
  touchAc: 12,
  armor: 6,
  shield: 2,
  melee: 'mace +5 (1d8)',
  speed: '30 ft.',
};
const birchsSpeed = (table) => speedOf(table.world, table.id('Birch')).total;

/** What Ash loses to a spell of Ash's own that deals so much. */
function lostTo(table, spell, amount = 20) {
  table.cast('Ash', spell, ['Ash']);
  while (table.question) {
    if (table.amounts[0].includes('d20') || table.amounts[0].includes('d100'))
      table.roll(table.amounts[0].includes('d100') ? 100 : 1);
    else table.total(amount);
  }
  return table.lost('Ash');
}

describe('magic vestment', () => {
  test('adds to barkskin and to itself on a shield, and not to touch AC', () => {
    const table = takes(knowing(['Barkskin', 'Magic vestment'], ARMORED), 'Barkskin');
    takes(takes(table, 'Magic vestment', 'Armor or clothes'), 'Magic vestment', 'A shield');
    expect([acOf(table), acOf(table, true)]).toEqual([20 + 5 + 3 + 3, 12]);
  });

  test('counts in place of the armor’s own enhancement', () => {
    const wearer = { ...ARMORED, gear: '+2 chain shirt, +1 heavy steel shield' };
    expect(acOf(under('Magic vestment', wearer, 'Armor or clothes'))).toBe(21);
  });

  test('on clothes is outdone by mage armor', () => {
    const table = takes(knowing(['Mage armor', 'Magic vestment']), 'Mage armor');
    expect(acOf(takes(table, 'Magic vestment', 'Armor or clothes'))).toBe(14);
  });
});

describe('gaseous form', () => {
  test('keeps only armor of force, drifts, and neither attacks nor casts', () => {
    const table = knowing(['Barkskin', 'Shield', 'Gaseous form'], { ...ARMORED, ac: 23 });
    takes(takes(takes(table, 'Barkskin'), 'Shield'), 'Gaseous form');
    expect([acOf(table), speedNow(table), attackLine(table)]).toEqual([16, 10, null]);
    expect(ofAsh(table, paceOf).gaits.map(({ name }) => name)).toEqual(['a double move']);
  });

  test('is proof against baleful polymorph', () => {
    const table = takes(knowing(['Gaseous form', 'Baleful polymorph']), 'Gaseous form');
    table.cast('Ash', 'Baleful polymorph', ['Ash']);
    expect([table.question, table.effects('Ash')]).toEqual([null, ['Gaseous form']]);
  });

  test('a wind walker turns solid, and back', () => {
    const table = under('Wind walk', ARMORED);
    table.use('Ash', 'Cloud form');
    expect([acOf(table), speedNow(table)]).toEqual([20, 30]);
    table.next(2);
    table.use('Ash', 'Solid again');
    expect([acOf(table), speedNow(table)]).toEqual([12, 10]);
  });
});

test('transformation gives a base attack of the level, with its further blows', () => {
  const wizard = { characterLevel: 12, baseAttack: 6, melee: 'dagger +6/+1 (1d4)' };
  const table = under('Transformation', wizard);
  expect([attackLine(table), ofAsh(table, cmbOf, null).total]).toEqual(['+14/+9/+4 (1d4+2)', 14]);
});

test('iron body has fists like clubs, and half its speed', () => {
  const table = under('Iron body', { baseAttack: 7, speed: '30 ft.' });
  expect([attackLine(table), speedNow(table)]).toEqual(['+10/+5 (1d6+3)', 15]);
});

test.each([
  ['Fly', {}, 60],
  ['Fly', { gear: 'full plate' }, 40],
  ['Fly', { speed: '30 ft. (20 ft. in armor)' }, 40],
  ['Fly', { speed: 'fly 100 ft.' }, 100],
  ['Overland flight', { speed: '30 ft.' }, 40],
])('%s on %j flies %i ft', (spell, sheet, feet) => {
  expect(ofAsh(under(spell, sheet), paceOf)).toMatchObject({ speed: feet, mode: 'flying' });
});

describe('blink', () => {
  const missChance = (table) =>
    concealmentOf(table.world, table.id('Birch'), table.id('Ash'), 'melee');

  test('is missed half the time, and less by one who sees the invisible', () => {
    const table = knowing(['True seeing', 'Blink'], { melee: 'mace +5 (1d8)' });
    table.cast('Ash', 'True seeing', ['Birch']);
    table.next(2);
    takes(table, 'Blink');
    table.attack('Ash', 'Mace', 'Birch');
    expect([missChance(table), missChance(under('Blink')), table.bonuses[0]]).toEqual([20, 50, 5]);
  });

  test('misses with one of its own blows in five', () => {
    const table = under('Blink', { melee: 'mace +5 (1d8)' });
    table.attack('Ash', 'Mace', 'Birch');
    expect(table.bonuses).toEqual([7]);
    table.roll(15);
    table.roll(20);
    expect([table.question, table.lost('Birch')]).toEqual([null, 0]);
  });

  test('takes half from an area', () => {
    expect(lostTo(takes(knowing(['Blink', 'Fireball']), 'Blink'), 'Fireball')).toBe(10);
  });
});

test.each([
  ['Ethereal jaunt', 'Fireball', 0],
  ['Statue', 'Fireball', 12],
  ['Meld into stone', 'Fireball', 0],
])('under %s, a %s of 20 deals %i', (guard, spell, lost) => {
  expect(lostTo(takes(knowing([guard, spell], { innateLevel: 7 }), guard), spell)).toBe(lost);
});

test('force reaches the ethereal', () => {
  const table = knowing(['Ethereal jaunt', 'Magic missile'], { innateLevel: 2 });
  expect(lostTo(takes(table, 'Ethereal jaunt'), 'Magic missile', 4)).toBe(4);
});

test('whoever is forced out of a stone takes 5d6', () => {
  const table = under('Meld into stone');
  table.use('Ash', 'In the stone');
  table.choose('Forced out');
  expect(table.amounts).toEqual(['5d6']);
  table.total(17);
  expect([table.lost('Ash'), table.effects('Ash')]).toEqual([17, []]);
});

describe('heat metal', () => {
  function heated(answer) {
    const table = knowing(['Heat metal', 'Chill metal']);
    table.cast('Ash', 'Heat metal', ['Birch']);
    table.roll(1);
    table.choose(answer);
    return table;
  }

  test('deals a point for each die without armor, shield or weapon', () => {
    const table = heated('Only other gear');
    table.next(16);
    expect(table.lost('Birch')).toBe(1 + 2 + 2 + 2 + 1);
  });

  test('is ended by chill metal', () => {
    const table = heated('Only other gear');
    table.next(4);
    table.cast('Ash', 'Chill metal', ['Birch']);
    expect([table.question, table.effects('Birch')]).toEqual([null, []]);
  });
});

test.each([
  ['CE Medium humanoid', 8],
  ['N Medium humanoid', 3],
])('a blessed weapon deals a %s with DR 5/magic %i of 8', (creatureType, lost) => {
  const table = knowing(
    ['Bless weapon'],
    { melee: 'mace +5 (1d8)' },
    { creatureType, defences: 'DR 5/magic' },
  );
  takes(table, 'Bless weapon').attack('Ash', 'Mace', 'Birch');
  table.roll(15);
  table.total(8);
  expect(table.lost('Birch')).toBe(lost);
});

test('flesh to stone passes over what is not flesh', () => {
  const table = knowing(
    ['Flesh to stone'],
    {},
    { creatureType: 'N Large outsider (elemental, fire)' },
  );
  table.cast('Ash', 'Flesh to stone', ['Birch']);
  expect([table.question, table.effects('Birch')]).toEqual([null, []]);
});

test('reincarnate brings back the dead, with two negative levels', () => {
  const table = knowing(['Reincarnate'], {}, { hitDice: '6d8' });
  table.harm('damage', 200, 'Birch');
  table.run({ type: 'endFight' });
  table.cast('Ash', 'Reincarnate', ['Birch']);
  const id = table.id('Birch');
  expect([table.world.health(id).state, negativeLevels(table.world, id)]).toEqual(['up', 2]);
});

test('limited wish can put a save at −7', () => {
  const table = knowing(['Limited wish', 'Slow']);
  table.cast('Ash', 'Limited wish', ['Birch']);
  table.choose('A worse save');
  table.next(2);
  table.cast('Ash', 'Slow', ['Birch']);
  expect(table.bonuses).toEqual([-7]);
});

describe('the ground', () => {
  const WALKER = { speed: '30 ft.', strength: 14 };

  test('entangle is broken by Strength at its DC', () => {
    const table = knowing(['Entangle'], {}, WALKER);
    table.cast('Ash', 'Entangle', ['Birch']);
    table.roll(1);
    table.next();
    table.act('Birch', 'Break free of Entangle', { by: 'strength' });
    table.roll(9);
    expect(table.has('Birch', 'entangled')).toBe(false);
  });

  test('mud leaves a speed of 5 ft', () => {
    const table = knowing(['Transmute rock to mud'], {}, WALKER);
    table.cast('Ash', 'Transmute rock to mud', ['Birch']);
    table.choose('The ground');
    expect(birchsSpeed(table)).toBe(5);
  });

  test('a thicket leaves a Large creature 10 ft', () => {
    const table = knowing(['Plant growth'], {}, { ...WALKER, creatureType: 'N Large animal' });
    table.cast('Ash', 'Plant growth', ['Birch']);
    table.choose('Overgrowth');
    expect(birchsSpeed(table)).toBe(10);
  });

  test('a cure ends the limp from spikes', () => {
    const table = knowing(['Spike growth'], {}, WALKER);
    table.cast('Ash', 'Spike growth');
    table.act('Ash', 'Who is in Spike growth', { targets: table.ids('Birch') });
    table.total(3);
    table.roll(1);
    expect(birchsSpeed(table)).toBe(15);
    table.harm('healing', 3, 'Birch');
    table.choose('Yes');
    expect(birchsSpeed(table)).toBe(30);
  });

  test('the smoke of pyrotechnics weakens for a while after leaving it', () => {
    const table = knowing(['Pyrotechnics'], {}, WALKER);
    table.cast('Ash', 'Pyrotechnics', ['Birch']);
    table.choose('Smoke cloud');
    table.roll(1);
    table.total(2);
    table.act('Ash', 'Who is in Pyrotechnics', { targets: [] });
    expect(table.effects('Birch')).toHaveLength(1);
    table.next(6);
    expect(table.effects('Birch')).toEqual([]);
  });
});
