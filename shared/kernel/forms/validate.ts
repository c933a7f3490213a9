import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { bandProblem } from './bands';
import {
  initialValues,
  isShown,
  type Field,
  type ListField,
  type Option,
  type Values,
} from './field';

/** Takes a number, or one as a person types it: " +3", "−2". Blank text becomes `blank`. */
export function typedNumber(input: unknown, blank: number | null): unknown {
  if (typeof input !== 'string') return input;
  const text = input.trim().replace(/[−–]/, '-');
  if (text === '') return blank;
  // Adding 0 turns "-0" into the plain zero that JSON stores.
  return /^[+-]?(\d+|\d*[.,]\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) + 0 : text;
}

export function wholeNumber(min: number, max: number): z.ZodInt {
  const error = `Type a whole number from ${min} to ${max}.`;
  return z.int({ error }).min(min, error).max(max, error);
}

function decimalNumber(min: number, max: number): z.ZodNumber {
  const error = `Type a number from ${min} to ${max}, with two decimals at most.`;
  return z.number({ error }).min(min, error).max(max, error);
}

/**
 * Rules know the rows of a fixed table by their places. A row that bears another's usual name has
 * been moved, not renamed, and would be taken for that other.
 */
function keepsItsRows({ fields, initial }: ListField, rows: readonly Values[]): boolean {
  const names = fields.filter((field) => field.kind === 'text');
  const isInPlace = (row: Values, place: number): boolean =>
    names.every(({ key, locked }) => {
      const usualPlace = initial.findIndex((usual) => usual[key] === row[key]);
      return usualPlace === place || (usualPlace === -1 && !locked);
    });
  return rows.length === initial.length && rows.every(isInPlace);
}

function listSchema(field: ListField): z.ZodType {
  const { fields, maxItems, table, bands } = field;
  return z
    .array(fieldsSchema(fields) as z.ZodType<Values>)
    .max(maxItems, `There is room for ${maxItems} at most.`)
    .refine((rows) => table !== 'fixed' || keepsItsRows(field, rows), 'This table keeps its rows.')
    .superRefine((rows, context) => {
      const problem = bands && context.issues.length === 0 && bandProblem(rows, bands);
      if (problem) context.addIssue(problem);
    });
}

function oneOf(options: readonly Option[]): z.ZodType<string> {
  const error = 'That choice is no longer there. Pick another.';
  return z.string({ error }).refine((id) => options.some((option) => option.id === id), error);
}

export function fieldSchema(field: Field): z.ZodType {
  switch (field.kind) {
    case 'text':
      return z
        .string({ error: 'Type some text.' })
        .trim()
        .min(field.required ? 1 : 0, `${field.label} cannot be empty.`)
        .max(field.maxLength, `Keep it within ${field.maxLength} characters.`);
    case 'number': {
      const number = (field.decimal ? decimalNumber : wholeNumber)(field.min, field.max);
      const optional = field.initial === null;
      return z.preprocess(
        (input) => typedNumber(input, null),
        optional ? number.nullable() : number,
      );
    }
    case 'toggle':
      return z.boolean({ error: 'Tick it or leave it.' });
    case 'dice':
      return z
        .string()
        .trim()
        .superRefine((text, context) => {
          const problem =
            (text || field.required) && formulaSchema.safeParse(text).error?.issues[0];
          if (problem) context.addIssue(problem.message);
        });
    case 'one':
      return oneOf(field.options);
    case 'many':
      return z
        .array(oneOf(field.options))
        .min(field.required ? 1 : 0, 'Choose at least one.')
        .transform((ids) => [...new Set(ids)]);
    case 'list':
      return listSchema(field);
  }
}

/** A field that is left out, or not on show, takes its initial value. */
export function fieldsSchema(fields: readonly Field[]): z.ZodType {
  const shape = Object.fromEntries(fields.map((field) => [field.key, fieldSchema(field)]));
  return z.preprocess((input: Values) => {
    const values = { ...initialValues(fields), ...input };
    const hidden = fields.filter((field) => !isShown(field, values));
    return { ...values, ...initialValues(hidden) };
  }, z.object(shape));
}
