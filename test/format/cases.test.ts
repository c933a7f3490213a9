import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { corrected } from './cases/correcting';
import { caseFiles, casesIn, titleOf } from './cases/files';
import { replay } from './cases/replay';
import { CORRECTIONS } from './corrections';
import { exportsOf } from './exports';
import { isUnder, manifestOf } from './names/manifest';
import { readLines, VERSIONS } from './versions';

/** A parry starts in it, and leaves it within the same command. */
const NEVER_STORED = ['machine lawParry resting flying'];
const FILES = VERSIONS.flatMap(caseFiles);

test.each(FILES)('%s plays on as it was recorded', (stem) => {
  for (const played of replay(stem)) {
    const title = titleOf(stem, played);
    expect.soft(played.actual, title).toEqual(corrected(title, played.result, CORRECTIONS));
  }
});

describe.each(VERSIONS)('the cases of format %i reach', (version) => {
  // What a format keeps from those before it is reached by their cases.
  const reached = VERSIONS.filter((older) => older <= version)
    .flatMap(caseFiles)
    .flatMap(casesIn)
    .flatMap(({ reaches = [] }) => reaches);

  test.each([
    ['step', /^step \S+$/],
    ['resting or asking state', /^machine \S+ (resting|asking) /],
    ['counter', /^counter /],
    ['mark', /^mark /],
  ])('every %s', (_kind, pattern) => {
    const names = manifestOf(version).filter((name) => pattern.test(name));
    const isReached = (name) =>
      NEVER_STORED.includes(name) ||
      reached.some((landmark) => isUnder(landmark, name) || landmark.startsWith(`${name}/`));
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => !isReached(name))).toEqual([]);
  });
});

describe('a correction', () => {
  test('changes, drops or adds lines in its own cases alone', () => {
    const corrections = [
      { cases: 'orb step 3', was: '60/60', now: '48/60\nAsh effects: Prone' },
      { cases: 'orb', was: /^Log: Cancelled.*/gm, now: '' },
    ];
    const result = ['Log: Cancelled: Detonation', 'Ash hit points: 60/60'];
    expect(corrected('orb step 3: cancel', result, corrections)).toEqual([
      'Ash hit points: 48/60',
      'Ash effects: Prone',
    ]);
    expect(corrected('parry step 3: cancel', result, corrections)).toEqual(result);
  });

  test('gives its reason, and changes some recorded result', () => {
    const recorded = [
      ...FILES.flatMap((stem) => casesIn(stem).map((one) => [titleOf(stem, one), one.result])),
      ...VERSIONS.flatMap(exportsOf).map(({ title, seen }) => [title, readLines(seen)]),
    ];
    const matters = (correction) =>
      recorded.some(([title, result]) => {
        const others = CORRECTIONS.filter((other) => other !== correction);
        return !isDeepStrictEqual(
          corrected(title, result, others),
          corrected(title, result, CORRECTIONS),
        );
      });
    expect(CORRECTIONS.filter((correction) => !correction.because || !matters(correction))).toEqual(
      [],
    );
  });
});
