import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../shared/app/offers';
import { withLibrarySpell } from '../../../../shared/features/library/library-spell';
import { Table } from '../../../support/table';

const WRITE = 'Write in the spell book';

function student(stats = {}) {
  const table = new Table('adventures-edge');
  const sheet = { casterLevel: 5, intelligence: 16, magic: 3, spellcraft: 3, spellAttack: 8 };
  table.add('Pupil', { side: 'party', ...sheet, ...stats });
  table.add('Dummy', { maxHp: 20, defense: 10 });
  return table;
}

const book = (table) => table.world.sheet(table.id('Pupil')).spells;
const preview = (table, values) =>
  offersFor(table.world, table.id('Pupil'))
    .find(({ label }) => label === WRITE)
    .preview(values).lines;

describe('a spell written in the book', () => {
  test('is the library’s, and does what that does once it is learned', () => {
    const table = student();
    table.act('Pupil', WRITE, { name: 'ram of wind' });
    expect(table.offer('Pupil', 'Ram of Wind').blocked).toBe(
      'Knows neither the spell nor its list',
    );
    table.act('Pupil', 'Learn Ram of Wind');
    table.roll(20);
    table.cast('Pupil', 'Ram of Wind', ['Dummy']);
    table.roll(15);
    table.roll(4);
    expect([table.view.time, table.hp('Dummy')]).toEqual(['Day 1, 10:00', 16]);
    expect(table.world.hasCondition(table.id('Dummy'), 'prone')).toBe(true);
  });

  test('comes from the GM’s own library, and not from a starter that it has lost', () => {
    const table = student();
    const library = [{ kind: 'spell', values: { name: 'Hailstone', level: 3, amount: '3d4' } }];
    for (const name of ['Hailstone', 'Ram of Wind'])
      table.act(
        'Pupil',
        WRITE,
        withLibrarySpell({ name }, () => library),
      );
    expect(book(table).map(({ level, details }) => [level, details.amount])).toEqual([
      [3, '3d4'],
      [1, ''],
    ]);
  });

  test('takes a typed level over the library’s', () => {
    const table = student();
    table.act('Pupil', WRITE, { name: 'Ram of Wind', level: 4 });
    expect(book(table)).toMatchObject([{ level: 4, details: { amount: '1d6' } }]);
  });

  test('says beforehand if the library does not have it', () => {
    expect(preview(student(), { name: 'Candle' })).toEqual([
      'Level 1 · Low Magic',
      expect.stringContaining('The library has no spell of that name'),
    ]);
  });

  test('is not called unknown before it has a name', () => {
    expect(preview(student(), { name: '' })).toEqual(['Type a name to look it up in the library']);
  });

  test.each([
    [{ name: 'Butter Fingers' }, 'A Rogue learns only Low Magic'],
    [{ name: 'Spark', list: 'Fire' }, 'A Rogue learns only Low Magic'],
    [{ name: 'Cinder Dart' }, null],
  ])('at level 1 is High Magic if it has a list: %j', (page, blocked) => {
    const table = student({ calling: 'rogue' });
    table.act('Pupil', WRITE, page);
    expect(table.offer('Pupil', `Learn ${page.name}`).blocked).toBe(blocked);
  });
});

describe('the day’s bar after a failure', () => {
  function failed() {
    const table = student();
    table.act('Pupil', WRITE, { name: 'Ram of Wind' });
    table.act('Pupil', 'Learn Ram of Wind');
    table.roll(1);
    return table;
  }

  test('is not dodged by writing the spell twice', () => {
    expect(() => failed().act('Pupil', WRITE, { name: 'RAM of wind' })).toThrow(
      'Ram of Wind is on the sheet already.',
    );
  });

  test('nor by deleting it and writing it again', () => {
    const table = failed();
    table.run({ type: 'removeSpell', id: table.id('Pupil'), spellId: book(table)[0].id });
    table.act('Pupil', WRITE, { name: 'Ram of Wind' });
    expect(table.offer('Pupil', 'Learn Ram of Wind').blocked).toBe('Failed it today');
    table.run({ type: 'passTime', length: 1, unit: 'days' });
    expect(table.offer('Pupil', 'Learn Ram of Wind').blocked).toBeNull();
  });
});
