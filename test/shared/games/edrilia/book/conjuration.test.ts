import { describe, expect, test } from 'vitest';
import { dispels } from '../../../../../shared/games/edrilia/content/spells/words';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding, reportOn } from '../../../../support/book';
import { arena } from '../../../../support/combat';

const UNDEAD = { creatureType: 'NE Medium undead', hitDice: '4d8' };

function casting(name, casterLevel, birch = {}, more = {}) {
  const table = holding(name, casterLevel, birch, more);
  table.cast('Ash', name, ['Birch', ...Object.keys(more)]);
  return table;
}

const inside = (table, name, ...names) =>
  table.act('Ash', `Who is in ${name}`, { targets: table.ids(...names) });

test.each([
  ['Acid splash', 5, { damage: [{ dice: '1d3', type: 'acid', times: 1 }] }],
  ['Cure light wounds', 9, { healing: '1d8+5', damage: [], leftToGm: [] }],
  ['Cure moderate wounds', 12, { healing: '2d8+10' }],
  ['Cure serious wounds', 20, { healing: '3d8+15' }],
  ['Cure critical wounds', 7, { healing: '4d8+7' }],
  ['Mass cure critical wounds', 20, { healing: '4d8+20' }],
  ['Breath of life', 9, { healing: '5d8+9' }],
  ['Regenerate', 13, { healing: '4d8+13' }],
  ['Heal', 20, { healing: '150' }],
  ['Mass heal', 20, { healing: '200' }],
  ['Mage armor', 2, { rounds: 1200, bonuses: [{ stat: 'defense', type: 'armor', value: 4 }] }],
  [
    'Incendiary cloud',
    15,
    { save: 'reflex', onSave: 'half', damage: [{ dice: '6d6', type: 'fire', times: 1 }] },
  ],
  ["Heroes' feast", 11, { rounds: 7200 }],
  ['Maze', 15, { rounds: 100 }],
])('%s at level %i', (name, level, figures) => {
  expect(reportOn(name, level)).toMatchObject(figures);
});

describe('healing', () => {
  test('a cure heals the living with no attack and no save', () => {
    const table = holding('Cure light wounds', 3);
    table.hurt(20, 'Birch');
    table.cast('Ash', 'Cure light wounds', ['Birch']);
    table.roll(6);
    expect(table.lost('Birch')).toBe(11);
  });

  test('a cure must touch an undead, whose Will save halves it', () => {
    const table = casting('Cure light wounds', 5, UNDEAD);
    expect(table.title).toMatch(/^Touch attack/);
    table.roll(19);
    table.roll(20);
    table.roll(7);
    expect(table.lost('Birch')).toBe(6);
  });

  test('a mass cure heals, sears and passes over, each by its kind', () => {
    const table = holding('Mass cure light wounds', 9, UNDEAD, {
      Cedar: {},
      Dell: { creatureType: 'N Large construct' },
    });
    table.hurt(20, 'Cedar', 'Dell');
    table.cast('Ash', 'Mass cure light wounds', ['Birch', 'Cedar', 'Dell']);
    while (table.open) table.roll(1);
    expect(['Birch', 'Cedar', 'Dell'].map((name) => table.lost(name))).toEqual([10, 10, 20]);
  });

  test('heal ends the conditions that it lists, and no others', () => {
    const table = holding('Heal', 11, { maxHp: 200 });
    table.hurt(150, 'Birch');
    for (const condition of ['blinded', 'stunned', 'shaken'])
      table.afflict('Birch', condition, { conditions: [condition] });
    table.cast('Ash', 'Heal', ['Birch']);
    expect(table.lost('Birch')).toBe(40);
    expect(['blinded', 'stunned', 'shaken'].map((each) => table.has('Birch', each))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('heal leaves an undead its last hit point', () => {
    const table = casting('Heal', 11, { ...UNDEAD, maxHp: 30 });
    table.roll(19);
    table.roll(20);
    expect(table.hp('Birch')).toBe(1);
  });

  test('heal harms an undead', () => {
    const table = casting('Heal', 11, { ...UNDEAD, maxHp: 200 });
    table.roll(19);
    table.roll(20);
    expect(table.lost('Birch')).toBe(55);
  });

  test('stabilize stops the dying, until the next wound', () => {
    const table = holding('Stabilize', 1);
    const state = () => table.world.health(table.id('Birch')).label;
    table.hurt(103, 'Birch');
    table.cast('Ash', 'Stabilize', ['Birch']);
    expect([state(), table.hp('Birch')]).toEqual(['Stable', -3]);
    table.hurt(1, 'Birch');
    expect(state()).toBe('Dying');
  });

  test('lesser restoration eases exhaustion to fatigue', () => {
    const table = holding('Lesser restoration', 3);
    table.afflict('Birch', 'exhausted', { conditions: ['exhausted'] });
    table.run({ type: 'endFight' });
    table.cast('Ash', 'Lesser restoration', ['Birch']);
    table.choose('A magical penalty');
    expect([table.has('Birch', 'exhausted'), table.has('Birch', 'fatigued')]).toEqual([
      false,
      true,
    ]);
  });
});

test('glitterdust allows a new save as each turn ends, and the dust stays', () => {
  const table = casting('Glitterdust', 5);
  table.roll(1);
  table.next(2);
  table.roll(1);
  expect(table.has('Birch', 'blinded')).toBe(true);
  table.next(2);
  table.roll(20);
  expect(table.effects('Birch')).toEqual(['Glitterdust']);
});

test.each([
  [2, 1],
  [3, 2],
  [8, 3],
  [20, 7],
])('acid arrow at level %i burns %i times', (level, times) => {
  const table = casting('Acid arrow', level);
  table.roll(19);
  for (let turn = 0; turn < 20; turn += 1) {
    if (table.open) table.roll([1, 2]);
    table.next();
  }
  expect(table.lost('Birch')).toBe(3 * times);
  expect(reportOn('Acid arrow', level).rounds).toBe(times);
});

test('an extended acid arrow burns a second time even at level 2', () => {
  const spells = [{ ...starterSpell('Acid arrow'), class: 'innate', metamagic: ['extend'] }];
  const table = arena({ innateLevel: 2 }, {}, { spells });
  table.cast('Ash', 'Acid arrow', ['Birch']);
  table.roll(19);
  for (let turn = 0; turn < 8; turn += 1) {
    if (table.open) table.roll([1, 2]);
    table.next();
  }
  expect(table.lost('Birch')).toBe(6);
});

describe('areas', () => {
  test('web holds those who fail, while they are in it', () => {
    const table = casting('Web', 3, {}, { Cedar: {} });
    table.roll(1, 20);
    expect([table.has('Birch', 'grappled'), table.has('Cedar', 'grappled')]).toEqual([true, false]);
    inside(table, 'Web', 'Cedar');
    expect(table.has('Birch', 'grappled')).toBe(false);
  });

  test('fog hides those inside from a ray half the time', () => {
    const birchSpells = [{ ...starterSpell('Acid splash'), class: 'innate' }];
    const table = arena(
      { innateLevel: 3 },
      { innateLevel: 1 },
      { spells: [{ ...starterSpell('Fog cloud'), class: 'innate' }], birchSpells },
    );
    table.cast('Ash', 'Fog cloud', ['Ash']);
    table.next();
    table.cast('Birch', 'Acid splash', ['Ash']);
    expect(table.question.rolls[1].scale.target).toBe('a 50% miss chance');
  });

  test('cloudkill goes by Hit Dice, and spares the undead', () => {
    const more = {
      Cedar: { hitDice: '5d8' },
      Dell: { hitDice: '6d8' },
      Elm: { hitDice: '7d8' },
      Fir: { ...UNDEAD, hitDice: '1d8' },
    };
    const table = casting('Cloudkill', 9, { hitDice: '3d8' }, more);
    table.roll(1, 20);
    table.roll(3);
    table.roll(20);
    table.roll(4);
    const lost = () =>
      ['Dell', 'Elm'].map((name) => table.world.counter(table.id(name), 'damaged/constitution'));
    expect(
      ['Birch', 'Cedar', 'Dell', 'Elm', 'Fir'].filter((name) => table.has(name, 'dead')),
    ).toEqual(['Birch', 'Cedar']);
    expect(lost()).toEqual([3, 2]);
    do table.next();
    while (!table.open);
    table.roll(2);
    table.roll(1);
    table.roll(3);
    expect(lost()).toEqual([5, 5]);
  });

  test('acid fog burns once for each round that it lasts', () => {
    const table = casting('Acid fog', 11);
    for (let turn = 0; turn < 30; turn += 1) {
      if (table.open) table.roll([1, 1]);
      table.next();
    }
    expect([table.lost('Birch'), table.effects('Birch')]).toEqual([22, []]);
  });
});

describe('a summons', () => {
  function withWolf() {
    const spells = [{ ...starterSpell('Summon monster II'), class: 'innate' }];
    const birchSpells = [{ name: 'Dispel magic', level: 3, class: 'innate', action: [dispels()] }];
    const table = arena(
      { innateLevel: 3, side: 'party' },
      { innateLevel: 9, side: 'foes' },
      { spells, birchSpells },
    );
    table.cast('Ash', 'Summon monster II');
    table.next(2);
    table.choose('Wolf');
    return table;
  }

  test('acts on its summoner’s count, and leaves when the spell ends', () => {
    const table = withWolf();
    expect(table.order).toEqual(['Ash', 'Wolf', 'Birch']);
    expect(table.lastLines).toContain('The celestial template gives');
    table.next();
    expect(table.active).toBe('Wolf');
    table.next(7);
    expect(table.order).toContain('Wolf');
    table.next();
    expect(table.order).toEqual(['Ash', 'Birch']);
  });

  test('leaves when it is dispelled', () => {
    const table = withWolf();
    table.next(2);
    table.act('Birch', 'Dispel magic', { effect: table.world.effectsOn(table.id('Wolf'))[0].id });
    table.roll(20);
    expect(table.order).toEqual(['Ash', 'Birch']);
  });

  test('is no party member', () => {
    const table = withWolf();
    expect(table.world.partyIds).toEqual(table.ids('Ash'));
  });

  test.each([
    ['1/Wolf', '1d3'],
    ['2/Dog', '1d4+1'],
  ])('brings several of a weaker list: %s', (several, dice) => {
    const table = holding("Summon nature's ally III", 5);
    table.cast('Ash', "Summon nature's ally III");
    table.next(2);
    table.choose('Summon', { several });
    expect(table.amounts).toEqual([dice]);
  });
});
