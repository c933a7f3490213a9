import { branchesOf, mapNodes } from '../../../actions/language/tree';
import { waitingNode } from '../../../actions/running/interpreter';
import type { Values } from '../../../kernel/forms/field';
import type { Action, ActionNode } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import type { OpenQuestion } from '../../../kernel/model/state';
import type { World } from '../../../kernel/rules/world';
import { detailsOf } from '../sheet/sheet';

// A GM casts shatter when the foe is of crystal, so that option comes first. A rehearsal tries every
// spell on everyone, and takes the first option that presumes nothing.

function firstUnpresuming(node: ActionNode): number {
  return branchesOf(node).findIndex(({ presumes }) => presumes !== true);
}

/** The action as it runs with the answers below. */
export function unpresuming(spell: Spell, action: Action): Action {
  if (detailsOf(spell).needs) return [];
  return mapNodes(action, (node) => {
    const first = firstUnpresuming(node);
    return first > 0 ? { ...node, branches: branchesOf(node).slice(first) } : node;
  });
}

/** With several targets, each has a field of its own. */
export function unpresumingAnswer(
  world: World,
  { question, reply }: OpenQuestion,
): { choice?: string; values?: Values } | null {
  if (question.kind !== 'choice') return null;
  const waiting = waitingNode(world, reply);
  const first = waiting ? firstUnpresuming(waiting.node) : 0;
  if (first <= 0) return null;
  return question.fields.length > 0
    ? { values: Object.fromEntries(question.fields.map(({ key }) => [key, String(first)])) }
    : { choice: String(first) };
}
