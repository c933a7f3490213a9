import { MAX_NAME } from '../../kernel/forms/form';
import { type Consequence, count, logLine } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { Gauge } from '../../kernel/model/status';
import type { Ability, Uses } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';
import { shortened } from '../../kernel/text';
import { remainingText } from '../effects/effects';
import { lift, mark, marked } from '../effects/marks';
import { abilitiesOf, keptUpBy } from './plain-ability';

// What limits an ability: uses, charges, a recharge, and rounds for as long as it is kept up.

/** The names of these counters are stored, so they are part of the format. */
const COUNTERS = {
  daily: (poolId: string): string => `daily/${poolId}`,
  thisFight: (poolId: string): string => `thisFight/${poolId}`,
  charges: (poolId: string): string => `charges/${poolId}`,
  keptUp: (abilityId: string): string => `keptUp/${abilityId}`,
};
const MARKS = { recharging: 'recharging' };

/** A game that clears its counters at a rest has to pass over these. */
export function isCharges(counter: string): boolean {
  return counter.startsWith(COUNTERS.charges(''));
}

function spend(id: string, { kind, poolId }: Uses): Consequence {
  if (kind === 'charges') return count(id, COUNTERS.charges(poolId), 1);
  return kind === 'fight'
    ? count(id, COUNTERS.thisFight(poolId), 1)
    : count(id, COUNTERS.daily(poolId), 1);
}

function counterOf({ kind, poolId }: Uses): string {
  return COUNTERS[
    ({ day: 'daily', rounds: 'daily', fight: 'thisFight', charges: 'charges' } as const)[kind]
  ](poolId);
}

function usesLeft(world: World, id: string, uses: Uses): number {
  return Math.max(0, uses.most - world.counter(id, counterOf(uses)));
}

export function usesText(world: World, id: string, { uses }: Ability): string | null {
  if (!uses) return null;
  const period = {
    day: 'left today',
    rounds: 'rounds left today',
    fight: 'left in this fight',
    charges: 'left',
  }[uses.kind];
  return `${usesLeft(world, id, uses)} of ${uses.most} ${period}`;
}

/** So that the GM can set what is left. */
export function usesGauges(world: World, id: string): Gauge[] {
  const gauges = abilitiesOf(world, id).flatMap(({ name: label, uses }) =>
    uses
      ? { counter: counterOf(uses), label, value: usesLeft(world, id, uses), max: uses.most }
      : [],
  );
  return gauges.filter(
    ({ counter }, index) => gauges.findIndex((other) => other.counter === counter) === index,
  );
}

function rechargeKey({ id, rechargesWith = id }: Ability): string {
  return rechargesWith;
}

export function limitBlock(world: World, id: string, ability: Ability): string | null {
  const [recharging] = marked(world, id, MARKS.recharging, rechargeKey(ability));
  if (recharging) return `Recharging: ${remainingText(world, recharging.end)}`;
  const bar = ability.barredBy?.find((condition) => world.hasCondition(id, condition));
  if (bar) return `Not while ${bar}`;
  return ability.uses && usesLeft(world, id, ability.uses) === 0 ? 'None left' : null;
}

export function spending(
  world: World,
  id: string,
  { id: abilityId, uses }: Ability,
): Consequence[] {
  if (!uses) return [];
  const since = count(
    id,
    COUNTERS.keptUp(abilityId),
    1 - world.counter(id, COUNTERS.keptUp(abilityId)),
  );
  return [
    ...(usesLeft(world, id, uses) > 0 ? [spend(id, uses)] : []),
    ...(uses.kind === 'rounds' ? [since] : []),
  ];
}

/** It is ready again as the creature's turn starts, so many rounds on. */
export function recharging(
  world: World,
  id: string,
  ability: Ability,
  rounds: number,
): Consequence[] {
  const duration = {
    kind: 'rounds',
    rounds: Math.max(1, rounds),
    edge: 'start',
    anchorId: id,
  } as const;
  return [
    ...lift(marked(world, id, MARKS.recharging, rechargeKey(ability))),
    mark(id, shortened(`${ability.name} recharge`, MAX_NAME), duration, {
      [MARKS.recharging]: rechargeKey(ability),
    }),
  ];
}

export function isKeptUp(world: World, id: string, { id: abilityId }: Ability): boolean {
  return world.effectsOn(id).some(({ tie }) => tie === keptUpBy(id, abilityId));
}

export function stopping(world: World, id: string, ability: Ability): Consequence[] {
  return [
    logLine(`${world.name(id)}’s ${ability.name} ends.`),
    ...lift(world.effectsOn(id).filter(({ tie }) => tie === keptUpBy(id, ability.id))),
    ...(ability.afterwards?.(world.counter(id, COUNTERS.keptUp(ability.id))) ?? []),
  ];
}

function keptUp(world: World, id: string): Ability[] {
  const keepsAny = world.effectsOn(id).some(({ tie }) => tie?.startsWith(keptUpBy(id)));
  return keepsAny ? abilitiesOf(world, id).filter((ability) => isKeptUp(world, id, ability)) : [];
}

function refilled(world: World, id: string, ...prefixes: string[]): Consequence[] {
  return Object.entries(world.vitals(id).counters)
    .filter(([counter]) => prefixes.some((prefix) => counter.startsWith(prefix)))
    .map(([counter, spent]) => count(id, counter, -spent));
}

export function abilitiesAfterFight(world: World, id: string): Consequence[] {
  return [
    ...keptUp(world, id).flatMap((ability) => stopping(world, id, ability)),
    ...refilled(world, id, COUNTERS.thisFight('')),
  ];
}

export function abilityReactions(world: World, { type, id }: Fact): Consequence[] {
  if (type === 'rested')
    return refilled(world, id, COUNTERS.daily(''), COUNTERS.thisFight(''), COUNTERS.keptUp(''));
  if (type === 'conditionGained' && world.incapacity(id))
    return keptUp(world, id).flatMap((each) =>
      each.takesAttention ? stopping(world, id, each) : [],
    );
  if (type !== 'turnStarted' && type !== 'dropped' && type !== 'timePassed') return [];
  return keptUp(world, id).flatMap((ability) =>
    type === 'turnStarted' && ability.uses && usesLeft(world, id, ability.uses) > 0
      ? [spend(id, ability.uses), count(id, COUNTERS.keptUp(ability.id), 1)]
      : stopping(world, id, ability),
  );
}
