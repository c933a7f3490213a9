import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from '../../../shared/importers/common/json';
import { MAX_NESTING } from '../../../shared/importers/common/limits';
import { resultOf } from '../../../shared/kernel/refusal';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('reads what JSON.parse reads', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 8 }), (text) => {
      expect(parseJson(text)).toEqual(JSON.parse(text));
    }),
    { seed: 6 },
  );
});

test('nesting is read up to the limit and refused past it', () => {
  expect(parseJson(nested(MAX_NESTING))).toHaveLength(1);
  for (const text of [nested(MAX_NESTING + 1), '{"a":'.repeat(1_000_000)]) {
    expect(() => parseJson(text)).toThrow(`nested more than ${MAX_NESTING} levels`);
  }
});

test('brackets in strings, and brackets side by side, are not nesting', () => {
  const value = ['\\', `"${'['.repeat(200)}`, ...Array(200).fill([])];
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});

test.each(['', '{"name": "Mire', '{name: 1}', '[1,]'])('%j is refused', (text) => {
  expect(resultOf(() => parseJson(text)).refusal.message).toMatch(/not valid JSON/);
});

test('mutated text gives a value or a refusal', () => {
  const text = JSON.stringify({ list: [1, { name: 'Mire "hag"\\' }], empty: null });
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(5), fc.string(), (at, cut, inserted) => {
      resultOf(() => parseJson(text.slice(0, at) + inserted + text.slice(at + cut)));
    }),
    { seed: 6, numRuns: 500 },
  );
});
