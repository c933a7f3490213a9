import { expect, test } from 'vitest';
import { commandSchema } from '../../../shared/app/contract/commands';
import { decide } from '../../../shared/app/decide';
import { duelling } from '../../support/edrilia';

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
