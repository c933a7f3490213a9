import { expect, test } from 'vitest';
import { commandSchema } from '../../../shared/app/contract/commands';
import { decide } from '../../../shared/app/decide';
import { duelling } from '../../support/edrilia';
import { Table } from '../../support/table';

test('no two features define a command of the same name', () => {
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  expect(types).toEqual([...new Set(types)]);
});

test('an open question lets a harmless command by, under its own name for Undo, and no other', () => {
  const table = duelling();
  table.next();
  const rename = { type: 'renameCampaign', name: 'Ashfall' };
  const { value } = decide(table.ruleset, table.state, rename, table.rollDie);
  expect(value.label).toBe('Rename the campaign');
  expect(value.changes.map(({ kind }) => kind)).toEqual(['campaign']);
  expect(table.refusal({ type: 'nextTurn' }).code).toBe('question-open');
});

test('the step that takes everyone’s initiative is not named after the first of them', () => {
  const table = new Table('adventum');
  for (const name of ['Ash', 'Birch']) table.add(name, {});
  table.run({ type: 'startFight' });
  const answer = { type: 'answer', questionId: table.open.id };
  expect(decide(table.ruleset, table.state, answer, () => 1).value.label).toBe('Roll initiative');
});
