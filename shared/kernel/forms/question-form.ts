import { z } from 'zod';
import { initialValues, type Field, type Option, type Values } from './field';
import { form, type Form, type Input } from './form';
import { fieldSchema } from './validate';

/** What is known of a field only as its question is asked. */
interface Particulars<Value> {
  label?: string;
  hint?: string;
  initial?: Value;
  suggested?: Value;
  options?: Option[];
}

/** The fields of a question. One declaration both makes them and reads their answer. */
export interface QuestionForm<Typed> {
  asked(particulars?: { [Key in keyof Typed]?: Particulars<Typed[Key]> }): Form<Typed>;
  read(values: Values): Typed;
}

/** An answer was checked against the options that its question had, which may be gone by now. */
function answeredSchema(field: Field): z.ZodType {
  if (field.kind === 'one' && field.options.length === 0) return z.string();
  if (field.kind === 'many' && field.options.length === 0) return z.array(z.string());
  return fieldSchema(field);
}

/** A choice among the things in play is declared with no options, and given them when asked. */
export function questionForm<Typed>(inputs: {
  [Key in keyof Typed]: Input<Typed[Key]>;
}): QuestionForm<Typed> {
  const { fields } = form<Typed>(inputs);
  const schema = z.object(
    Object.fromEntries(fields.map((field) => [field.key, answeredSchema(field)])),
  );
  const read = (values: Values): Typed =>
    schema.parse({ ...initialValues(fields), ...values }) as Typed;
  return {
    read,
    asked: (particulars = {}) => ({
      read,
      fields: fields.map((field) => ({ ...field, ...particulars[field.key as keyof Typed] })),
    }),
  };
}
