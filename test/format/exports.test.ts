import { expect, test } from 'vitest';
import { corrected } from './cases/correcting';
import { CORRECTIONS } from './corrections';
import { exportsOf } from './exports';
import { readLines, RELEASED, VERSIONS } from './versions';

test.each(VERSIONS.flatMap(exportsOf))('$title imports as it did', ({ title, seen, importIt }) => {
  expect(importIt()).toEqual(corrected(title, readLines(seen), CORRECTIONS));
});

test.each(RELEASED)('format %i has exports', (version) => {
  expect(exportsOf(version)).not.toEqual([]);
});
