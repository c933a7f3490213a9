import { z } from 'zod';
import { formulaSchema } from '../dice/notation';
import { refuse } from '../refusal';
import { required } from '../required';
import { bandProblem } from './bands';
import {
  initialValue,
  initialValues,
  isShown,
  type Field,
  type Json,
  type ListField,
  type Option,
  type SimpleField,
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

function isAmong(options: readonly Option[], id: unknown): boolean {
  return options.some((option) => option.id === id);
}

function oneOf(options: readonly Option[]): z.ZodType<string> {
  const error = 'That choice is no longer there. Pick another.';
  return z.string({ error }).refine((id) => isAmong(options, id), error);
}

function newSchema(field: Field): z.ZodType {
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

/** All that a field's schema is made of. */
function likenessOf(field: SimpleField): string {
  switch (field.kind) {
    case 'text':
      return `text ${field.maxLength} ${field.required && field.label}`;
    case 'number':
      return `number ${field.min} ${field.max} ${field.decimal} ${field.initial === null}`;
    case 'toggle':
      return 'toggle';
    case 'dice':
      return `dice ${field.required}`;
    case 'one':
    case 'many':
      return JSON.stringify([
        field.kind === 'many' && field.required,
        field.kind,
        ...field.options.map(({ id }) => id),
      ]);
  }
}

const MOST_SCHEMAS = 2000;
const schemas = new Map<string, z.ZodType>();
const listSchemas = new WeakMap<Field, z.ZodType>();

/** An offer's form is made anew for each state. Making a schema costs far more than using it, so like fields share one. */
export function fieldSchema(field: Field): z.ZodType {
  if (field.kind === 'list') {
    if (!listSchemas.has(field)) listSchemas.set(field, newSchema(field));
    return required(listSchemas.get(field));
  }
  if (schemas.size > MOST_SCHEMAS) schemas.clear();
  const likeness = likenessOf(field);
  if (!schemas.has(likeness)) schemas.set(likeness, newSchema(field));
  return required(schemas.get(likeness));
}

/** Whether the field's schema would give the value back as it is. Most values need no schema. */
function isPlain(field: Field, value: Json | undefined): value is Json {
  switch (field.kind) {
    case 'toggle':
      return typeof value === 'boolean';
    case 'one':
      return isAmong(field.options, value);
    case 'many':
      return (
        Array.isArray(value) &&
        (value.length > 0 || !field.required) &&
        value.every((id, place) => isAmong(field.options, id) && value.indexOf(id) === place)
      );
    case 'number':
      return typeof value === 'number'
        ? Number.isInteger(value) && value >= field.min && value <= field.max
        : value === null && field.initial === null;
    case 'list':
      return Array.isArray(value) && value.length === 0 && !field.bands && field.table !== 'fixed';
    default:
      return false;
  }
}

/** As `fieldsSchema` reads them. The first fault is refused. */
export function readFields(fields: readonly Field[], typed: Values): Values {
  const given = { ...initialValues(fields), ...typed };
  const values: Values = {};
  for (const field of fields) {
    const value = isShown(field, given) ? given[field.key] : initialValue(field);
    if (isPlain(field, value)) {
      values[field.key] = value;
      continue;
    }
    const { success, data, error } = fieldSchema(field).safeParse(value);
    const [issue] = error?.issues ?? [];
    if (!success)
      refuse(
        'invalid',
        issue?.message ?? 'That is not valid.',
        [field.key, ...(issue?.path ?? [])].join('.'),
      );
    values[field.key] = data as Json;
  }
  return values;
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
