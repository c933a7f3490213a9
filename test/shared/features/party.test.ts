import { describe, expect, test } from 'vitest';
import { duelling, rivals, SPELLS } from '../../support/edrilia';
import { fourInOrder, Table } from '../../support/table';

const editSheet = (table, name, values) =>
  table.run({ type: 'editSheet', id: table.id(name), values });

/** Pauses the fight and has `meanwhile` done from another encounter. */
function pausing(table, meanwhile) {
  const { id } = table.view.encounter;
  table.run({ type: 'addEncounter', name: 'Camp' });
  meanwhile();
  table.run({ type: 'openEncounter', id });
}

test('a dead member joins no new encounter, and is asked for no initiative in a prepared one', () => {
  const table = new Table('edrilia');
  for (const name of ['Ash', 'Birch']) table.add(name, { side: 'party' });
  pausing(table, () => table.hurt(99, 'Birch'));
  table.run({ type: 'startFight' });
  expect(table.question.rolls.map(({ label }) => label)).toEqual(['Ash']);
  table.roll(10);
  table.run({ type: 'addEncounter', name: 'Next' });
  expect(table.order).toEqual(['Ash']);
});

describe('a paused fight', () => {
  function casting() {
    const table = rivals([SPELLS.summonMonster], []);
    editSheet(table, 'Ilse', { side: 'party' });
    table.cast('Ilse', SPELLS.summonMonster.name);
    return table;
  }
  const pending = (table) => table.ruleset.pendingSpell(table.world, table.id('Ilse'));

  test.each([{ type: 'rest' }, { type: 'passTime', length: 1, unit: 'hours' }])(
    'loses the party’s spell under way to $type',
    (command) => {
      const table = casting();
      pausing(table, () => table.run(command));
      expect(pending(table)).toBeNull();
      expect(table.log).toContain('Ilse lets Summon monster II go unfinished, in First encounter.');
    },
  );

  test('keeps it while no time passes', () => {
    const table = casting();
    pausing(table, () => table.add('Rat'));
    expect(pending(table).name).toBe('Summon monster II');
  });

  test('loses a member’s duel, with its wards, to a rest', () => {
    const table = duelling();
    editSheet(table, 'Ilse', { side: 'party' });
    pausing(table, () => table.run({ type: 'rest' }));
    expect([table.view.duels, table.effects('Mordant')]).toEqual([[], []]);
  });

  test('goes on to the next turn if whoever was up has been deleted', () => {
    const table = fourInOrder();
    editSheet(table, 'Ash', { side: 'party' });
    pausing(table, () => table.run({ type: 'deleteMember', id: table.id('Ash') }));
    expect([table.active, table.round]).toEqual(['Birch', 1]);
  });
});

describe('a maximum that is lowered and raised again', () => {
  function lowered() {
    const table = new Table('edrilia');
    table.add('Ash', { side: 'party', maxHp: 55 });
    table.hurt(20, 'Ash');
    editSheet(table, 'Ash', { maxHp: 15 });
    return table;
  }

  test('drops nobody, and leaves the wounds as deep as they were', () => {
    const table = lowered();
    expect(table.hp('Ash')).toBe(1);
    editSheet(table, 'Ash', { maxHp: 45 });
    expect(table.hp('Ash')).toBe(25);
  });

  test('brings back no wound that was healed between', () => {
    const table = lowered();
    table.harm('healing', 99, 'Ash');
    editSheet(table, 'Ash', { maxHp: 45 });
    expect(table.hp('Ash')).toBe(45);
  });
});

describe('the longest name', () => {
  test.each(['x'.repeat(80), `x${'🐉'.repeat(39)}`])(
    'leaves room for the number of a copy',
    (name) => {
      const table = new Table('edrilia');
      table.add(name);
      table.add(name, { count: 2 });
      for (const copy of table.order) editSheet(table, copy, { name: copy, maxHp: 7 });
      expect(table.order.filter((copy) => copy.length <= 80 && copy.isWellFormed())).toHaveLength(
        3,
      );
      expect(table.order.map((copy) => copy.slice(-2))).toEqual([name.slice(-2), ' 2', ' 3']);
    },
  );

  test('that format 1 numbered past the limit bars no other edit', () => {
    const [table, name] = [new Table('edrilia'), `${'x'.repeat(80)} 2`];
    table.add('Copy');
    const id = table.id('Copy');
    table.state.sheet.set(id, { ...table.world.sheet(id), name });
    editSheet(table, name, { name, maxHp: 7 });
    expect(table.row(name).maxHp).toBe(7);
  });
});

test('those who were removed do not count toward the 2,000', () => {
  const table = new Table('edrilia');
  for (let batch = 0; batch < 10; batch += 1) table.add('Rat', { count: 200 });
  expect(() => table.add('Cat')).toThrow('2000 combatants at most');
  table.afflict('Rat 1', 'prone', { length: 3 });
  table.remove('Rat 2');
  table.add('Cat');
  expect(table.order).toHaveLength(2000);
});

test('downtime is logged and recapped outside the last fight’s rounds', () => {
  const table = fourInOrder();
  table.run({ type: 'endFight' });
  table.run({ type: 'rest' });
  expect(table.entries.slice(-2).map(({ round }) => round)).toEqual([1, 0]);
  expect(table.recap('gm')).toMatch(
    /fight ends after 1 round\n\n### Between fights\n\n- The party rests/,
  );
});
