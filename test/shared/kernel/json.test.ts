import { expect, test } from 'vitest';
import { jsonSchema } from '../../../shared/kernel/json';

const isAccepted = (value) => jsonSchema.safeParse(value).success;
const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

test('takes what JSON can hold', () => {
  expect(isAccepted({ name: 'Ash', hp: -1.5, marks: [true, null, {}] })).toBe(true);
});

test.each([[undefined], [NaN], [Infinity], [1n], [new Date(0)], [new Map()], [() => 1]])(
  'refuses %s, wherever it lies',
  (value) => {
    expect([value, [value], { deep: { value } }].map(isAccepted)).toEqual([false, false, false]);
  },
);

test('refuses what is nested more than 1,000 deep, or holds itself', () => {
  const loop = [];
  loop.push(loop);
  expect([nested(1000), nested(1001), nested(9000), loop].map(isAccepted)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
