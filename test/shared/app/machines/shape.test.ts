import { describe, expect, test } from 'vitest';
import { ASKING, RESTING } from '../../../../shared/kernel/rules/machine';
import { CHARTS, nodesOf, transitionsOf } from './charts';

describe.each(CHARTS.map((machine) => [machine.id, machine]))('the %s machine', (_id, machine) => {
  const nodes = nodesOf(machine.root);
  const idsWhere = (isFaulty) => nodes.filter(isFaulty).map(({ id }) => id);

  test('uses nothing that a stored {value, context} would lose', () => {
    expect(
      idsWhere(({ invoke, after, type }) => invoke.length + after.length > 0 || type === 'history'),
    ).toEqual([]);
    const kinds = Object.values(machine.implementations.actions).map(({ type }) => type);
    expect(new Set(kinds)).toEqual(new Set(['xstate.assign', 'xstate.emit']));
    const spawning = Object.values(machine.implementations.actions).filter(({ assignment }) =>
      /spawn/.test(assignment),
    );
    expect(spawning).toEqual([]);
    expect(machine.options.maxIterations).toBeLessThan(Infinity);
  });

  test('names every action', () => {
    const actions = [
      ...nodes.flatMap(({ entry, exit }) => [...entry, ...exit]),
      ...transitionsOf(machine).flatMap(({ transition }) => transition.actions),
    ];
    expect(
      actions.filter((action) => !machine.implementations.actions[action.type ?? action]),
    ).toEqual([]);
  });

  test('can be answered and cancelled wherever it asks', () => {
    const alwaysTakes = (node, event) => node.transitions.get(event)?.some(({ guard }) => !guard);
    const isTrap = (node) => !alwaysTakes(node, 'answer') || !alwaysTakes(node, 'cancel');
    expect(idsWhere((node) => node.tags.includes(ASKING) && isTrap(node))).toEqual([]);
    expect(
      idsWhere((node) => node.transitions.has('answer') && !node.tags.includes(ASKING)),
    ).toEqual([]);
  });

  test('never stops in a state with an eventless transition', () => {
    const canStop = ({ tags, always }) =>
      tags.includes(RESTING) || tags.includes(ASKING) || always.every(({ guard }) => guard);
    expect(idsWhere((node) => node.always && canStop(node))).toEqual([]);
  });
});
