import type { Performance } from '../../kernel/model/action';
import type { World } from '../../kernel/rules/world';
import type { Volley } from './volley';

/** What wards make of the strikes that are yet to be rolled: a test that comes first, or the volley less those that they stop. */
export function meetingBarriers(
  world: World,
  volley: Volley,
): { test: Performance } | { left: Volley; reasons: string[] } | null {
  const { barrier } = world.ruleset.combat.attacks;
  if (!barrier) return null;
  const met = volley.flights.map(({ strike, rolls, wound }) =>
    rolls.length > 0 || wound || strike.follows ? null : barrier(world, strike),
  );
  const test = met.find((each) => each !== null && typeof each !== 'string');
  if (test) return { test };
  const reasons = met.filter((each) => typeof each === 'string');
  if (reasons.length === 0) return null;
  const flights = volley.flights.filter((_flight, place) => met[place] === null);
  return { left: { ...volley, flights }, reasons: [...new Set(reasons)] };
}
