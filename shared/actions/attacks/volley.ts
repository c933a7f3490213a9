import { z } from 'zod';
import {
  hasDice,
  passed,
  type Roll,
  type Rolled,
  rolledSchema,
  totalsAfter,
} from '../../kernel/dice/roll';
import { type Strike, strikeSchema, type Wound, woundSchema } from '../../kernel/model/attack';
import type { Harm } from '../../kernel/model/consequence';
import { required } from '../../kernel/required';
import { HIT, MISS } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';
import {
  halved,
  harmsOf,
  kindsIn,
  leadsTo,
  partOf,
  resultAfter,
  type StrikeResult,
  woundAfter,
} from './strikes';

// The strikes of one gesture while they are rolled: all attack dice, then all damage, then each
// strike lands in its turn.

const flightSchema = z.object({
  strike: strikeSchema,
  rolls: z.array(rolledSchema),
  /** The target's, where the attack allows one. */
  save: rolledSchema.optional(),
  /** The roll for its target's decoys has been made. */
  isPastDecoys: z.boolean().optional(),
  /** Set as its damage is asked for. */
  wound: woundSchema.nullable(),
  damage: z.array(rolledSchema),
});
export type Flight = z.infer<typeof flightSchema>;

export const volleySchema = z.object({
  /** Those that have yet to land. */
  flights: z.array(flightSchema),
  /** Those that are not rolled until the others have landed. */
  deferred: z.array(strikeSchema).optional(),
  hits: z.array(strikeSchema),
  /** The targets who were up when they were aimed at. */
  standingIds: z.array(z.string()),
  /** The last hit, until what rides on it has been seen to. */
  landed: flightSchema.extend({ wasStopped: z.boolean() }).nullable(),
});
export type Volley = z.infer<typeof volleySchema>;

export function launched(strike: Strike): Flight {
  return { strike, rolls: [], wound: null, damage: [] };
}

/** An effect such as invisibility ends with its bearer's first attack, so the later ones wait for that. */
export function deferredAmong(world: World, strikes: readonly Strike[]): Strike[] {
  return strikes.filter(
    ({ attackerId: id }, place) =>
      strikes.findIndex(({ attackerId }) => attackerId === id) < place &&
      world
        .effectsOn(id)
        .some(({ triggers }) => triggers?.list.some(({ on }) => on === 'attacked')),
  );
}

export function newVolley(world: World, strikes: readonly Strike[]): Volley {
  const targetIds = [...new Set(strikes.map(({ targetId }) => targetId))];
  const standingIds = targetIds.filter((id) => world.health(id).state === 'up');
  const deferred = deferredAmong(world, strikes);
  const flights = strikes.filter((strike) => !deferred.includes(strike)).map(launched);
  return { flights, ...(deferred.length > 0 && { deferred }), hits: [], standingIds, landed: null };
}

function outcomesOf({ rolls }: Flight): string[] {
  return rolls.map(({ outcome }) => outcome ?? MISS);
}

export function resultOfFlight({ flights, hits }: Volley, flight: Flight): StrikeResult {
  const { strike } = flight;
  if (!strike.follows) return resultAfter(outcomesOf(flight));
  const earlier = flights
    .slice(0, flights.indexOf(flight))
    .filter((other) => !other.strike.follows && resultAfter(outcomesOf(other)) !== MISS);
  const leading = [...hits, ...earlier.map((other) => other.strike)].filter((hit) =>
    leadsTo(hit, strike),
  );
  const hasFollowed = hits.some((hit) => hit.follows && hit.attackerId === strike.attackerId);
  return leading.length >= strike.follows.hits && !hasFollowed ? HIT : MISS;
}

/** "Claw 2", with whose it is and at whom where the volley leaves that in doubt. */
export function flightLabel(
  world: World,
  { flights }: Volley,
  { attackerId, targetId, label }: Strike,
): string {
  const isShared = (key: 'attackerId' | 'targetId'): boolean =>
    flights.some(({ strike }) => strike[key] !== flights[0]?.strike[key]);
  const whose = isShared('attackerId')
    ? `${world.name(attackerId)}’s ${label}`
    : capitalised(label);
  return isShared('targetId') ? `${whose} at ${world.name(targetId)}` : whose;
}

/** By flight, the roll that it needs next. */
export function rollsOwed(world: World, volley: Volley): (Roll | null)[] {
  // They are wanted to ask for them, and again to take the answer.
  const known = world.remembered('rolls owed', () => new Map<Flight[], (Roll | null)[]>());
  const owed =
    known.get(volley.flights) ??
    volley.flights.map((flight) => {
      const roll = flight.wound
        ? null
        : world.ruleset.combat.attacks.nextRoll(world, flight.strike, outcomesOf(flight));
      if (!roll) return null;
      return {
        ...roll,
        label: [flightLabel(world, volley, flight.strike), roll.label].filter(Boolean).join(': '),
      };
    });
  known.set(volley.flights, owed);
  return owed;
}

export function withAttackRolls(world: World, volley: Volley, rolled: readonly Rolled[]): Volley {
  const [owed, left] = [rollsOwed(world, volley), [...rolled]];
  const flights = volley.flights.map((flight, index) =>
    owed[index] ? { ...flight, rolls: [...flight.rolls, required(left.shift())] } : flight,
  );
  return { ...volley, flights };
}

/** By flight, the save that its target has yet to roll against its damage. */
export function savesOwed(world: World, volley: Volley): (Roll | null)[] {
  return volley.flights.map((flight) => {
    const isOpen = !flight.wound && !flight.save && resultOfFlight(volley, flight) !== MISS;
    return (isOpen && world.ruleset.combat.attacks.saveForHalf?.(world, flight.strike)) || null;
  });
}

export function withSaves(world: World, volley: Volley, rolled: readonly Rolled[]): Volley {
  const [owed, left] = [savesOwed(world, volley), [...rolled]];
  const flights = volley.flights.map((flight, index) =>
    owed[index] ? { ...flight, save: required(left.shift()) } : flight,
  );
  return { ...volley, flights };
}

/** Gives each hit its wound, which stays the same however the target changes while the others land. */
export function withWounds(world: World, volley: Volley): Volley {
  const flights = volley.flights.map((flight) => {
    if (flight.wound) return flight;
    const wound = woundAfter(world, flight.strike, resultOfFlight(volley, flight));
    return {
      ...flight,
      wound: wound && flight.save && passed(flight.save) ? halved(wound) : wound,
    };
  });
  return { ...volley, flights };
}

function partsToRoll({ wound, damage }: Flight): Wound['parts'] {
  return damage.length === 0 ? (wound?.parts.filter(hasDice) ?? []) : [];
}

export function damageOwed(world: World, volley: Volley): Roll[] {
  return volley.flights.flatMap((flight) =>
    partsToRoll(flight).map(({ label, dice, modifiers }) => ({
      rollerId: flight.strike.attackerId,
      label: [flightLabel(world, volley, flight.strike), label].filter(Boolean).join(': '),
      dice,
      modifiers,
    })),
  );
}

export function withDamage(volley: Volley, rolled: readonly Rolled[]): Volley {
  const left = [...rolled];
  const flights = volley.flights.map((flight) => ({
    ...flight,
    damage: [...flight.damage, ...left.splice(0, partsToRoll(flight).length)],
  }));
  return { ...volley, flights };
}

export function harmsIn({ strike, wound, damage }: Flight): Harm[] {
  if (!wound) return [];
  const totals = totalsAfter(wound.parts, damage);
  const parts = kindsIn(wound).map((kind) =>
    partOf(
      wound,
      kind,
      kind.reduce((sum, index) => sum + (totals[index] ?? 0), 0),
    ),
  );
  return harmsOf(strike, wound, parts).map((harm, index) =>
    index === 0 ? { ...harm, rolls: damage } : harm,
  );
}

/** For the strike that is about to land, if it has hit. */
export function decoyRollOwed(world: World, volley: Volley): Roll | null {
  const [flight] = volley.flights;
  const isOwed =
    flight?.wound &&
    flight.rolls.length > 0 &&
    !flight.isPastDecoys &&
    resultOfFlight(volley, flight) !== MISS;
  if (!isOwed) return null;
  const { attackerId, targetId } = flight.strike;
  return world.ruleset.combat.attacks.decoys?.roll(world, attackerId, targetId) ?? null;
}

export function withDecoyRoll(volley: Volley, rolled: Rolled): Volley {
  const [first, ...others] = volley.flights;
  const flight = required(first);
  const wound = rolled.outcome === MISS ? null : flight.wound;
  return {
    ...volley,
    flights: [
      { ...flight, rolls: [...flight.rolls, rolled], wound, isPastDecoys: true },
      ...others,
    ],
  };
}
