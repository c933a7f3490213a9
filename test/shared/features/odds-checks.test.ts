import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oddsReport } from '../../../electron/cli/odds';
import { GAMES } from '../../../shared/app/registry';
import { resultOf } from '../../../shared/kernel/refusal';
import { REFERENCE_FOLDER } from '../../support/files';

const words = (line) => line.split(' ');

function printed(line, json = false) {
  const [check, ...pairs] = words(line);
  return oddsReport(check, pairs, json);
}

function expectOdds(line, expected) {
  const { outcomes } = JSON.parse(printed(line, true));
  expect(Object.keys(outcomes).sort()).toEqual(Object.keys(expected).sort());
  for (const [id, chance] of Object.entries(expected)) {
    expect(Math.abs(outcomes[id] - chance), id).toBeLessThan(1e-9);
  }
}

const named = (ids, chances) => Object.fromEntries(words(ids).map((id, at) => [id, chances[at]]));
const cast = (...chances) =>
  named('mishap success natural-20 miss'.split(' ').slice(0, chances.length).join(' '), chances);
const discipline = (...chances) =>
  named(
    'holds mental-block mana-spike mana-burn bang flash lose-control mishandle errant',
    chances,
  );
const dispel = (...chances) => named('mishap no-effect dispelled', chances);
const duel = (chance) => ({ 'a-wins': chance, 'b-wins': 1 - chance });
const failures = (...chances) =>
  named(
    'unharmed backlash delayed lost drained critical-a critical-b critical-c critical-d critical-e',
    chances,
  );
const results = (...chances) => named('failure snag success', chances);

// From a calculation that shares no code with the app.
const WORKED = [
  ['edge.cast level=3 bonus=8', { success: 0.95, 'natural-20': 0.05 }],
  ['edge.cast level=3 bonus=8 missing=1', cast(0.36, 0.6375, 0.0025)],
  ['edge.cast level=1 bonus=12 edge=-1', cast(0.0025, 0.995, 0.0025)],
  ['edge.cast level=2 bonus=4 edge=1 defense=16', cast(0.01, 0.6, 0.0975, 0.2925)],
  [
    'edge.concentration level=3 bonus=6',
    discipline(0.45, 0.0275, 0.055, 0.0825, 0.11, 0.11, 0.0825, 0.055, 0.0275),
  ],
  [
    'edge.concentration level=5 bonus=9 edge=-1',
    discipline(0.25, 0.0375, 0.075, 0.1125, 0.15, 0.15, 0.1125, 0.075, 0.0375),
  ],
  ['edge.dispel level=3 target=2 bonus=6', dispel(0.05, 0.225, 0.725)],
  ['edge.dispel level=2 target=4 bonus=9 edge=-1', dispel(0.0025, 0.90599375, 0.09150625)],
  ['edrilia.duel a=5 b=5', duel(0.5)],
  ['edrilia.duel a=7 b=5', duel(0.77027280472)],
  ['edrilia.duel a=7 b=5 orb=-1', duel(0.607662975924)],
  ['edrilia.duel a=7 b=5 pushes=2', duel(0.691377719183)],
  [
    'edrilia.counter level=3 bonus=12 loop=1',
    named('unidentified countered feedback-loop', [0.25, 0.375, 0.375]),
  ],
  ['edrilia.dispel a=7 b=9', { failed: 0.6, countered: 0.4 }],
  ['edrilia.concentration level=3 bonus=11 damage=9', { fails: 0.5, holds: 0.5 }],
  [
    'law.esf risk=25',
    {
      cast: 0.75,
      ...failures(
        0.002875,
        0.00125,
        0.001875,
        0.003125,
        0.003125,
        0.02525,
        0.0875,
        0.115875,
        0.00868125,
        0.00044375,
      ),
    },
  ],
  [
    'law.esf risk=20 multiplier=1',
    {
      cast: 0.8,
      ...failures(0.0078, 0.001, 0.0012, 0.05, 0.05, 0.03, 0.0507, 0.0075, 0.00172, 0.00008),
    },
  ],
  [
    'law.parry level=8 bonus=70 foreign=1',
    named('fail-stun fail deflect absorb redirect', [0.028, 0.552, 0.375, 0.025, 0.02]),
  ],
  [
    'law.meditate bonus=40',
    named(
      'penalty-40 penalty-30 penalty-20 none 1-hour 2-hours 3-hours 4-hours 5-hours',
      [0.0014, 0.0026, 0.025, 0.0125, 0.5585, 0.356, 0.025, 0.01685, 0.00215],
    ),
  ],
  [
    'law.silent level=4 bonus=55',
    {
      cast: 0.51,
      'no-effect': 0.25,
      ...failures(
        0.010349,
        0.0011388,
        0.02479245,
        0.05549975,
        0.06,
        0.036,
        0.03985175,
        0.01117685,
        0.0011377814,
        0.0000536186,
      ),
    },
  ],
  [
    'law.mastery bonus=35',
    {
      modified: 0.35,
      cast: 0.606,
      ...failures(
        0.0013685,
        0.000795,
        0.00211125,
        0.00351875,
        0.0094565,
        0.0066,
        0.01181875,
        0.00754525,
        0.00074830625,
        0.00003769375,
      ),
    },
  ],
  ['edrilia.attack bonus=7 ac=18', { miss: 0.5, hit: 0.475, critical: 0.025 }],
  [
    'edrilia.attack bonus=2 ac=21 threat=15 concealment=20',
    { miss: 0.92, hit: 0.072, critical: 0.008 },
  ],
  // One attack in two hits, and a plain hit has to roll 4 or more. A critical needs that of two dice.
  [
    'edrilia.full-attack bonus=7 count=1 dice=1 sides=6 plus=0 ac=18 hp=4',
    { unharmed: 0.5, hurt: 0.2375 + 0.025 / 12, dropped: 0.2375 + 0.275 / 12 },
  ],
  ['edrilia.maneuver cmb=9 cmd=22', { succeeds: 0.4, fails: 0.6 }],
  ['edrilia.spell-resistance level=7 sr=18', { passes: 0.5, resisted: 0.5 }],
  ['law.resist attack=10 target=5', { affected: 0.64, resists: 0.36 }],
  ['adventum.cast bonus=2', results(0.2, 0.5, 0.3)],
  ['adventum.craft bonus=4 range=1 tiers=4', results(0.35, 0.5, 0.15)],
];

test.each(WORKED)('%s', expectOdds);

const CASES = `${REFERENCE_FOLDER}/rules/odds-cases.json`;
test('the reference cases match', ({ skip }) => {
  skip(!existsSync(CASES), `${CASES} is absent`);
  const cases = JSON.parse(readFileSync(CASES, 'utf8'));
  expect(new Set(cases.map(({ check }) => check)).size).toBeGreaterThan(10);
  for (const { check, inputs, outcomes } of cases) {
    const pairs = Object.entries(inputs).map((pair) => pair.join('='));
    expectOdds([check, ...pairs].join(' '), outcomes);
  }
});

test('side effects chain as the Catalan numbers say', () => {
  const { outcomes } = JSON.parse(printed('adventum.side-effects', true));
  for (const [index, trees] of [1, 1, 2, 5, 14].entries()) {
    expect(outcomes[index + 1]).toBeCloseTo((trees * (5 / 6) ** (index + 1)) / 6 ** index, 12);
  }
});

test('eight dice of Edge keep the best, or the worst', () => {
  const best = JSON.parse(printed('edge.cast level=10 bonus=0 edge=7', true)).outcomes;
  expect(best.mishap).toBeCloseTo(0.7 ** 8, 12);
  const worst = JSON.parse(printed('edge.cast level=1 bonus=30 edge=-7', true)).outcomes;
  expect(worst.mishap).toBeCloseTo(1 - 0.95 ** 8 - 8 * 0.05 * 0.95 ** 7, 12);
});

test('at the ends of every input’s range, the outcomes add up to 1', () => {
  for (const check of GAMES.flatMap(({ ruleset }) => ruleset.presentation.checks)) {
    for (const field of check.fields.filter(({ kind }) => kind === 'number')) {
      for (const value of [field.min, field.max]) {
        const result = resultOf(() => check.odds({ [field.key]: value }, {}));
        if (field.key === 'orb') continue;
        const sum = result.value.reduce((total, { chance }) => total + chance, 0);
        expect(sum, `${check.id} ${field.key}=${value}`).toBeCloseTo(1, 10);
      }
    }
  }
});

describe('the command line', () => {
  test('lists the checks when none is named', () => {
    expect(oddsReport(undefined, [], false)).toMatch(/^edge.cast .*level bonus \[edge=0\]/m);
    const { checks } = JSON.parse(oddsReport(undefined, [], true));
    expect(checks.map(({ id }) => id)).toEqual(
      expect.arrayContaining(WORKED.map(([line]) => words(line)[0])),
    );
  });

  test('draws bars, and calls a certainty one', () => {
    expect(printed('edrilia.dispel a=7 b=9')).toMatch(
      /^countered +█{16} +40%\nfailed +█{24} +60%$/,
    );
    expect(printed('edrilia.dispel a=30 b=1')).toMatch(/cannot fail$/);
    expect(printed('edge.cast level=3 bonus=8')).toMatch(/It cannot fail\.$/);
  });

  test('a remote chance is not 0%, and its opposite is not certain', () => {
    const chart = printed('law.resist attack=1 target=100 bonus=500');
    expect(chart).toMatch(/resists .* >99\.9%\naffected .* <0\.1%$/);
    expect(printed('law.esf risk=1000 multiplier=10')).toMatch(/^unharmed .* <0\.1%$/m);
  });

  test('reads inputs as people type them', () => {
    expect(printed('EDGE.CAST Level=3 bonus=+8 edge=−1')).toBe(
      printed('edge.cast level=3 bonus=8 edge=-1'),
    );
  });

  test.each([
    ['edge.dance', "unknown check 'edge.dance'"],
    ['edge.cast level=3', "missing input 'bonus'"],
    ['edge.cast level=3 bonus=8 luck=1', "unknown input 'luck'"],
    ['edge.cast level=3 bonus=8 __proto__=1', "unknown input '__proto__'"],
    ['edge.cast level=3 bonus=8 level=4', "'level' is given twice"],
    ['edge.cast level=3 8', "'8' is not key=value"],
    ['edge.cast level=3 bonus=', "'bonus' has no value"],
    ['edge.cast level=three bonus=8', "'level' cannot be three"],
    ['edge.cast level=2.5 bonus=8', "'level' cannot be 2.5"],
    ['edge.cast level=3 bonus=8 edge=1000000', "'edge' cannot be 1000000"],
    ['edrilia.duel a=5 b=5 orb=4', "'orb' cannot be 4"],
    ['edrilia.counter level=3 bonus=1 loop=2', "'loop' is 0 or 1"],
    ['law.esf risk=-5', "'risk' cannot be -5"],
  ])('%s is refused by name', (line, message) => {
    expect(resultOf(() => printed(line)).refusal.message).toContain(message);
  });
});
