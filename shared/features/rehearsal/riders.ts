import { manual } from '../../actions/nodes/manual';
import { coverageOf } from '../../actions/reading/findings';
import type { Action } from '../../kernel/model/action';
import type { World } from '../../kernel/rules/world';
import { capitalised, comparable } from '../../kernel/text';
import { routinesOf, swingsOf } from '../attacks/routines';
import { livingOn, opposite } from './table';

const PLAIN_HIT = { rolls: [], isCritical: false, wasStopped: false };

/** A trip is a bare check, which is not counted as applying anything. */
function isLeftToGm(action: Action): boolean {
  return coverageOf(action) === 'none' && manual.in(action).length > 0;
}

/** By name, what a combatant's hits bring besides damage: what the rules carry out, and what they leave to the GM. */
export function ridersOf(world: World, id: string): { applied: string[]; leftToGm: string[] } {
  const foes = livingOn(world, opposite(world.sheet(id).side)).slice(0, 1);
  const swings = routinesOf(world, id).flatMap((routine) => swingsOf(routine, id, {}));
  const riders = foes.flatMap((targetId) =>
    swings.flatMap((swing) =>
      world.ruleset.combat.attacks
        .riders(world, { ...swing, targetId }, PLAIN_HIT)
        // What goes by the weapon's name would read as if the weapon were not used.
        .filter(({ origin }) => origin.name !== swing.label && !/^DC \d+$/.test(origin.name)),
    ),
  );
  const named = (isLeft: boolean): string[] =>
    riders.filter(({ action }) => isLeftToGm(action) === isLeft).map(({ origin }) => origin.name);
  return {
    applied: named(false).map(comparable),
    leftToGm: [...new Set(named(true).map(capitalised))],
  };
}
