import type { Values } from '../../kernel/forms/field';
import type { Action, ActionNode } from '../../kernel/model/action';
import { resultOf } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { branchesOf } from '../language/tree';
import { type BranchDraft, KEPT, type StepDraft } from './draft';
import type { Conversion, StepForm } from './step-form';
import { stepFormsOf } from './step-forms';

/** Null also if the form would refuse its own values, which would make them impossible to save. */
function shown({ show, write }: Conversion, stored: Values): Values | null {
  const values = show(stored);
  return values && resultOf(() => write(values)).ok ? values : null;
}

function opened(ruleset: Ruleset, form: StepForm, node: ActionNode): StepDraft | null {
  const values = shown(form, node);
  if (!values) return null;
  const { branching } = form;
  const stored = branchesOf(node);
  const headings = stored.map((branch) => shown(branching, branch));
  if (headings.includes(null)) return null;
  const branches = stored.map(({ action, ...source }, place): BranchDraft => ({
    values: headings[place] ?? {},
    // One that was saved empty says so, and stays.
    source: action.length === 0 ? { ...source, action: [] } : source,
    steps: draftOf(ruleset, action),
  }));
  // Each branch has its own source, so the draft grows no faster than the tree.
  const source =
    'branches' in node
      ? { ...node, branches: stored.map((branch) => ({ ...branch, action: [] })) }
      : node;
  return { formId: form.id, values, source, branches };
}

export function draftOf(ruleset: Ruleset, action: Action): StepDraft[] {
  return action.map((node) => {
    for (const form of stepFormsOf(ruleset)) {
      const step = opened(ruleset, form, node);
      if (step) return step;
    }
    return { formId: KEPT, values: {}, source: node, branches: [] };
  });
}
