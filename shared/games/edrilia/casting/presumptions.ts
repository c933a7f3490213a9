import { branchesOf, mapNodes } from '../../../actions/language/tree';
import type { Values } from '../../../kernel/forms/field';
import type { Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import type { ChoiceQuestion } from '../../../kernel/model/question';

// A GM casts shatter when the foe is of crystal, so that answer comes first. A rehearsal tries every
// spell on everyone, and takes the second.

const QUESTIONS = ['Is it from another plane?'];
const OPTIONS = ['A crystalline creature', 'An iron creature', 'A ceiling'];
/** Their steps take for granted a mount, a corpse or vermin at hand. */
const SPELLS = /\b(?:heal mount|animate dead|giant vermin)/i;

function presumes(question: unknown, firstOption: unknown): boolean {
  return QUESTIONS.includes(String(question)) || OPTIONS.includes(String(firstOption));
}

/** The action as it runs with the answers below. */
export function unpresuming({ name }: Spell, action: Action): Action {
  if (SPELLS.test(name)) return [];
  return mapNodes(action, (node) => {
    const [first, ...others] = branchesOf(node);
    return presumes(node.question, first?.label) ? { ...node, branches: others } : node;
  });
}

/** With several targets, each has a field of its own. */
export function unpresumingAnswer({
  title,
  options,
  fields,
}: ChoiceQuestion): { choice?: string; values?: Values } | null {
  if (!presumes(title, options[0]?.label)) return null;
  return fields.length > 0
    ? { values: Object.fromEntries(fields.map(({ key }) => [key, '1'])) }
    : { choice: '1' };
}
