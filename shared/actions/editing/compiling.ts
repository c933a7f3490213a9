import type { Values } from '../../kernel/forms/field';
import { type Action, type ActionNode, actionSchema } from '../../kernel/model/action';
import { refuse, resultOf } from '../../kernel/refusal';
import { required } from '../../kernel/required';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised } from '../../kernel/text';
import { nodesIn, type Path } from '../language/tree';
import { kindOf } from '../nodes';
import { checkedAction, MOST_CHARACTERS, MOST_NODES } from '../writing/validation';
import { type BranchDraft, KEPT, type StepDraft, type StepFault } from './draft';
import { withEdits } from './merging';
import { KEPT_LABEL } from './outline';
import type { Branching, Conversion, StepForm } from './step-form';
import { stepFormsOf } from './step-forms';

interface Compiled {
  /** Without the steps that are at fault. */
  action: Action;
  /** By the step's number, less one. Null for one at fault. */
  nodes: (ActionNode | null)[];
  faults: StepFault[];
}

function edited({ show, write }: Conversion, values: Values, source: Values | null): Values {
  const before = source && show(source);
  return source && before ? withEdits(source, write(before), write(values)) : write(values);
}

function writtenBranches(branching: Branching, drafts: BranchDraft[], actions: Action[]): Values[] {
  const all = drafts.map(({ values, source }, place) => {
    const result = resultOf(() => edited(branching, values, source));
    if (result.ok) return { ...result.value, action: actions[place] ?? [] };
    return refuse('invalid', result.refusal.message, `branches.${place}.${result.refusal.field}`);
  });
  if (!branching.dropsEmpty) return all;
  const kept = all.filter(
    ({ action }, place) => action.length > 0 || drafts[place]?.source?.action,
  );
  // A check with no branch at all would count as one that does something by itself.
  const least = 'least' in branching.nesting ? branching.nesting.least : 0;
  return kept.length < least ? all.slice(0, least) : kept;
}

function writtenNode(
  ruleset: Ruleset,
  form: StepForm,
  step: StepDraft,
  actions: Action[],
): ActionNode {
  const fields = edited(form, step.values, step.source);
  const kind = kindOf({ kind: String(fields.kind) });
  const branches = writtenBranches(form.branching, step.branches, actions);
  const hasBranches = branches.length > 0 || 'branches' in fields || 'check' in fields;
  const { data, error } = kind.schema.safeParse(hasBranches ? { ...fields, branches } : fields);
  const [issue] = error?.issues ?? [];
  if (issue) refuse('invalid', `${issue.message}.`, String(issue.path[0]));
  const fault = kind.fault?.(data, ruleset);
  return fault ? refuse('invalid', `${capitalised(fault)}.`) : (data as ActionNode);
}

/** Goes on past a fault, so that each step that is wrong is marked and the rest still read. */
export function compiled(ruleset: Ruleset, draft: StepDraft[]): Compiled {
  const nodes: Compiled['nodes'] = [];
  const faults: (StepFault & { number: number })[] = [];
  let [count, characters] = [0, 0];

  function nodeOf(
    step: StepDraft,
    form: StepForm | undefined,
    actions: Action[],
    outer: string[],
  ): ActionNode {
    if (step.formId === KEPT) return required(checkedAction(ruleset, [step.source])[0]);
    if (!form) refuse('invalid', `${ruleset.name} has no such step.`);
    if (form.within && !form.within.formIds.some((id) => outer.includes(id)) && !step.source)
      refuse('invalid', form.within.otherwise);
    return writtenNode(ruleset, form, step, actions);
  }

  function compile(steps: StepDraft[], above: Path, outer: string[]): Action {
    return steps.flatMap((step, index) => {
      if (count > MOST_NODES || characters > MOST_CHARACTERS) return [];
      const [path, number] = [[...above, index], nodes.push(null)];
      const form = stepFormsOf(ruleset).find(({ id }) => id === step.formId);
      const result = resultOf(() => {
        count +=
          step.formId === KEPT
            ? nodesIn(actionSchema.safeParse([step.source]).data ?? []).length
            : 1;
        if (count > MOST_NODES) refuse('invalid', `A spell has ${MOST_NODES} steps at most.`);
        const actions = step.branches.map((branch, place) =>
          compile(branch.steps, [...path, place], [...outer, step.formId]),
        );
        const node = nodeOf(step, form, actions, outer);
        const wasWithin = characters <= MOST_CHARACTERS;
        characters += JSON.stringify(node).length + 1 - JSON.stringify(actions.flat()).length + 2;
        if (wasWithin && characters > MOST_CHARACTERS)
          refuse('invalid', 'With it the spell is too long. Shorten or remove some steps.');
        return node;
      });
      if (result.ok) return (nodes[number - 1] = result.value);
      const label = form?.label ?? KEPT_LABEL;
      faults.push({ path, number, step: `Step ${number}, ${label}`, refusal: result.refusal });
      return [];
    });
  }

  const action = compile(draft, [], []);
  return { action, nodes, faults: faults.sort((first, second) => first.number - second.number) };
}

/** The tree to save. A refusal's field is "steps", and then the path of the step at fault. */
export function actionFrom(ruleset: Ruleset, draft: StepDraft[]): Action {
  const {
    action,
    faults: [fault],
  } = compiled(ruleset, draft);
  if (fault)
    refuse(
      'invalid',
      `${fault.step}: ${fault.refusal.message}`,
      ['steps', ...fault.path].join('.'),
    );
  return checkedAction(ruleset, action);
}
