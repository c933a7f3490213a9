import type { Values } from '../../kernel/forms/field';
import type { Form } from '../../kernel/forms/form';
import type { NodeKind } from '../language/node-kind';
import type { Nesting, StepFormView } from './draft';

/** Between the values of a form and the fields of a node or a branch. */
export interface Conversion {
  /** Null if the form cannot show it. */
  show(stored: Values): Values | null;
  /** Refuses by field. */
  write(typed: Values): Values;
}

export interface Branching extends Conversion {
  nesting: Nesting;
  /** A branch with no steps says nothing, so it is not saved. */
  dropsEmpty: boolean;
}

export interface StepForm extends Conversion, Omit<StepFormView, 'nesting'> {
  branching: Branching;
  /** It does nothing unless it is somewhere under a step with one of these forms. */
  within?: { formIds: string[]; otherwise: string };
}

export function under(...headings: string[]): Branching {
  return { nesting: { headings }, dropsEmpty: false, show: () => ({}), write: () => ({}) };
}

interface Description<Fields, Written, Typed> extends Pick<
  StepForm,
  'label' | 'detail' | 'within'
> {
  id?: string;
  form: Form<Typed>;
  branching?: Branching;
  show(node: Fields): NoInfer<Typed> | null;
  write(typed: NoInfer<Typed>): Partial<Written>;
}

export function stepForm<Fields, Written, Typed>(
  { kind, schema }: NodeKind<Fields, Written>,
  {
    id = kind,
    form,
    branching = under(),
    show,
    write,
    ...rest
  }: Description<Fields, Written, Typed>,
): StepForm {
  return {
    ...rest,
    id,
    fields: form.fields,
    branching,
    // Both the values of a form and the fields of a node are plain data.
    show: (node) => (node.kind === kind ? (show(schema.parse(node)) as Values | null) : null),
    write: (typed) => ({ kind, ...(write(form.read(typed)) as Values) }),
  };
}

export function viewOf({ id, label, detail, fields, branching }: StepForm): StepFormView {
  return { id, label, detail, fields, nesting: branching.nesting };
}
