import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../../../support/book';
import { arena } from '../../../../support/combat';
import { field } from '../../../../support/field';
import { needed } from '../../../../support/table';

const atWill = (...names) => names.map((name) => ({ ...starterSpell(name), class: 'innate' }));

function cast(name, level, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

const ZOMBIE = { creatureType: 'NE Medium undead', hitDice: '2d8', wisdom: 10 };

const lossOf = (table, counter) => table.world.counter(table.id('Birch'), counter);
const theDead = (table) =>
  table.order.filter((name) => table.world.health(table.id(name)).state === 'dead');

function rollAll(table, ...faces) {
  for (const face of faces) table.roll(face);
}

function outOfTheFight(name, level, targets, birch = {}, more = {}) {
  const table = holding(name, level, birch, more);
  table.run({ type: 'endFight' });
  table.cast('Ash', name, targets);
  return table;
}

test.each([
  ['stable', 1, -4],
  ['dying', 0, -6],
])('bleed leaves the %s dying, at a cost to the dying alone', (_, healing, hp) => {
  const table = holding('Bleed', 1, { constitution: 14 });
  table.hurt(105, 'Birch');
  if (healing) table.harm('healing', healing, 'Birch');
  table.cast('Ash', 'Bleed', ['Birch']);
  table.roll(1);
  expect([table.world.health(table.id('Birch')).label, table.hp('Birch')]).toEqual(['Dying', hp]);
});

test('cause fear ends remove fear', () => {
  const table = arena({}, { hitDice: '1d8' }, { spells: atWill('Remove fear', 'Cause fear') });
  table.cast('Ash', 'Remove fear', ['Birch']);
  table.next(2);
  table.cast('Ash', 'Cause fear', ['Birch']);
  expect([table.open, table.effects('Birch')]).toEqual([null, []]);
});

describe('chill touch', () => {
  test('panics undead for 1d4 rounds and one a level', () => {
    const table = cast('Chill touch', 3, ZOMBIE);
    rollAll(table, 15, 1, 2);
    expect([table.has('Birch', 'panicked'), table.lost('Birch')]).toEqual([true, 0]);
    expect(table.log).toContain('Birch: Fleeing, 5 rounds.');
  });

  test('is lost with the next spell', () => {
    const spells = ['Chill touch', 'Light'].map((name) => starterSpell(name));
    const table = arena({ classes: [{ class: 'sorcerer', level: 3 }] }, {}, { spells });
    table.cast('Ash', 'Chill touch', ['Birch']);
    table.roll(1);
    expect(table.effects('Ash')).toEqual(['Chill touch']);
    table.next(2);
    table.cast('Ash', 'Light');
    expect(table.effects('Ash')).toEqual(['Light']);
  });
});

describe('death knell', () => {
  function knell(damage) {
    const table = arena(
      { innateLevel: 4 },
      { hitDice: '3d8' },
      { spells: atWill('Death knell', 'Burning hands'), more: { Cedar: {} } },
    );
    table.hurt(damage, 'Birch');
    table.cast('Ash', 'Death knell', ['Birch']);
    return table;
  }

  test('passes over one at exactly 0', () => {
    expect(knell(100).open).toBe(null);
  });

  test('gives a caster level, for 10 minutes a Hit Die', () => {
    const table = knell(101);
    rollAll(table, 15, 1, 6);
    const [{ end }] = table.world.effectsOn(table.id('Ash'));
    expect([
      theDead(table),
      table.world.vitals(table.id('Ash')).temporary,
      end.at - table.world.clock,
    ]).toEqual([['Birch'], 6, 30 * 60]);
    table.next(2);
    table.cast('Ash', 'Burning hands', ['Cedar']);
    table.roll(1);
    expect(table.amounts).toEqual(['5d4']);
  });
});

test('death ward lifts the penalties of negative levels for as long as it lasts', () => {
  const table = arena(
    { innateLevel: 7 },
    { hitDice: '9d8' },
    { spells: atWill('Enervation', 'Death ward') },
  );
  table.cast('Ash', 'Enervation', ['Birch']);
  rollAll(table, 15, 2);
  table.next(2);
  table.cast('Ash', 'Death ward', ['Birch']);
  const now = () => table.world.hitPoints(table.id('Birch')).now;
  expect(now()).toBe(100);
  table.run({ type: 'endFight' });
  table.run({ type: 'passTime', length: 8, unit: 'minutes' });
  expect(now()).toBe(90);
});

describe('ghoul touch', () => {
  const reeking = (sheets = {}) => {
    const table = field('AO.B.C\n.G....', {
      Ash: { innateLevel: 3, spells: atWill('Ghoul touch') },
      Gnoll: { defences: 'immune poison' },
      ...sheets,
    });
    table.cast('Ash', 'Ghoul touch', ['Orc'], { defensive: true });
    rollAll(table, 20, 15, 1);
    return table;
  };
  const sickened = (table) => table.order.filter((name) => table.has(name, 'sickened'));

  test('sickens those within 10 ft of its victim, but not the caster, until it ends', () => {
    const table = reeking();
    rollAll(table, 1, 1);
    expect([table.open, sickened(table)]).toEqual([null, ['Birch']]);
    table.next(15);
    expect(table.world.effects).toEqual([]);
  });

  test('raises no stench from one who cannot be paralyzed', () => {
    const table = reeking({ Orc: { defences: 'immune paralysis' } });
    expect([table.open, table.world.effects]).toEqual([null, []]);
  });
});

test.each([
  ['Inflict light wounds', true],
  ['Slay living', false],
])('a spectral hand carries %s at +2: %s', (name, isCarried) => {
  const table = field('A.....O', {
    Ash: { innateLevel: 9, spells: atWill('Spectral hand', name) },
  });
  table.cast('Ash', 'Spectral hand');
  table.roll(2);
  table.next(2);
  const touching = () => table.cast('Ash', name, ['Orc']);
  if (isCarried) touching();
  else expect(touching).toThrow(/30 ft away/);
  expect(table.open && table.bonuses).toEqual(isCarried ? [2] : null);
});

describe('contagion', () => {
  function caught(disease) {
    const table = cast('Contagion', 7, { constitution: 18 });
    rollAll(table, 15, 1);
    table.choose(disease);
    return table;
  }

  test('blinding sickness blinds after a loss of 3 Strength and a failed save', () => {
    const table = caught('Blinding sickness');
    table.roll(3);
    expect(needed(table.asked)).toBe(16);
    table.roll(2);
    expect([lossOf(table, 'damaged/strength'), table.has('Birch', 'blinded')]).toEqual([3, true]);
  });

  test.each([
    [2, 2, 1],
    [20, 3, 0],
  ])('slimy doom, after a second save of %i, is %i damage and %i drain', (face, damage, drain) => {
    const table = caught('Slimy doom');
    rollAll(table, face, 3);
    expect([lossOf(table, 'damaged/constitution'), lossOf(table, 'drained/constitution')]).toEqual([
      damage,
      drain,
    ]);
  });

  test('leprosy asks for its save once a week', () => {
    const table = caught('Leprosy');
    table.roll(1);
    table.run({ type: 'endFight' });
    const asked = Array.from({ length: 14 }, () => {
      table.run({ type: 'rest' });
      const isAsked = table.open !== null;
      if (isAsked) table.roll(20);
      return isAsked;
    });
    expect(asked.flatMap((isAsked, day) => (isAsked ? day + 1 : []))).toEqual([7, 14]);
    expect(table.effects('Birch')).toEqual([]);
  });

  test('is no critical hit', () => {
    const table = cast('Contagion', 7);
    table.roll(20);
    expect(table.title).toBe('Fortitude save against Contagion');
  });
});

describe('energy drain', () => {
  test('gives undead 2d4 × 5 temporary hit points', () => {
    const table = cast('Energy drain', 17, ZOMBIE);
    rollAll(table, 15, [2, 3]);
    expect(table.world.vitals(table.id('Birch')).temporary).toBe(25);
  });

  test('asks for a save for each level, and those that fail stay', () => {
    const table = cast('Energy drain', 17, { hitDice: '12d8' });
    rollAll(table, 15, [1, 2]);
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    expect([table.bonuses, needed(table.asked)]).toEqual([[-3, -3, -3], 19]);
    table.roll(1, 20, 1);
    table.run({ type: 'rest' });
    expect([table.open, table.effects('Birch')]).toEqual([null, ['2 permanent negative levels']]);
  });
});

test('a mark of justice curses once it is set off', () => {
  const table = outOfTheFight('Mark of justice', 9, ['Birch']);
  table.act('Birch', 'Mark of justice: Set it off');
  table.choose('−6 Wisdom');
  expect(table.world.effectsOn(table.id('Birch'))).toMatchObject([
    { kinds: ['curse'], bonuses: [{ stat: 'wisdom', value: -6 }] },
  ]);
});

describe('a symbol', () => {
  const inside = (table, name, ...names) => table.use('Ash', `Who is in ${name}`, names);

  function setOff(name, ...sheets) {
    const table = outOfTheFight(name, 15, [], ...sheets);
    table.act('Ash', `Set off ${name}`);
    return table;
  }

  test('of death skips whoever has too many hit points, and is spent at 150 in all', () => {
    const table = setOff(
      'Symbol of death',
      {},
      { Cedar: { maxHp: 60 }, Dell: { maxHp: 30 }, Elm: { maxHp: 20 } },
    );
    inside(table, 'Symbol of death', 'Birch', 'Cedar', 'Dell');
    table.roll(1, 1);
    expect(theDead(table)).toEqual(['Birch', 'Dell']);
    inside(table, 'Symbol of death', 'Cedar', 'Elm');
    table.roll(1);
    expect([theDead(table), table.effects('Ash')]).toEqual([['Birch', 'Dell', 'Elm'], []]);
  });

  test('of weakness saps each creature once', () => {
    const table = setOff('Symbol of weakness');
    inside(table, 'Symbol of weakness', 'Birch');
    rollAll(table, 1, [1, 1, 1]);
    inside(table, 'Symbol of weakness', 'Ash');
    inside(table, 'Symbol of weakness', 'Birch');
    expect([table.open, lossOf(table, 'damaged/strength')]).toEqual([null, 3]);
  });

  test('of pain lasts for an hour after its victim has left', () => {
    const table = setOff('Symbol of pain');
    const wait = (length) => table.run({ type: 'passTime', length, unit: 'minutes' });
    inside(table, 'Symbol of pain', 'Birch');
    table.roll(1);
    wait(90);
    inside(table, 'Symbol of pain', 'Ash');
    wait(59);
    expect(table.effects('Birch')).toEqual(['Racked with pain']);
    wait(1);
    expect(table.effects('Birch')).toEqual([]);
  });
});

test('a circle of death takes the nearest of equals', () => {
  const sheets = {
    Ash: { innateLevel: 11, spells: atWill('Circle of death') },
    Orc: { hitDice: '8d8' },
    Gnoll: { hitDice: '8d8' },
  };
  const table = field('A.O...G..', sheets);
  const template = [2, 3, 4, 5, 6, 7, 8].map((x) => ({ x, y: 0 }));
  table.cast('Ash', 'Circle of death', ['Orc', 'Gnoll'], { template });
  table.total(15);
  table.roll(1);
  expect(theDead(table)).toEqual(['Gnoll']);
});

test('a banshee’s wail spares the deaf', () => {
  const table = holding('Wail of the banshee', 17);
  table.afflict('Birch', 'deafened');
  table.cast('Ash', 'Wail of the banshee', ['Birch']);
  expect([table.open, table.lost('Birch')]).toEqual([null, 0]);
});

test.each([
  ['Animate dead', 'Zombie'],
  ['Create undead', 'Ghoul'],
  ['Create greater undead', 'Shadow'],
])('%s brings a %s, which no spell holds', (name, creature) => {
  const table = outOfTheFight(name, 15, []);
  table.choose(creature);
  table.run({ type: 'passTime', length: 99, unit: 'days' });
  expect(table.effects(creature)).toEqual([]);
});

test.each([
  ['Halt undead', 'Cedar', []],
  ['Command undead', 'Ash', []],
  ['Command undead', 'Cedar', ['Command undead']],
])('%s, after a miss by %s, leaves %j', (name, attacker, effects) => {
  const armed = { melee: 'club +5 (1d6)' };
  const table = arena({ innateLevel: 5, ...armed }, ZOMBIE, {
    spells: atWill(name),
    more: { Cedar: armed },
  });
  table.cast('Ash', name, ['Birch']);
  expect(table.effects('Birch')).toEqual([name]);
  table.attack(attacker, 'Club', 'Birch', {}, true);
  table.roll(1);
  expect(table.effects('Birch')).toEqual(effects);
});

test.each([
  ['Acid arrow', []],
  ['Mage armor', ['Halt undead', 'Mage armor']],
])('%s, cast at the halted, leaves %j even if it misses', (name, effects) => {
  const table = arena({ innateLevel: 5 }, ZOMBIE, { spells: atWill('Halt undead', name) });
  table.cast('Ash', 'Halt undead', ['Birch']);
  table.next(2);
  table.cast('Ash', name, ['Birch']);
  if (table.open) table.roll(1);
  expect(table.effects('Birch')).toEqual(effects);
});

test.each([
  ['Consecrate', 'positive', 'undead', ZOMBIE, -1 - 3],
  ['Desecrate', 'negative', 'living', {}, -3],
])('%s makes %s channelling 3 harder for the %s to resist', (name, energy, kind, birch, bonus) => {
  const abilities = `Channel ${energy} energy 3/day (DC 14, 2d6)`;
  const table = arena({ abilities }, birch, { spells: atWill(name) });
  table.cast('Ash', name, ['Birch']);
  table.next(2);
  table.use('Ash', `Channel to harm the ${kind}`, ['Birch']);
  expect(table.bonuses).toEqual([bonus]);
});
