import { describe, expect, test } from 'vitest';
import { formulaSchema, formulaText } from '../../../shared/kernel/dice/notation';
import { fourInOrder, Table } from '../../support/table';

describe('dice notation', () => {
  test.each([
    ['7', '7'],
    ['d20', '1d20'],
    ['2D6 + 3', '2d6+3'],
    [' 1d8+2d6 − 1 ', '1d8+2d6−1'],
    ['d%', '1d100'],
    ['+4', '4'],
  ])('reads %j', (typed, meant) => {
    expect(formulaText(formulaSchema.parse(typed))).toBe(meant);
  });

  test.each([
    '',
    '2d',
    'd',
    '2d6+',
    '1 2',
    '2d6 3',
    '0d6',
    '1d0',
    '1d1001',
    '201d6',
    '1.5',
    '-3',
    'seven',
    '9'.repeat(10_000),
  ])('refuses %.20j', (typed) => expect(formulaSchema.safeParse(typed).success).toBe(false));
});

describe('a question', () => {
  function askingForDamage() {
    const table = fourInOrder();
    table.harm('damage', '2d6+3', 'Birch');
    return table;
  }

  test('takes typed faces and rolls the rest', () => {
    const table = askingForDamage();
    table.answer({ rolls: [{ faces: ['5', ''] }] });
    expect(table.hp('Birch')).toBe(20 - (5 + 1 + 3));
  });

  test('takes a total that the dice could show, or any total by hand', () => {
    const table = askingForDamage();
    const answer = { type: 'answer', questionId: table.open.id, rolls: [{ total: 16 }] };
    expect(table.refusal(answer)).toMatchObject({
      field: 'rolls.0.total',
      message: 'Type a whole number from 5 to 15.',
    });
    table.run({ ...answer, byHand: true });
    expect(table.hp('Birch')).toBe(4);
    expect(table.entries.at(-1).byHand).toBe(true);
  });

  test.each([99, 0, '2.5', 'x'])('refuses a face of %j beside its box', (face) => {
    const table = askingForDamage();
    const refusal = table.refusal({
      type: 'answer',
      questionId: table.open.id,
      rolls: [{ faces: [1, face] }],
    });
    expect(refusal).toMatchObject({
      field: 'rolls.0.faces.1',
      message: 'Type a whole number from 1 to 6.',
    });
  });

  test('holds up the next turn, but not the free roller', () => {
    const table = askingForDamage();
    expect(table.refusal({ type: 'nextTurn' }).code).toBe('question-open');
    table.run({ type: 'roll', formula: '3d6+2' });
    expect(table.log.at(-1)).toBe('3d6+2 rolls 5.');
    expect(table.title).toBe('Damage');
  });

  test('cannot be answered twice', () => {
    const table = askingForDamage();
    const questionId = table.open.id;
    table.cancel();
    expect(table.hp('Birch')).toBe(20);
    expect(table.refusal({ type: 'answer', questionId }).code).toBe('missing');
  });

  test('comes with the faces of a side that is rolled for, and is skipped if all are', () => {
    const table = new Table('edrilia', () => 9);
    table.add('Hero', { side: 'party' });
    table.add('Orc');
    table.run({ type: 'setDice', side: 'foes', mode: 'auto' });
    table.run({ type: 'startFight' });
    expect(table.open.thrown).toEqual([null, [9]]);
    table.roll(3);
    table.add('Wolf', { initiativeBonus: 2 });
    expect(table.question).toBeNull();
    expect(table.order).toEqual(['Wolf', 'Orc', 'Hero']);
  });
});
