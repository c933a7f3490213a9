import { expect, test } from 'vitest';
import { corrected } from './cases/correcting';
import { CORRECTIONS } from './corrections';
import { exportsOf } from './exports';
import { readLines, RELEASED, VERSIONS } from './versions';

/** A spell's line may have come to say more, but has to say all that it did. */
function isKept(recorded, today = '') {
  const [heading, summary] = recorded.split(/(?<=, level \d+: )/);
  if (summary === undefined) return today === recorded;
  return (
    today.startsWith(heading) &&
    summary
      .split(' · ')
      .every((part) => new RegExp(`(?:: |· |, )${RegExp.escape(part)}(?![\\w+-])`).test(today))
  );
}

test.each(VERSIONS.flatMap(exportsOf))('$title imports as it did', ({ title, seen, importIt }) => {
  const recorded = corrected(title, readLines(seen), CORRECTIONS);
  const today = importIt().map((line, index) =>
    isKept(recorded[index] ?? '', line) ? recorded[index] : line,
  );
  expect(today).toEqual(recorded);
});

test.each(RELEASED)('format %i has exports', (version) => {
  expect(exportsOf(version)).not.toEqual([]);
});
