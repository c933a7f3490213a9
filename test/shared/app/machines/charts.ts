import { GAMES } from '../../../../shared/app/registry';
import { duelMachine } from '../../../../shared/features/duel/machine';
import { parryMachine } from '../../../../shared/games/spell-law/casting/parry/machine';

export const MACHINES = [
  duelMachine,
  ...GAMES.map(({ ruleset }) => ruleset.castingMachine),
  parryMachine,
];
export const CHARTS = MACHINES.map(({ chart }) => chart);

export function nodesOf(node) {
  return [node, ...Object.values(node.states).flatMap(nodesOf)];
}

const isIgnored = ({ target, actions }) => !target && actions.length === 0;

/** Every branch of every event and of every `always`, named so that a missing one can be found. */
function branchesOf(chart) {
  return nodesOf(chart.root).flatMap((node) =>
    [...node.transitions, ['always', node.always ?? []]].flatMap(([event, branches]) =>
      branches.map((transition, branch) => ({ name: `${node.id} ${event} ${branch}`, transition })),
    ),
  );
}

export function transitionsOf(chart) {
  return branchesOf(chart).filter(({ transition }) => !isIgnored(transition));
}

export function ignoredBy(chart) {
  return branchesOf(chart)
    .map(({ transition }) => transition)
    .filter(isIgnored);
}

/** Each of a machine's own signals, with the schema of what it carries. */
export function signalsOf({ signalSchema }) {
  return signalSchema.options.flatMap((option) => {
    const { type } = option.shape;
    const payload = option.omit({ type: true });
    return (type.options ?? [type.value]).map((name) => ({ name, payload }));
  });
}
