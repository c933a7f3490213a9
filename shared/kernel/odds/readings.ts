import { sidesOf } from '../dice/notation';
import {
  NO_DICE,
  read,
  readingOf,
  rollsOn,
  sumOf,
  tallied,
  type Reading,
  type Roll,
  type Tally,
} from '../dice/roll';
import type { Weighted } from './chances';

// Every distinct reading of a roll, with its chance. The faces are read by the code that reads them
// in a fight; all that is added here is the counting.

/** By die, the face that has been typed, or null. */
export type Typed = readonly (number | null)[];

/** Open-ended dice are followed until the chance of going further is less than this. */
const NEGLIGIBLE = 1e-15;

function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function merged<Value>(
  ways: readonly Weighted<Value>[],
  keyOf: (value: Value) => number,
): Weighted<Value>[] {
  const sums = new Map<number, Weighted<Value>>();
  for (const { value, chance } of ways) {
    const key = keyOf(value);
    const known = sums.get(key);
    if (known) known.chance += chance;
    else sums.set(key, { value, chance });
  }
  return [...sums.values()];
}

const knownTallies = new Map<string, Weighted<Tally>[]>();

/** Each pool is worked out from the one with a die less, and kept. */
function talliesOf(keep: Roll['keep'], sides: readonly number[]): Weighted<Tally>[] {
  const [last, ...others] = sides;
  if (last === undefined) return [{ value: NO_DICE, chance: 1 }];
  const key = `${keep} ${sides.join()}`;
  const tallies =
    knownTallies.get(key) ??
    merged(
      talliesOf(keep, others).flatMap(({ value, chance }) =>
        facesOf(last).map((face) => ({ value: tallied(keep, value, face), chance: chance / last })),
      ),
      ({ natural, ones }) => (natural ?? 0) * 3 + ones,
    );
  knownTallies.set(key, tallies);
  return tallies;
}

function poolReadings(roll: Roll, typed: Typed): Weighted<Reading>[] {
  const sides = sidesOf(roll.dice);
  const blank = sides.filter((_, die) => (typed[die] ?? null) === null);
  const known = [roll.carried ?? null, ...typed].filter((face) => face !== null);
  return talliesOf(roll.keep, blank).map(({ value, chance }) => {
    const tally = known.reduce((sofar, face) => tallied(roll.keep, sofar, face), value);
    return { value: readingOf(roll, tally), chance };
  });
}

let knownChain: number[] | undefined;

/** By sum, the chance of the dice that follow a face that has opened the roll. It is the same in any roll. */
function chainOf(roll: Roll, opener: number): number[] {
  if (knownChain) return knownChain;
  const goesOn = facesOf(100).map((face) => rollsOn(roll, [opener, face]));
  const [open, ended] = [[1], [0]];
  for (let sum = 0; sum < open.length; sum += 1) {
    const chance = (open[sum] ?? 0) / 100;
    if (chance < NEGLIGIBLE) continue;
    goesOn.forEach((isOpen, die) => {
      const sums = isOpen ? open : ended;
      sums[sum + die + 1] = (sums[sum + die + 1] ?? 0) + chance;
    });
  }
  return (knownChain = Array.from(ended, (chance = 0) => chance));
}

/** Whether the dice that follow these faces add to the total or come off it. */
function directionAfter(roll: Roll, faces: readonly number[]): number {
  return read(roll, [...faces, 1]).total - read(roll, faces).total;
}

/** A roll that goes on has escaped every override, so from there only its total counts. */
function goingOn(roll: Roll, starts: readonly Weighted<number[]>[]): Weighted<Reading>[] {
  const byTotal = new Map<number, Weighted<Reading>>();
  for (const { value: faces, chance } of starts) {
    const [start, direction] = [read(roll, faces), directionAfter(roll, faces)];
    chainOf(roll, faces[0] ?? 0).forEach((further, sum) => {
      const total = start.total + direction * sum;
      const known = byTotal.get(total);
      if (known) known.chance += chance * further;
      else if (further > 0)
        byTotal.set(total, { value: { ...start, total }, chance: chance * further });
    });
  }
  return [...byTotal.values()];
}

/** No total is out of an open end's reach. Those past the depth solved keep a trace of a chance. */
function farReaches(roll: Roll, faces: number[]): Weighted<Reading>[] {
  const [start, direction] = [read(roll, faces), directionAfter(roll, faces)];
  const deepest = chainOf(roll, faces[0] ?? 0).length;
  return (roll.scale?.outcomes ?? [])
    .flatMap(({ from }) => (typeof from === 'number' ? [from - 1, from] : []))
    .filter((total) => (total - start.total) * direction >= deepest)
    .map((total) => ({ value: { ...start, total }, chance: NEGLIGIBLE ** 2 }));
}

const knownOpenEnds = new Map<string, Weighted<Reading>[]>();

function openEndedReadings(roll: Roll, typed: Typed): Weighted<Reading>[] {
  const blank = typed.indexOf(null);
  const faces = (blank < 0 ? typed : typed.slice(0, blank)) as number[];
  const starts =
    faces.length > 0
      ? [{ value: faces, chance: 1 }]
      : facesOf(100).map((face) => ({ value: [face], chance: 1 / 100 }));
  const open = starts.filter(({ value }) => rollsOn(roll, value));
  const closed = starts.filter((start) => !open.includes(start));

  // Modifiers only shift the totals, so the long part is kept without them.
  const key = JSON.stringify(open);
  const bare = knownOpenEnds.get(key) ?? goingOn({ ...roll, modifiers: [] }, open);
  if (faces.length === 0) knownOpenEnds.set(key, bare);
  const bonus = sumOf(roll.modifiers);
  return [
    ...closed.map(({ value, chance }) => ({ value: read(roll, value), chance })),
    ...bare.map(({ value: { natural, twoOnes, total }, chance }) => ({
      value: { natural, twoOnes, total: total + bonus },
      chance,
    })),
    ...open.flatMap(({ value }) => farReaches(roll, value)),
  ];
}

export function readingsOf(roll: Roll, typed: Typed = []): Weighted<Reading>[] {
  return roll.openEnded ? openEndedReadings(roll, typed) : poolReadings(roll, typed);
}

/** Lowest first. */
export function totalsOf(roll: Roll, typed: Typed = []): Weighted<number>[] {
  const totals = readingsOf(roll, typed).map(({ value, chance }) => ({
    value: value.total,
    chance,
  }));
  return merged(totals, Number).sort((first, second) => first.value - second.value);
}
