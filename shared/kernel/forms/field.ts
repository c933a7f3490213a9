import { z } from 'zod';
import { jsonSchema } from '../json';

export const valuesSchema = z.record(z.string(), jsonSchema);
export type Values = z.infer<typeof valuesSchema>;
export type Json = Values[string];

export const optionSchema = z.object({
  id: z.string(),
  label: z.string(),
  detail: z.string().optional(),
  /** Names a button that ticks all the options that share it. */
  group: z.string().optional(),
});
export type Option = z.infer<typeof optionSchema>;

const common = z.object({
  key: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  /** Fields of a section are folded away under its name. */
  section: z.string().optional(),
  /** A ruling, which a player is neither shown nor allowed. */
  isRuling: z.boolean().optional(),
  /** Shown only while another field has (or has not) one of these values, or more than so many ticks. */
  shownIf: z
    .object({
      key: z.string(),
      is: z.array(jsonSchema),
      not: z.boolean().optional(),
      moreThan: z.int().optional(),
    })
    .optional(),
});
export type Presentation = Omit<z.infer<typeof common>, 'key' | 'label'>;

export const simpleFieldSchema = z.discriminatedUnion('kind', [
  common.extend({
    kind: z.literal('text'),
    initial: z.string(),
    maxLength: z.int(),
    required: z.boolean(),
    /** Names a row of a table, and cannot be edited. */
    locked: z.boolean().optional(),
  }),
  common.extend({
    kind: z.literal('number'),
    /** Null makes the number optional. */
    initial: z.number().nullable(),
    min: z.int(),
    max: z.int(),
    /** What an optional number starts out as. */
    suggested: z.number().nullable().optional(),
    /** Takes hundredths too. */
    decimal: z.boolean().optional(),
  }),
  common.extend({ kind: z.literal('toggle'), initial: z.boolean() }),
  common.extend({ kind: z.literal('dice'), initial: z.string(), required: z.boolean().optional() }),
  common.extend({ kind: z.literal('one'), initial: z.string(), options: z.array(optionSchema) }),
  common.extend({
    kind: z.literal('many'),
    initial: z.array(z.string()),
    options: z.array(optionSchema),
    required: z.boolean(),
  }),
]);
export type SimpleField = z.infer<typeof simpleFieldSchema>;

export interface ListField extends z.infer<typeof common> {
  kind: 'list';
  initial: Values[];
  itemName: string;
  fields: Field[];
  maxItems: number;
  /** Drawn as a table. A fixed one keeps its rows. */
  table?: 'open' | 'fixed';
  /** The rows have `from` and `to`, and must cover this span exactly once. */
  bands?: { from: number | null; to: number | null };
}

/** An input described as data: windows draw it and the core validates it. */
export type Field = SimpleField | ListField;

export function initialValue(field: Field): Json {
  return (field.kind === 'number' ? field.suggested : null) ?? field.initial;
}

export function initialValues(fields: readonly Field[]): Values {
  const values: Values = {};
  for (const field of fields) values[field.key] = initialValue(field);
  return values;
}

export function isShown({ shownIf }: Field, values: Values): boolean {
  if (!shownIf) return true;
  const value = values[shownIf.key] ?? null;
  if (shownIf.moreThan !== undefined)
    return Array.isArray(value) && value.length > shownIf.moreThan;
  return shownIf.is.includes(value) !== Boolean(shownIf.not);
}

/** A value as its input shows it. */
export function valueText(field: SimpleField, value: Json | undefined): string {
  if (field.kind === 'toggle') return value ? 'on' : 'off';
  if (field.kind === 'one') return field.options.find(({ id }) => id === value)?.label ?? '';
  return typeof value === 'number' || (typeof value === 'string' && value)
    ? String(value)
    : 'blank';
}
