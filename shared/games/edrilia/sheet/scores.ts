import { bonusesOn, stacked } from '../../../actions/numbers/bonuses';
import { type Modifier, sumOf } from '../../../kernel/dice/roll';
import { perMakeup } from '../../../kernel/rules/makeup';
import type { World } from '../../../kernel/rules/world';
import { abilityModifier } from './classes';
import { type ScoreId, SCORES } from './conditions';
import { growthOnScore } from './growth';
import { lentTo } from './lent';
import { levelOf, profileOf } from './nature';
import { physiqueOf } from './physique';
import { statsOf } from './sheet';
import type { Vitals } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';

// A stat block prints totals, so a change to an ability score reaches them as a difference.

/** The names of these counters are stored, so they are part of the format. */
export const SCORE_COUNTERS = {
  damaged: (score: ScoreId | ''): string => `damaged/${score}`,
  drained: (score: ScoreId | ''): string => `drained/${score}`,
};
export const ENERGY_DRAINED = 'energy drained';

export const SCORE_IDS = Object.keys(SCORES) as ScoreId[];
const HIT_POINTS_A_LEVEL = 5;
const ANIMAL_INTELLIGENCE = 2;

export function printedModifier(world: World, id: string, score: ScoreId): number {
  return abilityModifier(statsOf(world, id)[score] ?? 10);
}

const hasLostAny = oncePer((counters: Vitals['counters']) =>
  Object.keys(counters).some((counter) =>
    Object.values(SCORE_COUNTERS).some((named) => counter.startsWith(named(''))),
  ),
);

function lostFrom(world: World, id: string, score: ScoreId): { damage: number; drain: number } {
  if (!hasLostAny(world.vitals(id).counters)) return { damage: 0, drain: 0 };
  return {
    damage: world.counter(id, SCORE_COUNTERS.damaged(score)),
    drain: world.counter(id, SCORE_COUNTERS.drained(score)),
  };
}

/** What a creature's effects do to one of its scores. */
interface Bearing {
  gain: number;
  penalty: number;
  cap: number;
}

const NO_BEARING: Bearing = { gain: 0, penalty: 0, cap: Infinity };

function bearingOn(world: World, id: string, score: ScoreId): Bearing {
  const caps = lentTo(world, id, 'scoresAtMost').map((each) => each[score] ?? Infinity);
  const modifiers = [
    ...stacked(world, bonusesOn(world, id, [score])),
    ...growthOnScore(world, id, score),
  ];
  const isTireless = profileOf(world, id).body !== 'living' && SCORE_IDS.indexOf(score) < 3;
  return {
    gain: sumOf(modifiers.filter(({ value }) => value > 0)),
    penalty: isTireless ? 0 : -sumOf(modifiers.filter(({ value }) => value < 0)),
    cap: Math.min(...caps),
  };
}

const bearOnScores = perMakeup(
  (world, id) =>
    bonusesOn(world, id, SCORE_IDS).length > 0 ||
    physiqueOf(world, id).shape !== null ||
    lentTo(world, id, 'scoresAtMost').length > 0,
);

function effectsOnScore(world: World, id: string, score: ScoreId): Bearing {
  return bearOnScores(world, id) ? bearingOn(world, id, score) : NO_BEARING;
}

/** Nothing bears on any of its scores. */
export function isUntouched(world: World, id: string): boolean {
  return !bearOnScores(world, id) && !hasLostAny(world.vitals(id).counters);
}

/** What bonuses, penalties and drain make of a score. Damage leaves the score itself as it is. */
export function scoreChange(world: World, id: string, score: ScoreId): number {
  if (isUntouched(world, id)) return 0;
  const { gain, penalty } = effectsOnScore(world, id, score);
  return gain - penalty - lostFrom(world, id, score).drain;
}

export function modifierShift(world: World, id: string, score: ScoreId): number {
  if (isUntouched(world, id)) return 0;
  const bearing = effectsOnScore(world, id, score);
  const [shift, cap] = [uncappedShift(world, id, score, bearing), bearing.cap];
  if (cap === Infinity) return shift;
  return Math.min(shift, abilityModifier(cap) - printedModifier(world, id, score));
}

/** Bonuses, penalties and damage count for every two points. Drain lowers the score itself. */
function uncappedShift(
  world: World,
  id: string,
  score: ScoreId,
  { gain, penalty }: Bearing,
): number {
  const { damage, drain } = lostFrom(world, id, score);
  if (damage + drain + gain + penalty === 0) return 0;
  const printed = statsOf(world, id)[score] ?? 10;
  // A penalty never takes a score below 1.
  const loss = damage + Math.min(penalty, Math.max(0, printed + gain - drain - damage - 1));
  return (
    abilityModifier(printed - drain) -
    abilityModifier(printed) +
    Math.floor(gain / 2) -
    Math.floor(loss / 2)
  );
}

export function shiftOf(world: World, id: string, score: ScoreId): Modifier[] {
  const value = modifierShift(world, id, score);
  return value === 0 ? [] : [{ label: SCORES[score], value }];
}

/** The score with its bonuses, and without what is drained. Null if the sheet gives none. */
export function scoreNow(world: World, id: string, score: ScoreId): number | null {
  const printed = statsOf(world, id)[score];
  // No animal has more, whatever its sheet leaves out.
  if (printed === null && score === 'intelligence' && profileOf(world, id).words.includes('animal'))
    return ANIMAL_INTELLIGENCE;
  if (!printed) return printed;
  const { gain, cap } = effectsOnScore(world, id, score);
  return Math.min(printed + gain - lostFrom(world, id, score).drain, cap);
}

/** The scores that damage and drain have used up. */
export function scoresSpent(world: World, id: string): ScoreId[] {
  if (!hasLostAny(world.vitals(id).counters)) return [];
  return SCORE_IDS.filter((score) => {
    const { damage, drain } = lostFrom(world, id, score);
    return damage + drain > 0 && damage >= (scoreNow(world, id, score) ?? Infinity);
  });
}

export const negativeLevels = perMakeup((world, id) =>
  world
    .effectsOn(id)
    .filter(({ conditions }) => conditions.includes(ENERGY_DRAINED))
    .reduce((sum, { amount = 1 }) => sum + amount, 0),
);

export function levelsLost(world: World, id: string): Modifier[] {
  const levels = negativeLevels(world, id);
  return levels === 0 ? [] : [{ label: ENERGY_DRAINED, value: -levels }];
}

/** For a d20 roll that rests on this score. */
export function shiftsBy(score: ScoreId): (world: World, id: string) => Modifier[] {
  return (world, id) => [...shiftOf(world, id, score), ...levelsLost(world, id)];
}

export function hitPointShift(world: World, id: string): number {
  const perDie = modifierShift(world, id, 'constitution');
  const fromConstitution = perDie === 0 ? 0 : perDie * (levelOf(world.sheet(id)) ?? 1);
  return fromConstitution - HIT_POINTS_A_LEVEL * negativeLevels(world, id);
}

/** "3 Strength damage", for each score that has lost something. */
export function scoreLosses(world: World, id: string): string[] {
  if (!hasLostAny(world.vitals(id).counters)) return [];
  return SCORE_IDS.flatMap((score) =>
    Object.entries(lostFrom(world, id, score)).flatMap(([kind, points]) =>
      points > 0 ? `${points} ${SCORES[score]} ${kind}` : [],
    ),
  );
}

const SCORE_BY_COUNTER = new Map(
  SCORE_IDS.flatMap((score) => Object.values(SCORE_COUNTERS).map((named) => [named(score), score])),
);

export function scoreCaveat(world: World, id: string, counter: string): string | null {
  const score = SCORE_BY_COUNTER.get(counter);
  return score && scoreNow(world, id, score) === null
    ? `${world.name(id)}’s sheet has no ${SCORES[score]}, so losing it cannot fell them`
    : null;
}
