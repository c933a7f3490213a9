import { describe, expect, test } from 'vitest';
import { castersOf } from '../../../../shared/games/edrilia/sheet/casters';
import { SPELLS } from '../../../support/edrilia';
import { Table } from '../../../support/table';

function withCaster(entry, spells = []) {
  const table = new Table('edrilia');
  table.add('Caster', { side: 'party', classes: [entry] }, spells);
  table.add('Dummy', { maxHp: 99 });
  return table;
}

function casterOf(className, level, ability, more = {}) {
  const table = withCaster({ class: className, level, ability, ...more });
  return castersOf(table.world, table.id('Caster'))[0];
}

function prepare(table, copies, more = {}) {
  const byId = Object.entries(copies).map(([name, count]) => [
    table.spellId('Caster', name),
    count,
  ]);
  table.act('Caster', 'Prepare spells', { ...Object.fromEntries(byId), ...more }, true);
}

describe('pools', () => {
  test.each([
    ['example', 'wizard', 5, 16, 'Mana', 16],
    ['example', 'sorcerer', 5, 16, 'Mana', 17],
    ['no bonus', 'cleric', 20, 10, 'Grace', 4 * 45],
    ['no bonus', 'psychic', 20, 10, 'Focus', 6 * 45],
    ['no bonus', 'bard', 20, 10, 'Mana', 5 * 21],
    ['no bonus', 'medium', 20, 10, 'Focus', 4 + 8 + 9 + 8],
    ['no bonus', 'ranger', 20, 10, 'Grace', 4 + 8 + 9 + 12],
    ['two bonus spells', 'wizard', 1, 20, 'Mana', 3],
    ['a listed 0 earns its bonus', 'paladin', 4, 14, 'Grace', 1],
    ['nothing listed', 'paladin', 3, 18, 'Grace', 0],
  ])('%s: %s %i with %i has %s %i', (_why, className, level, ability, poolName, pool) => {
    expect(casterOf(className, level, ability)).toMatchObject({ poolName, pool });
  });

  test('a paladin casts at level − 3, and the GM can type any pool', () => {
    expect(casterOf('paladin', 7, 14, { pool: 40 })).toMatchObject({ casterLevel: 4, pool: 40 });
  });

  test('a spontaneous caster pays on casting, with metamagic, and cantrips are free', () => {
    const table = withCaster({ class: 'sorcerer', level: 5, ability: 16 }, [
      SPELLS.shield,
      SPELLS.daze,
    ]);
    table.cast('Caster', 'Shield', [], { payment: 'pool-2' });
    table.cast('Caster', 'Daze');
    expect(table.gauge('Caster', 'Mana')).toBe(17 - 3);
  });

  test('a prepared caster pays on preparing, in any mix, and a rest refills the pool', () => {
    const table = withCaster({ class: 'wizard', level: 5, ability: 16 }, [
      SPELLS.shield,
      SPELLS.haste,
    ]);
    expect(table.offer('Caster', 'Haste').blocked).toBe('Not prepared: use Prepare spells');
    expect(table.offer('Caster', 'Haste').detail).not.toContain('Not prepared');
    expect(() => prepare(table, { Haste: 5, Shield: 2 })).toThrow(
      'That needs 17 Mana, and 16 is left.',
    );
    prepare(table, { Haste: 5, Shield: 1 });
    table.cast('Caster', 'Shield');
    expect([table.gauge('Caster', 'Mana'), table.offer('Caster', 'Shield').blocked]).toEqual([
      0,
      'Not prepared: use Prepare spells',
    ]);
    expect(table.offer('Caster', 'Prepare spells').blocked).toBe('Has cast since the last rest');
    prepare(
      table,
      { Haste: 4 },
      { metamagic: [{ spell: table.spellId('Caster', 'Shield'), levels: 1 }] },
    );
    expect([table.gauge('Caster', 'Mana'), table.offer('Caster', 'Shield').blocked]).toEqual([
      1,
      null,
    ]);
    table.run({ type: 'rest' });
    expect([table.gauge('Caster', 'Mana'), table.offer('Caster', 'Haste').blocked]).toEqual([
      16,
      'Not prepared: use Prepare spells',
    ]);
  });

  test('a forced spell empties the pool and no more', () => {
    const table = withCaster({ class: 'sorcerer', level: 5, pool: 2 }, [SPELLS.haste]);
    expect(table.offer('Caster', 'Haste').blocked).toBe('Needs 3 Mana, and has 2');
    table.act('Caster', 'Haste', { targets: table.ids('Caster') }, true);
    expect(table.gauge('Caster', 'Mana')).toBe(0);
  });

  test('spell-like abilities count uses, and a monster can skip preparing', () => {
    const table = withCaster({ class: 'cleric', level: 1, unprepared: true }, [
      { ...SPELLS.haste, uses: 1 },
      SPELLS.bless,
    ]);
    table.cast('Caster', 'Haste');
    table.cast('Caster', 'Bless');
    expect([table.offer('Caster', 'Haste').blocked, table.gauge('Caster', 'Grace')]).toEqual([
      'No uses left today',
      1,
    ]);
  });
});

describe('the prepared list', () => {
  /** Of 16 Mana, two Hastes and a Shield take 7. */
  function preparedWizard() {
    const table = withCaster({ class: 'wizard', level: 5, ability: 16 }, [
      SPELLS.daze,
      SPELLS.shield,
      SPELLS.haste,
    ]);
    prepare(table, { Daze: true, Shield: 1, Haste: 2 });
    return table;
  }

  const changeHaste = (table, command) =>
    table.run({ id: table.id('Caster'), spellId: table.spellId('Caster', 'Haste'), ...command });
  const raiseHaste = (table) =>
    changeHaste(table, { type: 'saveSpell', values: { ...SPELLS.haste, level: 2 } });

  test('is offered again after a rest, with its cantrips and what was cast', () => {
    const table = preparedWizard();
    table.cast('Caster', 'Haste');
    table.run({ type: 'rest' });
    table.run({ type: 'rest' });
    const { fields } = table.offer('Caster', 'Prepare spells');
    expect(fields.slice(0, 3).map(({ initial }) => initial)).toEqual([true, 1, 2]);
    table.act('Caster', 'Prepare spells');
    expect([table.gauge('Caster', 'Mana'), table.offer('Caster', 'Daze').blocked]).toEqual([
      9,
      null,
    ]);
  });

  test('refunds a spell that is taken off the sheet', () => {
    const table = preparedWizard();
    changeHaste(table, { type: 'removeSpell' });
    expect(table.gauge('Caster', 'Mana')).toBe(15);
  });

  test.each([
    ['put back', (table) => prepare(table, { Haste: 0 })],
    ['removed', (table) => changeHaste(table, { type: 'removeSpell' })],
  ])('refunds what was paid for a spell whose level changed before it was %s', (_how, drop) => {
    const table = preparedWizard();
    raiseHaste(table);
    drop(table);
    expect(table.gauge('Caster', 'Mana')).toBe(15);
  });

  test('tells a full list from an empty pool', () => {
    const table = preparedWizard();
    prepare(table, { Daze: false, Shield: 1, Haste: 5 });
    expect(table.chips('Caster')).toContain('Mana 0 / 16 · 16 prepared');
    for (const name of ['Shield', ...Array(5).fill('Haste')]) table.cast('Caster', name);
    expect(table.chips('Caster')).toContain('Mana 0 / 16');
  });
});

test('a caster dispels a spell of their own with no check, and another’s with one', () => {
  const table = withCaster({ class: 'sorcerer', level: 6 }, [SPELLS.shield, SPELLS.dispelMagic]);
  table.add('Rival', { classes: [{ class: 'sorcerer', level: 6 }] }, [SPELLS.dispelMagic]);
  const dispel = (name) => {
    table.cast('Caster', 'Shield', ['Caster']);
    table.act(name, 'Dispel magic', { effect: table.world.effects[0].id });
  };
  dispel('Caster');
  expect([table.title, table.effects('Caster')]).toEqual([null, []]);
  dispel('Rival');
  expect(table.title).toBe('Dispelling Shield');
});

describe('unlocking', () => {
  test.each([
    ['wizard', 1, 1],
    ['wizard', 3, 3],
    ['wizard', 5, 4],
    ['wizard', 17, 9],
    ['bard', 16, 6],
    ['ranger', 13, 4],
  ])('%s %i casts up to level %i', (className, level, highest) => {
    expect(casterOf(className, level, 16).highest).toBe(highest);
  });

  test('example: a level 5 conjurer has school slots for levels 1 to 3, outside the pool', () => {
    const table = withCaster({ class: 'wizard', level: 5, ability: 16, bonusSlots: true }, [
      SPELLS.mageArmor,
    ]);
    const slots = () =>
      table
        .offer('Caster', 'Prepare spells')
        .fields.map(({ key }) => key)
        .filter((key) => key.startsWith('slot'));
    expect(slots()).toEqual(['slot1', 'slot2', 'slot3']);
    prepare(table, {}, { slot1: table.spellId('Caster', 'Mage armor') });
    table.cast('Caster', 'Mage armor', ['Caster']);
    expect([table.gauge('Caster', 'Mana'), slots()]).toEqual([16, ['slot2', 'slot3']]);
  });

  test('example: an oracle’s favoured-class spell is one under the normal highest', () => {
    expect(withCaster({ class: 'oracle', level: 6 }).details('Caster').lines.slice(0, 2)).toEqual([
      'Oracle: caster level 6, spells up to level 4',
      'Normal track: level 3 for bonus slots and item creation, 2 for favoured-class spells',
    ]);
  });

  test('example: a wizard casts fireball at level 3 but scribes it only at 5', () => {
    expect(casterOf('wizard', 3, 16)).toMatchObject({ highest: 3, normalHighest: 2 });
    expect(casterOf('wizard', 5, 16).normalHighest).toBe(3);
  });
});

describe('cantrips', () => {
  test('example: a level 3 wizard with Intelligence 16 prepares 7', () => {
    const cantrips = Array.from({ length: 8 }, (_, index) => ({
      name: `Trick ${index}`,
      level: 0,
    }));
    const table = withCaster({ class: 'wizard', level: 3, ability: 16 }, cantrips);
    const first = (count) =>
      Object.fromEntries(cantrips.slice(0, count).map(({ name }) => [name, true]));
    expect(() => prepare(table, first(8))).toThrow('Caster can prepare 7 cantrips.');
    prepare(table, first(7));
    table.cast('Caster', 'Trick 0');
    expect(table.offer('Caster', 'Trick 0').blocked).toBeNull();
  });

  test.each([
    ['example: acid splash at Intelligence 18', 'wizard', {}, {}, '1d6+4'],
    ['one step only', 'cleric', { amount: '1d6' }, {}, '1d8+4'],
    ['already adjusted', 'wizard', { amount: '1d6', adjusted: true }, {}, '1d6+4'],
    ['a psychic', 'psychic', {}, {}, '1d3'],
    ['a psychic under the house rule', 'psychic', {}, { psychicCantrips: true }, '1d6+4'],
  ])('%s', (_what, className, details, houseRules, damage) => {
    const table = withCaster({ class: className, level: 3, ability: 18 }, [
      { ...SPELLS.acidSplash, ...details },
    ]);
    table.houseRules(houseRules);
    expect(table.details('Caster').spells[0].summary).toContain(` ${damage} acid damage`);
  });
});
