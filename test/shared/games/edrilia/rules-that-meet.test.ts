import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { Arena, arena } from '../../../support/combat';

const stateOf = (table, name) => table.world.health(table.id(name)).state;

describe('whoever falls as an effect ends', () => {
  // Five Hit Dice, so +4 Constitution is 10 hit points.
  const BARBARIAN = { hitDice: '5d12', abilities: 'rage (10 rounds/day)', cmb: '+30' };
  const BEAR = [{ stat: 'constitution', value: 4, type: 'enhancement' }];

  test('dies of the end of the rage that dropped them', () => {
    const table = arena(BARBARIAN);
    table.use('Ash', 'Rage');
    table.hurt(112, 'Ash');
    expect(table.log.filter((line) => /^Ash is/.test(line))).toEqual([
      'Ash is dying.',
      'Ash is dead.',
    ]);
  });

  test('lets go of whom they hold, when a timer has run out', () => {
    const table = arena(BARBARIAN);
    table.act('Ash', 'Manoeuvre', { target: table.id('Birch') });
    table.roll(15);
    table.afflict('Ash', 'Bear', { length: 1, anchor: table.id('Birch'), bonuses: BEAR });
    table.hurt(105, 'Ash');
    expect(table.has('Birch', 'grappled')).toBe(true);
    table.next();
    expect([stateOf(table, 'Ash'), table.has('Birch', 'grappled')]).toEqual(['down', false]);
    expect(table.log.filter((line) => line === 'Ash is dying.')).toHaveLength(1);
  });

  test('loses the spell that they were casting, when the GM ends it', () => {
    const spells = [{ ...starterSpell('Sleep'), class: 'innate' }];
    const table = arena(BARBARIAN, {}, { spells });
    table.afflict('Ash', 'Bear', { bonuses: BEAR });
    table.hurt(105, 'Ash');
    table.cast('Ash', 'Sleep', ['Birch']);
    expect(table.ruleset.pendingSpell(table.world, table.id('Ash'))).not.toBeNull();
    table.run({ type: 'endEffect', effectId: table.world.effects[0].id });
    expect(table.ruleset.pendingSpell(table.world, table.id('Ash'))).toBeNull();
  });
});

describe('a draining touch', () => {
  const SHADOW = {
    melee: 'incorporeal touch +4 (1d6 Strength damage)',
    abilities: 'Strength damage: the touch is negative energy, and its victim dies at Strength 0',
  };
  const WIGHT = {
    melee: 'slam +4 (1 plus energy drain)',
    abilities: 'energy drain (1 level, DC 14)',
  };

  test.each([
    [SHADOW, 3, 'up'],
    [SHADOW, 4, 'dead'],
    [{ melee: SHADOW.melee }, 4, 'down'],
  ])('%o, for %i of 4 Strength, leaves its victim %s', (ash, face, state) => {
    const table = arena(ash, { strength: 4 });
    table.attack('Ash', 'Incorporeal touch', 'Birch');
    table.roll(15);
    table.roll(face);
    expect(stateOf(table, 'Birch')).toBe(state);
  });

  test('of negative energy is stopped by what stops that', () => {
    const table = arena(SHADOW, { strength: 4, defences: 'immune negative energy' });
    table.attack('Ash', 'Incorporeal touch', 'Birch');
    table.roll(15);
    expect([table.question, table.log.at(-1)]).toEqual([
      null,
      'Birch is immune to negative energy.',
    ]);
  });

  test('leaves a level that a failed save makes permanent', () => {
    const table = arena(WIGHT, { characterLevel: 5 });
    table.attack('Ash', 'Slam', 'Birch');
    table.roll(15);
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    table.roll(13);
    table.run({ type: 'rest' });
    expect([table.question, table.chips('Birch')]).toEqual([null, ['Permanent negative level']]);
  });

  test('does not cost its drainer the temporary hit points of a critical hit', () => {
    const table = arena(WIGHT, { characterLevel: 9 });
    table.attack('Ash', 'Slam', 'Birch');
    table.roll(20);
    table.roll(15);
    table.attack('Ash', 'Slam', 'Birch');
    table.roll(15);
    expect(table.world.vitals(table.id('Ash')).temporary).toBe(10);
  });
});

test('a hold deals the damage of the attack that made it, also after a pin', () => {
  const table = arena({ melee: 'claw +9 (1d8 plus grab), bite +9 (2d6 plus grab)', cmb: '+20' });
  table.attack('Ash', 'Bite', 'Birch');
  table.roll(15);
  table.roll([1, 1]);
  table.roll(15);
  table.next(2);
  table.choose('Pin');
  table.roll(15);
  table.next(2);
  table.choose('Damage');
  table.roll(15);
  expect(table.amounts).toEqual(['2d6']);
  expect(table.asked.label).not.toMatch(/weapon|melee/i);
});

test('fighting defensively costs 4, once, on every attack until the next turn', () => {
  const table = arena({ melee: 'sword +9 (1d8)' });
  const bonusWith = (values) => {
    table.attack('Ash', 'Sword', 'Birch', values);
    const [bonus] = table.bonuses;
    table.roll(1);
    table.next();
    return bonus;
  };
  expect([bonusWith({ defensively: true }), bonusWith({}), bonusWith({})]).toEqual([5, 5, 9]);
});

test('a ray at the unready names the sneak attack that it does not roll', () => {
  const spells = [{ ...starterSpell('Acid splash'), class: 'innate' }];
  const table = arena({ abilities: 'sneak attack +3d6' }, {}, { spells });
  table.afflict('Birch', 'flat-footed');
  table.cast('Ash', 'Acid splash', ['Birch']);
  expect(table.asked.note).toBe('Left to you: sneak attack, if the spell deals damage');
});

test('a wound does not wake someone ferocious who is knocked out', () => {
  const table = arena({ maxHp: 6, defences: 'ferocity' });
  table.harm('nonlethal', 6, 'Ash');
  table.hurt(8, 'Ash');
  expect(stateOf(table, 'Ash')).toBe('down');
});

test.each([
  ['Manoeuvre', (table) => ({ target: table.id('Birch'), maneuver: 'trip' })],
  ['Channel to harm the living', (table) => ({ targets: table.ids('Birch') })],
])('%s costs the disabled a hit point', (label, values) => {
  const table = arena({ cmb: '+20', abilities: 'channel negative energy 3/day (DC 12, 1d6)' });
  table.hurt(100, 'Ash');
  table.act('Ash', label, values(table));
  while (table.question) table.answer();
  expect(table.hp('Ash')).toBe(-1);
});

test('a second fear says what it adds up to', () => {
  const table = arena();
  table.afflict('Birch', 'shaken');
  table.afflict('Birch', 'shaken');
  expect(table.log.filter((line) => /is now/.test(line))).toEqual(['Birch is now frightened.']);
});

test('the fatigued cannot rage', () => {
  const table = arena({ abilities: 'rage (10 rounds/day)' });
  table.afflict('Ash', 'fatigued');
  expect(table.offer('Ash', 'Rage').blocked).toBe('Not while fatigued');
});

test('being stunned ends a performance, and not a rage', () => {
  const table = arena({
    abilities: 'rage (10 rounds/day)\nbardic performance 10 rounds/day (inspire courage +1)',
  });
  table.use('Ash', 'Rage');
  table.use('Ash', 'Inspire courage');
  table.afflict('Ash', 'stunned');
  expect(table.world.effects.map(({ name }) => name)).toEqual(['Rage', 'Stunned']);
});

test('a gaze does not turn the undead to stone', () => {
  const table = arena(
    { abilities: 'Gaze (30 ft., petrified, Fort DC 15 negates)' },
    { body: 'undead' },
  );
  table.use('Ash', 'Gaze', ['Birch']);
  table.roll(1);
  expect(table.log.at(-1)).toBe('Birch is immune to petrification.');
});

test('a grab of any size takes someone larger', () => {
  const table = arena({
    creatureType: 'N Small magical beast',
    melee: 'slam +3 (1 plus grab)',
    abilities: 'grab (any size)',
    cmb: '+5',
  });
  table.attack('Ash', 'Slam', 'Birch');
  table.roll(15);
  expect(table.title).toBe('Grab: Ash on Birch');
});

test('natural cunning is never caught flat-footed', () => {
  const table = new Arena('edrilia');
  table.add('Ash', { side: 'party', melee: 'sword +5 (1d8)' });
  table.add('Bull', { ac: 14, flatFootedAc: 11, defences: 'natural cunning' });
  table.start({ Ash: 20, Bull: 1 });
  table.attack('Ash', 'Sword', 'Bull');
  expect(table.neededToHit).toBe(14);
});

test('Power Attack gives a dragon’s tail half, although it has half as much Strength again', () => {
  const table = arena({
    melee: 'bite +25 (2d8+15), tail slap +23 (2d6+15)',
    strength: 31,
    baseAttack: 17,
  });
  table.attack('Ash', 'Tail slap', 'Birch', { powerAttack: true });
  table.roll(15);
  expect(table.amounts).toEqual(['2d6+20']);
});

test('a readied action is one attack', () => {
  const table = arena({ melee: 'sword +9/+4 (1d8)' });
  table.act('Ash', 'Ready an action');
  table.next();
  expect(table.offer('Ash', 'Full attack: sword').blocked).toBe(
    'A readied action allows one attack',
  );
  expect(table.offer('Ash', 'Sword').blocked).toBeNull();
});
