import { effect } from '../../actions/nodes/effect';
import { manual } from '../../actions/nodes/manual';
import { coverageOf } from '../../actions/reading/findings';
import type { Action, Performance } from '../../kernel/model/action';
import type { Strike } from '../../kernel/model/attack';
import type { World } from '../../kernel/rules/world';
import { capitalised, comparable } from '../../kernel/text';
import { plainRiders } from '../attacks/plain-attacks';
import { routinesOf, swingsOf } from '../attacks/routines';
import { livingOn, opposite } from './table';

/** It brings all that a plain hit does, and more. */
const CRITICAL_HIT = { rolls: [], isCritical: true, wasStopped: false };

function tasksIn(action: Action): string[] {
  return manual.in(action).flatMap(({ text, isUrgent }) => (isUrgent ? text : []));
}

/** A trip is a bare check, and leaves no task. A disease that is only marked on its victim does nothing. */
function isLeftToGm({ action }: Performance): boolean {
  if (tasksIn(action).length === 0) return false;
  return coverageOf(effect.changedIn(action, () => ({ marks: undefined }))) === 'none';
}

/** A game may put them all under the weapon's name, which would read as if the weapon were not used. */
function namedRiders(world: World, strike: Strike): Performance[] {
  return world.ruleset.combat.attacks.riders(world, strike, CRITICAL_HIT).flatMap((rider) => {
    if (rider.origin.name !== strike.label) return rider;
    const tasks = tasksIn(rider.action);
    return plainRiders(world, strike).filter(({ action }) =>
      tasksIn(action).some((task) => tasks.includes(task)),
    );
  });
}

/** What a hit brings can depend on what it hits, so one foe of each sort is tried. */
function sortsOfFoe(world: World, id: string): string[] {
  const foes = livingOn(world, opposite(world.sheet(id).side));
  return [...new Map(foes.map((foe) => [JSON.stringify(world.sheet(foe).stats), foe])).values()];
}

/**
 * By name, what a combatant has that takes no turn of its own, such as all that its hits bring
 * besides damage: what is at work in a rehearsal, and what is not.
 */
export function ridersOf(world: World, id: string): { applied: string[]; unused: string[] } {
  const swings = routinesOf(world, id).flatMap((routine) => swingsOf(routine, id, {}));
  const foes = sortsOfFoe(world, id);
  const all = [
    ...foes
      .flatMap((targetId) => swings.flatMap((swing) => namedRiders(world, { ...swing, targetId })))
      .filter(({ origin }) => !/^DC \d+$/.test(origin.name))
      .map((rider) => ({ name: rider.origin.name, isAtWork: !isLeftToGm(rider) })),
    ...(world.ruleset.rehearsing.passives?.(world, id, foes) ?? []),
  ];
  const named = (isAtWork: boolean): string[] =>
    all.filter((each) => each.isAtWork === isAtWork).map(({ name }) => capitalised(name));
  return {
    applied: named(true).map(comparable),
    unused: [...new Map(named(false).map((name) => [comparable(name), name])).values()],
  };
}
