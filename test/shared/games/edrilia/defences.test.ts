import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from '../../../support/combat';

function lostTo(typed, birch) {
  const table = arena({}, birch);
  table.harm('damage', typed, 'Birch');
  return table.lost('Birch');
}

function lostToWeapon(name, birch, ash = {}) {
  const table = arena({ melee: `${name} +20 (1d8+19)`, ...ash }, birch);
  table.act('Ash', table.details('Ash').offers[0].label);
  table.roll(10);
  table.roll(1);
  return table.lost('Birch');
}

function spellAt(name, birch, ash = {}) {
  const table = arena({ innateLevel: 10, ...ash }, birch, { spells: [starterSpell(name)] });
  table.cast('Ash', name, ['Birch']);
  return table;
}

describe('damage reduction', () => {
  test.each([
    ['DR 10/magic', 'mwk longsword', 10],
    ['DR 10/magic', '+1 longsword', 20],
    ['DR 10/cold iron', '+2 longsword', 10],
    ['DR 10/cold iron', '+3 longsword', 20],
    ['DR 10/silver', 'silver dagger', 20],
    ['DR 10/adamantine', '+3 longsword', 10],
    ['DR 10/adamantine', '+4 longsword', 20],
    ['DR 10/good', '+4 longsword', 10],
    ['DR 10/good', '+5 longsword', 20],
    ['DR 10/cold iron and magic', 'cold iron longsword', 10],
    ['DR 10/cold iron and magic', '+1 cold iron longsword', 20],
    ['DR 10/good or silver', '+1 holy longsword', 20],
    ['DR 5/bludgeoning', 'longsword', 15],
    ['DR 5/bludgeoning', 'heavy mace', 20],
    ['DR 5/-', '+5 longsword', 15],
    ['DR 10/magic, 5/-', 'longsword', 10],
    ['DR 10/magic, 5/-', '+1 longsword', 15],
  ])('%s leaves of 20 from a %s %i', (defences, weapon, left) => {
    expect(lostToWeapon(weapon, { defences })).toBe(left);
  });

  test('is passed by the alignment that an outsider is made of', () => {
    expect(
      lostToWeapon(
        'claw',
        { defences: 'DR 10/evil' },
        { creatureType: 'NE Medium outsider (evil)' },
      ),
    ).toBe(20);
  });

  test('stops no energy, and says so when damage has no type', () => {
    const table = arena({}, { defences: 'DR 10/magic' });
    table.harm('damage', '12 fire', 'Birch');
    table.harm('damage', '12', 'Birch');
    expect(table.lost('Birch')).toBe(24);
    expect(table.entries.at(-1).detail).toBe(
      'The damage has no type, so DR 10/magic did not apply',
    );
  });
});

describe('energy', () => {
  test.each([
    ['resist fire 10', 20, 3],
    ['evasion', 20, 0],
    ['vulnerable to fire', 1, 40],
    ['evasion', 1, 27],
    ['improved evasion', 1, 13],
    ['immune fire', 1, 0],
  ])('example: a fireball of 27 on %s, with a save of %i, deals %i', (defences, save, damage) => {
    const table = spellAt('Fireball', { defences });
    table.roll(save);
    if (table.question) table.total(27);
    expect(table.lost('Birch')).toBe(damage);
  });

  test('example: half of a flame strike passes immunity to fire', () => {
    const table = spellAt('Flame strike', { defences: 'immune fire' });
    table.roll(1);
    table.total(30);
    expect(table.lost('Birch')).toBe(15);
  });

  test.each([
    ['12 fire', { creatureType: 'N Large outsider (fire)' }, 0],
    ['12 cold', { creatureType: 'N Large outsider (fire)' }, 18],
    ['9 slashing plus 6 cold', { defences: 'DR 5/-; resist cold 5' }, 5],
    ['12 slashing', { defences: 'incorporeal' }, 0],
    ['12 magic slashing', { defences: 'incorporeal' }, 6],
    ['12 force', { defences: 'incorporeal' }, 12],
    ['12 slashing', { creatureType: 'N Tiny animal (swarm)' }, 6],
    ['12 bludgeoning', { creatureType: 'N Fine vermin (swarm)' }, 0],
    ['12 positive', {}, 0],
    ['12 positive', { body: 'undead' }, 12],
  ])('%s on %o deals %i', (typed, birch, damage) => {
    expect(lostTo(typed, birch)).toBe(damage);
  });

  test('a word that is no type is refused', () => {
    const table = arena();
    const targets = [{ id: table.id('Birch'), share: 'full' }];
    expect(
      table.refusal({ type: 'harm', kind: 'damage', amount: '12 fier', targets }).message,
    ).toContain('“fier” is no type of damage');
  });

  test('a cure harms the undead, and an inflict spell heals them', () => {
    const cure = spellAt('Cure light wounds', { body: 'undead' });
    for (const face of [15, 1, 3]) cure.roll(face);
    expect(cure.lost('Birch')).toBe(8);
    const inflict = arena(
      { innateLevel: 10 },
      { body: 'undead' },
      { spells: [starterSpell('Inflict light wounds')] },
    );
    inflict.hurt(20, 'Birch');
    inflict.cast('Ash', 'Inflict light wounds', ['Birch']);
    inflict.roll(3);
    expect(inflict.lost('Birch')).toBe(12);
  });
});

describe('spell resistance and immunity', () => {
  test.each([
    [9, null],
    [10, 'Reflex save against Fireball'],
  ])('on a %i at caster level 10, SR 20 leads to %s', (face, next) => {
    const table = spellAt('Fireball', { defences: 'SR 20' });
    table.roll(face);
    expect(table.title).toBe(next);
  });

  test('is not asked against a spell that ignores it', () => {
    expect(spellAt('Acid arrow', { defences: 'SR 20' }).title).toBe('Touch attack with Acid arrow');
  });

  test.each([
    ['Sleep', { creatureType: 'CE Large dragon (fire)' }],
    ['Hold person', { body: 'undead' }],
    ['Cause fear', { defences: 'immune fear' }],
    ['Magic missile', { creatureType: 'N Tiny animal (swarm)' }],
  ])('%s does nothing to %o', (name, birch) => {
    const table = spellAt(name, birch);
    if (name === 'Sleep') table.next(2);
    expect([table.question, table.effects('Birch'), table.lost('Birch')]).toEqual([null, [], 0]);
    expect(table.lastLines).toMatch(/is immune to|is not alive/);
  });
});

describe('healing by itself', () => {
  test('fast healing comes as each turn starts', () => {
    const table = arena({}, { defences: 'fast healing 5' });
    table.hurt(12, 'Birch');
    table.next(3);
    expect(table.lost('Birch')).toBe(2);
  });

  test('regeneration keeps a troll alive, until fire stops it', () => {
    const table = arena(
      {},
      { maxHp: 20, constitution: 23, defences: 'regeneration 5 (acid or fire)' },
    );
    table.harm('damage', '60 slashing', 'Birch');
    table.next();
    expect([table.hp('Birch'), table.row('Birch').health, table.question]).toEqual([
      -35,
      'down',
      null,
    ]);
    table.harm('damage', '1 fire', 'Birch');
    expect(table.row('Birch').health).toBe('dead');
  });

  test('regeneration lapses for one turn', () => {
    const table = arena({}, { defences: 'regeneration 5 (acid or fire)' });
    table.harm('damage', '20 acid', 'Birch');
    table.next();
    expect(table.lost('Birch')).toBe(20);
    table.next(2);
    expect(table.lost('Birch')).toBe(15);
  });

  test('ferocity fights on below 0, at 1 hit point a round', () => {
    const table = arena({}, { maxHp: 6, constitution: 12, defences: 'ferocity' });
    table.hurt(9, 'Birch');
    table.next();
    expect([table.hp('Birch'), table.row('Birch').health, table.chips('Birch')]).toEqual([
      -4,
      'up',
      ['Staggered'],
    ]);
  });
});
