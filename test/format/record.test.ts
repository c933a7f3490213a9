import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { todaysNames } from './names/today';
import { recordCases } from './recording/cases';
import { recordExports } from './recording/exports';
import { recordLeftovers } from './recording/leftovers';
import { PAUSED, recordPaused } from './recording/paused';
import { asLines, fixture, NEWEST, RELEASED } from './versions';

/** The manifest comes last, because some of its names are found by replaying the cases. */
const RECORDERS = [
  ...PAUSED.map(({ name, game, kind }) => [
    'paused',
    `${name}.spellclock`,
    () => recordPaused(game, kind, fixture(NEWEST, name)),
  ]),
  ['exports', 'exports', recordExports],
  ['leftovers', 'edrilia-leftovers.spellclock', recordLeftovers],
  ['cases', 'cases', recordCases],
  ['names', 'names.txt', (path) => writeFileSync(path, asLines(todaysNames()))],
];

// SPELLCLOCK_RECORD=1 npm test -- unit format/record
describe(`recording format ${NEWEST}`, () => {
  test.for(RECORDERS)('%s: %s', { timeout: 900_000 }, ([, name, record], { skip }) => {
    const path = fixture(NEWEST, name);
    skip(!process.env.SPELLCLOCK_RECORD, 'Fixtures are recorded only with SPELLCLOCK_RECORD=1');
    skip(RELEASED.includes(NEWEST) && existsSync(path), 'A released fixture never changes.');
    mkdirSync(fixture(NEWEST, ''), { recursive: true });
    record(path);
    expect(existsSync(path)).toBe(true);
  });
});
