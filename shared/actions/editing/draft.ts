import { z } from 'zod';
import { type Field, initialValues, type Values, valuesSchema } from '../../kernel/forms/field';
import type { Refusal } from '../../kernel/refusal';
import type { Path } from '../language/tree';

// An action while it is being edited. It may be wrong in any way, and windows can hold it.

/** The form of a step that has none, and is saved as it came. */
export const KEPT = 'kept';

export interface BranchDraft {
  values: Values;
  /** What it was opened from, without its steps. Null for a new one. */
  source: Values | null;
  steps: StepDraft[];
}

export interface StepDraft {
  formId: string;
  values: Values;
  /** The node that it was opened from, which keeps whatever the form does not show. */
  source: Values | null;
  branches: BranchDraft[];
}

export const draftSchema: z.ZodType<StepDraft[]> = z.lazy(() => {
  const opened = { values: valuesSchema, source: valuesSchema.nullable() };
  const branches = z.array(z.object({ ...opened, steps: draftSchema }));
  return z.array(z.object({ formId: z.string(), ...opened, branches }));
});

/** How steps go under a step: under fixed headings, or under those that the GM fills in. */
export type Nesting =
  | { headings: string[] }
  | { noun: string; field: Field; initial: Values[]; least: number; most: number };

export interface StepFormView {
  id: string;
  label: string;
  detail: string;
  fields: Field[];
  nesting: Nesting;
}

export interface StepFault {
  path: Path;
  /** "Step 3, Damage". */
  step: string;
  /** Its field is one of that step's own. */
  refusal: Refusal;
}

export function newBranch(values: Values): BranchDraft {
  return { values, source: null, steps: [] };
}

export function newStep({ id, fields, nesting }: StepFormView): StepDraft {
  const branches = 'headings' in nesting ? nesting.headings.map(() => ({})) : nesting.initial;
  return {
    formId: id,
    values: initialValues(fields),
    source: null,
    branches: branches.map(newBranch),
  };
}

export function stepAt(steps: StepDraft[], [index = -1, branch, ...rest]: Path): StepDraft | null {
  const step = steps[index] ?? null;
  return branch === undefined ? step : stepAt(step?.branches[branch]?.steps ?? [], rest);
}

/** Another draft, with so many steps at a path replaced by these. */
export function spliced(
  steps: StepDraft[],
  [index = 0, place, ...rest]: Path,
  removed: number,
  ...added: StepDraft[]
): StepDraft[] {
  if (place === undefined) return steps.toSpliced(index, removed, ...added);
  const step = steps[index];
  const branch = step?.branches[place];
  if (!step || !branch) return steps;
  const changed = { ...branch, steps: spliced(branch.steps, rest, removed, ...added) };
  return steps.with(index, { ...step, branches: step.branches.with(place, changed) });
}
