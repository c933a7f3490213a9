import type { Roll } from '../dice/roll';
import type { Option, SimpleField } from '../forms/field';
import { noInputs, type Form } from '../forms/form';
import type { ChoiceQuestion, RollQuestion } from '../model/question';

/** Cancelling waives some rule, and the button has to say which. */
export type Heading = Pick<RollQuestion, 'title' | 'rule' | 'hint' | 'grid' | 'forPlayer'> & {
  cancelLabel: string;
};

/** The options of a question that only wants its fields filled in. */
export const CONFIRM: Option[] = [{ id: 'confirm', label: 'Confirm' }];

export function rollQuestion(
  heading: Heading & Pick<RollQuestion, 'contest'>,
  ...rolls: Roll[]
): RollQuestion {
  return { ...heading, kind: 'roll', rolls };
}

export function choiceQuestion(
  heading: Heading & Pick<ChoiceQuestion, 'mapped'>,
  options: Option[],
  form: Form<unknown> = noInputs,
): ChoiceQuestion {
  const fields = form.fields.filter((field): field is SimpleField => field.kind !== 'list');
  return { kind: 'choice', ...heading, options, fields };
}

/** The ids that an answer holds under a key, for a field whose options were made for the question. */
export function chosenIds(value: unknown): string[] {
  const values: unknown[] = Array.isArray(value) ? value : [value];
  return values.filter((id): id is string => typeof id === 'string' && id !== '');
}
