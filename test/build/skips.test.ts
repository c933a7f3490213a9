import { expect, test } from 'vitest';
import { skipReport } from '../../build/reporters/skips.js';

test.each([
  [[], 'Skipped 0 tests.'],
  [['No data'], 'Skipped 1 test:\n  1 × No data'],
  [['No data', undefined, 'No data'], 'Skipped 3 tests:\n  2 × No data\n  1 × No reason is given'],
])('a run that skips %j says so', (reasons, report) => {
  expect(skipReport(reasons)).toBe(report);
});
