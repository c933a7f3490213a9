import type { Values } from '../../kernel/forms/field';
import type { Action, ActionNode } from '../../kernel/model/action';

// Every node keeps the actions under it as `branches`, so a tree can be walked without knowing its kinds.

type Branch = Values & { action: Action };

/** For a tree that has been checked, as every stored one has. */
export function branchesOf(node: ActionNode): Branch[] {
  return (node.branches ?? []) as Branch[];
}

/** Each node, before those under it. */
export function nodesIn(action: Action): ActionNode[] {
  const nodes: ActionNode[] = [];
  const gather = (node: ActionNode): void => {
    nodes.push(node);
    for (const branch of branchesOf(node)) branch.action.forEach(gather);
  };
  action.forEach(gather);
  return nodes;
}

/** Another tree, with each node changed. This is how a rule bends a spell as it is cast. */
export function mapNodes(action: Action, change: (node: ActionNode) => ActionNode): Action {
  return action.map((node) => {
    const branches = branchesOf(node).map((branch) => ({
      ...branch,
      action: mapNodes(branch.action, change),
    }));
    return change(branches.length > 0 ? { ...node, branches } : node);
  });
}

/** A node's place: its index, and for one further down the branch and the index in that, and so on. */
export type Path = number[];

/** The nodes that a path leads through, the one at its end last. Empty if there is none at its end. */
export function nodesAlong(action: Action, [index = 0, branch, ...rest]: Path): ActionNode[] {
  const node = action[index];
  if (!node || branch === undefined) return node ? [node] : [];
  const below = nodesAlong(branchesOf(node)[branch]?.action ?? [], rest);
  return below.length > 0 ? [node, ...below] : [];
}

export function pathAfter(path: Path): Path {
  return path.with(-1, (path.at(-1) ?? 0) + 1);
}

export function isWithin(path: Path, outer: Path): boolean {
  return path.length > outer.length && outer.every((step, depth) => path[depth] === step);
}
