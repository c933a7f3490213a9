import { duelMachine } from '../../shared/duel/machine';
import { parryMachine } from '../../shared/rulesets/spell-law/parry/machine';
import { GAMES } from '../../shared/rulesets/registry';

export const MACHINES = [
  duelMachine,
  ...GAMES.map(({ ruleset }) => ruleset.castingMachine),
  parryMachine,
];

export function nodesOf(node) {
  return [node, ...Object.values(node.states).flatMap(nodesOf)];
}

/** Every branch of every event and of every `always`, named so that a missing one can be found. */
export function transitionsOf(machine) {
  return nodesOf(machine.root).flatMap((node) =>
    [...node.transitions, ['always', node.always ?? []]].flatMap(([event, branches]) =>
      branches.map((transition, branch) => ({ name: `${node.id} ${event} ${branch}`, transition })),
    ),
  );
}
