import { z } from 'zod';
import { d, diceCount, diceSchema } from './notation';

export const modifierSchema = z.object({
  label: z.string(),
  value: z.number(),
  /** Listed, but not counted, because it does not stack. */
  ignored: z.boolean().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

const outcomeSchema = z.object({
  id: z.string(),
  label: z.string(),
  /** The least total that earns it. Null is "any total"; absent is "never by the total". */
  from: z.number().nullable().optional(),
  /** Whoever rolls has failed at what they tried. */
  fails: z.boolean().optional(),
});

/** How a roll is graded. It is data, so a stored question keeps the rules it was asked under. */
const scaleSchema = z.object({
  target: z.string(),
  outcomes: z.array(outcomeSchema),
  /** The first that applies wins over the total. */
  overrides: z.array(
    z.object({
      when: z.enum(['natural-1', 'natural-20', 'two-ones', 'natural-low']),
      outcome: z.string(),
      /** The highest face that counts as low. */
      upTo: z.int().optional(),
    }),
  ),
  /** A table's rows are shown with the question. */
  isTable: z.boolean().optional(),
});
export type Scale = z.infer<typeof scaleSchema>;

export const rollSchema = z.object({
  rollerId: z.string().nullable(),
  label: z.string(),
  dice: z.array(diceSchema),
  keep: z.enum(['highest', 'lowest']).optional(),
  /** One d100 that rolls on: up after 96 or more, and down after a first 5 or less. */
  openEnded: z.boolean().optional(),
  /** A face from an earlier roll that joins these dice. */
  carried: z.int().optional(),
  modifiers: z.array(modifierSchema),
  /** Why the dice are as they are. */
  note: z.string().optional(),
  /** Without a scale the roll is an amount. */
  scale: scaleSchema.optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** Who rolls, and with what. */
export type Roller = Pick<Roll, 'rollerId' | 'label' | 'modifiers'>;

/** A roll frozen with what came of it. */
export const rolledSchema = rollSchema.extend({
  /** Empty when a total was typed or the outcome was decided. */
  faces: z.array(z.int()),
  natural: z.int().nullable(),
  total: z.number(),
  outcome: z.string().nullable(),
  byHand: z.boolean(),
});
export type Rolled = z.infer<typeof rolledSchema>;

/** All that rules may know of the faces, so that equal readings can share one calculation. */
export interface Reading {
  natural: number;
  total: number;
  twoOnes: boolean;
}

export type RollDie = (sides: number) => number;

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value, ignored }) => (ignored ? sum : sum + value), 0);
}

const OPEN_HIGH = 96;
const OPEN_LOW = 5;

/** Whether an open-ended roll that has shown these faces goes on. A fumble ends it at once. */
export function rollsOn(roll: Roll, faces: readonly number[]): boolean {
  const last = faces.at(-1);
  if (!roll.openEnded || last === undefined) return false;
  if (faces.length > 1) return last >= OPEN_HIGH;
  const isSettled = roll.scale && overrideOf(roll.scale, read(roll, faces));
  return !isSettled && (last >= OPEN_HIGH || last <= OPEN_LOW);
}

function readOpenEnded(roll: Roll, [natural = 0, ...more]: readonly number[]): Reading {
  const chain = more.reduce((sum, face) => sum + face, 0);
  const total = natural + (natural <= OPEN_LOW ? -chain : chain) + sumOf(roll.modifiers);
  return { natural, total, twoOnes: false };
}

/** What a pool of dice comes to so far. The order of its dice does not matter. */
export interface Tally {
  natural: number | null;
  /** Counted no further than two. */
  ones: number;
}

export const NO_DICE: Tally = { natural: null, ones: 0 };

export function tallied(keep: Roll['keep'], { natural, ones }: Tally, face: number): Tally {
  const kept = keep === 'highest' ? Math.max : Math.min;
  return {
    natural: keep ? kept(natural ?? face, face) : (natural ?? 0) + face,
    ones: Math.min(2, ones + Number(face === 1)),
  };
}

export function readingOf(roll: Roll, tally: Tally): Reading {
  const natural = tally.natural ?? 0;
  return { natural, total: natural + sumOf(roll.modifiers), twoOnes: tally.ones === 2 };
}

export function read(roll: Roll, faces: readonly number[]): Reading {
  if (roll.openEnded) return readOpenEnded(roll, faces);
  const pool = roll.carried === undefined ? faces : [roll.carried, ...faces];
  return readingOf(
    roll,
    pool.reduce((tally, face) => tallied(roll.keep, tally, face), NO_DICE),
  );
}

function overrideOf({ overrides }: Scale, { natural, twoOnes }: Reading): string | undefined {
  const applies = ({ when, upTo = 0 }: Scale['overrides'][number]): boolean =>
    ({
      'natural-1': natural === 1,
      'natural-20': natural === 20,
      'natural-low': natural <= upTo,
      'two-ones': twoOnes,
    })[when];
  return overrides.find(applies)?.outcome;
}

export function grade(scale: Scale, reading: Reading): string | null {
  const { total } = reading;
  const override = overrideOf(scale, reading);
  if (override) return override;
  const earned = scale.outcomes.findLast(
    ({ from }) => from === null || total >= (from ?? Infinity),
  );
  return earned?.id ?? null;
}

export function withFaces(roll: Roll, faces: number[]): Rolled {
  const reading = read(roll, faces);
  const outcome = roll.scale ? grade(roll.scale, reading) : null;
  return { ...roll, faces, natural: reading.natural, total: reading.total, outcome, byHand: false };
}

export const PASS = 'pass';
export const FAIL = 'fail';

/** Meet the number or fail. `labels` name the failure and the success. */
export function passOrFail(
  needed: number,
  target: string,
  labels: readonly [string, string],
  overrides: Scale['overrides'] = [],
): Scale {
  const outcomes = [
    { id: FAIL, label: labels[0], from: null, fails: true },
    { id: PASS, label: labels[1], from: needed },
  ];
  return { target, outcomes, overrides };
}

/** A d20 against a number, for a game that has no such roll of its own. */
export function plainCheck(roller: Roller, needed: number, target: string): Roll {
  return { ...roller, dice: d(20), scale: passOrFail(needed, target, ['Fails', 'Succeeds']) };
}

export function passed(rolled: Rolled): boolean {
  return rolled.outcome === PASS;
}

/** The rolls that share the best total. More than one is a tie. */
export function leaders(rolls: readonly Rolled[], best: 'highest' | 'lowest'): Rolled[] {
  const totals = rolls.map(({ total }) => total);
  const lead = best === 'highest' ? Math.max(...totals) : Math.min(...totals);
  return rolls.filter(({ total }) => total === lead);
}

export function hasDice({ dice }: Pick<Roll, 'dice'>): boolean {
  return diceCount(dice) > 0;
}

/** The total of each amount, given what came of those among them that have dice. */
export function totalsAfter(
  amounts: readonly Pick<Roll, 'dice' | 'modifiers'>[],
  rolled: readonly Rolled[],
): number[] {
  const left = [...rolled];
  return amounts.map((amount) =>
    hasDice(amount) ? (left.shift()?.total ?? 0) : sumOf(amount.modifiers),
  );
}
