import { expect, test } from 'vitest';
import { headlineOf } from '../../renderer/phone/headline';

const NO_TURN = {
  table: { rows: [] },
  character: { name: 'Pim' },
  nameAtTable: 'Pim',
  up: null,
  question: null,
  waitingFor: [],
  rights: 'act',
};

test.each([
  [{}, 'Between fights', ''],
  [{ question: { title: 'Initiative' } }, 'Over to you', 'The table is waiting for you'],
  [{ waitingFor: ['Sefa'] }, 'One moment', 'Waiting for Sefa'],
])('before anyone has a turn, a phone with %j says “%s”', (seat, text, detail) => {
  expect(headlineOf({ ...NO_TURN, ...seat })).toMatchObject({ text, detail });
});
