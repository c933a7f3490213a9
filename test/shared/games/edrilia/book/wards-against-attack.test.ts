import { describe, expect, test } from 'vitest';
import { isCharges } from '../../../../../shared/features/abilities/uses';
import { isFlatFooted } from '../../../../../shared/games/edrilia/sheet/stance';
import { needed } from '../../../../support/table';
import { casters } from '../../../../support/two-casters';

const EVIL = { creatureType: 'NE Medium humanoid' };

describe('sanctuary', () => {
  function underSanctuary() {
    const birch = { melee: 'club +5/+0 (1d6)', cmb: '+5', will: 0 };
    const table = casters([5, 'Sanctuary'], [5, 'Magic missile', 'Fireball'], { Birch: birch });
    table.cast('Ash', 'Sanctuary', ['Ash']);
    table.next();
    return table;
  }

  test('one failed save loses that attack and every later one', () => {
    const table = underSanctuary();
    table.attack('Birch', 'Club', 'Ash');
    expect([table.title, needed(table.asked)]).toEqual(['Will save against Sanctuary', 11]);
    table.roll(10);
    expect(table.question).toBeNull();
    table.turnOf('Birch');
    table.cast('Birch', 'Magic missile', ['Ash']);
    expect([table.question, table.lost('Ash')]).toEqual([null, 0]);
    expect(table.log).toContain('Sanctuary keeps Birch from attacking Ash.');
  });

  test('who has tested it is forgotten when it ends', () => {
    const table = underSanctuary();
    const noted = () =>
      [...table.state.vitals.values()]
        .flatMap(({ counters }) => Object.keys(counters))
        .filter((counter) => counter.startsWith('pastWard/'));
    table.attack('Birch', 'Club', 'Ash');
    table.roll(10);
    expect(noted()).toHaveLength(1);
    table.next(10);
    expect([table.effects('Ash'), noted()]).toEqual([[], []]);
  });

  test.each(['roll', 'cancel'])('whoever gets past by a %s is not asked again', (way) => {
    const table = underSanctuary();
    table.attack('Birch', 'Club', 'Ash');
    if (way === 'roll') table.roll(11);
    else table.cancel();
    expect(table.bonuses).toEqual([5]);
    table.roll(1);
    table.turnOf('Birch');
    table.cast('Birch', 'Magic missile', ['Ash']);
    expect(table.amounts).toHaveLength(3);
  });

  test('it stops a manoeuvre, and not an area', () => {
    const table = underSanctuary();
    table.attack('Birch', 'Manoeuvre', 'Ash');
    table.roll(2);
    expect(table.question).toBeNull();
    table.turnOf('Birch');
    table.cast('Birch', 'Fireball', ['Ash']);
    expect(table.title).toBe('Reflex save against Fireball');
  });
});

describe('protection from evil, against control', () => {
  const facing = (birch) =>
    casters([5, 'Protection from evil'], [5, 'Charm person', 'Hold person'], { Birch: birch });

  test.each([
    ['Charm person', 'NE', true],
    ['Charm person', 'N', false],
    ['Hold person', 'NE', false],
  ])('%s from a %s caster: barred is %s', (spell, alignment, isBarred) => {
    const table = facing({ creatureType: `${alignment} Medium humanoid` });
    table.cast('Ash', 'Protection from evil', ['Ash']);
    table.next();
    table.cast('Birch', spell, ['Ash']);
    expect(table.question === null).toBe(isBarred);
  });

  test.each([
    [7, true],
    [6, false],
  ])('a new save of %i, at +2 morale and +2 resistance, against DC 11', (face, isFreed) => {
    const table = facing(EVIL);
    table.next();
    table.cast('Birch', 'Charm person', ['Ash']);
    table.roll(1);
    table.next();
    table.cast('Ash', 'Protection from evil', ['Ash']);
    expect([table.bonuses, needed(table.asked)]).toEqual([[4], 11]);
    table.roll(face);
    const [charm] = table.world.effectsOn(table.id('Ash'));
    expect(charm.says === 'suspended by Protection from evil').toBe(isFreed);
    expect(table.effects('Ash')).toHaveLength(2);
  });
});

describe('protection from evil, against the summoned', () => {
  function besetBy(creature, spell = 'Summon monster II') {
    const table = casters([9, 'Protection from evil'], [9, spell], {
      Ash: { melee: 'club +0 (1d6)' },
      Birch: EVIL,
    });
    table.cast('Ash', 'Protection from evil', ['Ash']);
    table.next();
    table.cast('Birch', spell);
    while (!table.question) table.next();
    table.choose(creature);
    table.next();
    return table;
  }

  test('its claws fail, until it is attacked', () => {
    const table = besetBy('Lemure');
    table.attack('Lemure', 'Claw', 'Ash');
    expect(table.question).toBeNull();
    table.turnOf('Ash');
    table.attack('Ash', 'Club', 'Lemure');
    table.roll(1);
    table.turnOf('Lemure');
    table.attack('Lemure', 'Claw', 'Ash');
    expect(table.question.rolls).toHaveLength(1);
  });

  test.each([
    [20, true],
    [1, false],
  ])('the ward’s caster rolls %i against its spell resistance', (face, isHeld) => {
    const table = besetBy('Babau', 'Summon monster V');
    table.attack('Babau', 'Bite', 'Ash');
    expect([table.bonuses, needed(table.asked)]).toEqual([[9], 17]);
    table.roll(face);
    expect(table.question === null).toBe(isHeld);
  });
});

test('shield other gives the caster half of what the bearer’s defences leave', () => {
  const table = casters([3, 'Shield other'], [1], {
    Ash: { defences: 'immune fire' },
    Birch: { defences: 'resist fire 5' },
  });
  table.cast('Ash', 'Shield other', ['Birch']);
  table.harm('damage', '16 fire', 'Birch');
  expect([table.lost('Birch'), table.lost('Ash')]).toEqual([5, 6]);
});

test('remove fear suspends the fear that is there, and no later one', () => {
  const table = casters([1, 'Remove fear'], [1]);
  table.afflict('Birch', 'Shaken');
  table.cast('Ash', 'Remove fear', ['Birch']);
  expect(table.has('Birch', 'shaken')).toBe(false);
  table.afflict('Birch', 'Frightened');
  expect(table.has('Birch', 'frightened')).toBe(true);
});

test('freedom of movement lets the held and the slowed act', () => {
  const table = casters([7, 'Freedom of movement', 'Slow'], [1]);
  table.afflict('Birch', 'Paralyzed');
  table.cast('Ash', 'Freedom of movement', ['Birch']);
  table.turnOf('Ash');
  table.cast('Ash', 'Slow', ['Birch']);
  table.roll(1);
  expect(table.world.conditionsOf(table.id('Birch'))).toEqual([]);
});

test('one attack ends hide from undead for all', () => {
  const table = casters([2, 'Hide from undead'], [1], { Ash: { melee: 'club +0 (1d6)' } });
  table.cast('Ash', 'Hide from undead', ['Ash', 'Birch']);
  table.turnOf('Ash');
  table.attack('Ash', 'Club', 'Birch');
  table.roll(1);
  expect([table.effects('Ash'), table.effects('Birch')]).toEqual([[], []]);
});

describe('foresight', () => {
  function forewarned() {
    const table = casters([17, 'Foresight'], [1], { Birch: { melee: 'club +0 (1d6)' } });
    table.cast('Ash', 'Foresight', ['Ash']);
    table.choose('On the caster');
    return table;
  }

  test('its caster is not flat-footed as a fight starts', () => {
    const table = forewarned();
    table.run({ type: 'endFight' });
    table.start({ Birch: 20, Ash: 1 });
    expect(isFlatFooted(table.world, table.id('Ash'))).toBe(false);
  });

  test('its bonus goes with Dexterity', () => {
    const table = forewarned();
    table.afflict('Ash', 'Stunned');
    table.next();
    table.attack('Birch', 'Club', 'Ash');
    expect(table.neededToHit).toBe(8);
  });
});

test('freedom of movement slips a grapple with no roll', () => {
  const table = casters([7, 'Freedom of movement'], [1], {
    Birch: { cmb: '+20' },
    Cedar: { cmb: '+0', cmd: '10' },
  });
  table.next();
  table.attack('Birch', 'Manoeuvre', 'Cedar');
  table.roll(15);
  table.turnOf('Ash');
  table.cast('Ash', 'Freedom of movement', ['Cedar']);
  table.act('Cedar', 'Break free', {}, true);
  expect([table.question, table.has('Cedar', 'grappled')]).toEqual([null, false]);
});

test.each([
  ['2d8', null],
  ['3d8', 'Will save against Repel vermin'],
])('repel vermin at level 9 meets a vermin of %s Hit Dice', (hitDice, title) => {
  const table = casters([9, 'Repel vermin'], [1], {
    Birch: { creatureType: 'N Medium vermin', hitDice },
  });
  table.cast('Ash', 'Repel vermin');
  table.act('Ash', 'Who is in Repel vermin', { targets: table.ids('Ash', 'Birch') });
  expect(table.title).toBe(title);
});

test('an intelligent undead saves against hide from undead', () => {
  const birch = { creatureType: 'CE Medium undead', intelligence: 13 };
  const table = casters([1, 'Hide from undead'], [1], { Birch: birch });
  table.cast('Ash', 'Hide from undead', ['Ash']);
  table.use('Ash', 'Hide from undead: An undead looks', ['Birch']);
  expect([table.title, needed(table.asked)]).toEqual(['Will save against Hide from undead', 11]);
});

test.each([
  ['N Medium animal', true],
  ['N Medium outsider', false],
])('an antilife shell keeps out a %s: %s', (creatureType, isKeptOut) => {
  const table = casters([11, 'Antilife shell'], [1], { Birch: { creatureType } });
  table.cast('Ash', 'Antilife shell');
  table.turnOf('Ash');
  table.act('Ash', 'Who is in Antilife shell', { targets: table.ids('Ash', 'Birch') });
  expect(table.lastLines.includes('it cannot come in')).toBe(isKeptOut);
});

test('the charges that a spell has used are forgotten when it ends', () => {
  const table = casters([5, 'Call lightning'], [5]);
  const charges = () => Object.keys(table.world.vitals(table.id('Ash')).counters).filter(isCharges);
  const settle = () => {
    while (table.open) table.answer();
  };
  table.cast('Ash', 'Call lightning', ['Birch']);
  table.next(2);
  settle();
  const { id: offerId } = table.details('Ash').offers.find(({ kind }) => kind === 'ability');
  table.run({
    type: 'act',
    id: table.id('Ash'),
    offerId,
    values: { targets: table.ids('Birch') },
    force: true,
  });
  settle();
  expect(charges()).toHaveLength(1);
  table.run({ type: 'endFight' });
  table.run({ type: 'passTime', length: 1, unit: 'hours' });
  expect(charges()).toEqual([]);
});
