import type { Json } from '../../kernel/forms/field';
import { actionSchema, type Action, type ActionNode } from '../../kernel/model/action';
import { refuse } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { branchesOf } from '../language/tree';
import { NODE_KINDS } from '../nodes';

export const MOST_NODES = 200;
export const MOST_CHARACTERS = 100_000;

function checkedNode(ruleset: Ruleset, node: ActionNode, number: number): ActionNode {
  const reject = (why: string): never =>
    refuse('invalid', `Step ${number} of its action cannot be run: ${why}.`);
  const kind =
    NODE_KINDS.find((candidate) => candidate.kind === node.kind) ??
    reject(`there is no kind of step "${node.kind}"`);
  const { data, error } = kind.schema.safeParse(node);
  const [issue] = error?.issues ?? [];
  const fault = issue
    ? `"${[node.kind, ...issue.path].join('.')}" is wrong (${issue.message})`
    : kind.fault?.(data, ruleset);
  return fault ? reject(fault) : (data as ActionNode);
}

/** A tree from outside, with its defaults filled in. Its steps are numbered as they are written. */
export function checkedAction(ruleset: Ruleset, given: Json): Action {
  if (JSON.stringify(given).length > MOST_CHARACTERS) refuse('invalid', 'Its action is too long.');
  let count = 0;
  const checked = (action: Action): Action =>
    action.map((written) => {
      count += 1;
      if (count > MOST_NODES) refuse('invalid', `An action has ${MOST_NODES} steps at most.`);
      const node = checkedNode(ruleset, written, count);
      const branches = branchesOf(node).map((branch) => ({
        ...branch,
        action: checked(branch.action),
      }));
      return branches.length > 0 ? { ...node, branches } : node;
    });
  return checked(
    actionSchema.safeParse(given).data ??
      refuse('invalid', 'Its action has to be a list of steps.'),
  );
}
