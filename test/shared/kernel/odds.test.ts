import fc from 'fast-check';
import { expect, test } from 'vitest';
import { duelCheck } from '../../../shared/features/duel/odds';
import { experiment } from '../../../shared/features/odds/lab';
import { riskRoll } from '../../../shared/games/spell-law/sheet/checks';
import { sidesOf } from '../../../shared/kernel/dice/notation';
import { leaders, passOrFail, withFaces } from '../../../shared/kernel/dice/roll';
import { contestOdds, oddsOf } from '../../../shared/kernel/odds/rolls';
import { oddsText, percentText } from '../../../shared/kernel/odds/wording';

const SEEDED = { seed: 20263, numRuns: 60 };

/** Every way that the blank dice can fall. */
function throws(sides, typed) {
  return sides.reduce(
    (sofar, most, die) => {
      const faces = typed[die]
        ? [typed[die]]
        : Array.from({ length: most }, (_, index) => index + 1);
      return sofar.flatMap((earlier) => faces.map((face) => [...earlier, face]));
    },
    [[]],
  );
}

const small = (max) => fc.integer({ min: 1, max });
const pool = fc.record({
  dice: fc.array(fc.record({ count: small(2), sides: fc.integer({ min: 2, max: 6 }) }), {
    minLength: 1,
    maxLength: 2,
  }),
  keep: fc.constantFrom(undefined, 'highest', 'lowest'),
  carried: fc.option(small(6), { nil: undefined }),
  modifiers: small(5).map((value) => [{ label: '', value }]),
});

test('the odds of a pool, part typed or not, are those of throwing it every way', () => {
  fc.assert(
    fc.property(pool, small(14), fc.option(small(2)), (dice, needed, face) => {
      const roll = {
        ...dice,
        scale: passOrFail(needed, '', ['', ''], [{ when: 'two-ones', outcome: 'fail' }]),
      };
      const all = throws(sidesOf(roll.dice), [face]);
      const passes = all.filter((faces) => withFaces(roll, faces).outcome === 'pass');
      expect(oddsOf(roll, [face])[1].chance).toBeCloseTo(passes.length / all.length, 12);
    }),
    SEEDED,
  );
});

test('so are the odds of a contest', () => {
  const entrants = fc.array(fc.tuple(small(6), small(4)), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(entrants, fc.constantFrom('highest', 'lowest'), (dice, best) => {
      const rolls = dice.map(([sides, value], index) => ({
        rollerId: `${index}`,
        dice: [{ count: 1, sides }],
        modifiers: [{ value }],
      }));
      const winners = throws(
        dice.map(([sides]) => sides),
        [],
      ).map((faces) => {
        const [leader, tied] = leaders(
          rolls.map((roll, index) => withFaces(roll, [faces[index]])),
          best,
        );
        return tied ? 'tie' : leader.rollerId;
      });
      for (const { id, chance } of contestOdds(rolls, best)) {
        expect(chance).toBeCloseTo(
          winners.filter((winner) => winner === id).length / winners.length,
          12,
        );
      }
    }),
    SEEDED,
  );
});

test.each([
  [[97, null], 0.47],
  [[97, 99, null], 1],
  [[97, 53], 0],
  [[3, null], 0],
])('an open-ended %j against a risk of 150 passes with %f', (typed, chance) => {
  expect(oddsOf(riskRoll({ modifiers: [] }, 150), typed)[1].chance).toBeCloseTo(chance, 10);
});

test.each([
  [1e-30, '<0.1%'],
  [0.0025, '0.3%'],
  [0.3625, '36%'],
  [0.00996, '1%'],
  [0.9975, '99.8%'],
  [1, '>99.9%'],
])('%f, when something else can happen, reads %s', (chance, text) => {
  expect(percentText(chance)).toBe(text);
});

test('an attempt reads likeliest first, and a certainty as one', () => {
  const attempt = (cast) => [
    { label: 'Mishap', chance: 1 - cast, fails: true },
    { label: 'Cast', chance: cast, fails: false },
  ];
  expect([0.64, 1, 0].map((cast) => oddsText(attempt(cast)))).toEqual([
    '64% cast, 36% mishap',
    'cannot fail',
    'cannot succeed',
  ]);
});

test('the lab sets a house rule beside the default, and plots only what can be', () => {
  const { house, standard, plot } = experiment(duelCheck, { a: 7, b: 5 }, 'orb', {
    duelZones: '3',
  });
  expect([house[0].chance, standard[0].chance]).toEqual([
    expect.closeTo(0.691377719183, 9),
    expect.closeTo(0.77027280472, 9),
  ]);
  expect(plot.map(({ x }) => x)).toEqual([-2, -1, 0, 1, 2]);
});
