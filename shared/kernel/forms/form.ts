import { z } from 'zod';
import { capitalised } from '../text';
import {
  initialValues,
  type Field,
  type ListField,
  type Option,
  type Presentation,
  type Values,
} from './field';
import { readFields } from './validate';
import { oncePer } from '../once';

export const MAX_NAME = 80;
export const MAX_NOTES = 5000;

/** A field that still lacks its key, with the type of the value that it yields. */
export type Input<Value> = ((key: string) => Field) & { readonly yields?: Value };

export interface Form<Typed> {
  fields: Field[];
  /** Validates values, fills in the missing ones, and refuses bad ones by field. */
  read(values: Values): Typed;
}

export type ValuesOf<Source> = Source extends Form<infer Typed> ? Typed : never;

export function form<Typed>(inputs: { [Key in keyof Typed]: Input<Typed[Key]> }): Form<Typed> {
  const fields = Object.entries<Input<unknown>>(inputs).map(([key, input]) => input(key));
  // Rules read the same stored values many times a step.
  return { fields, read: oncePer((values) => readFields(fields, values) as Typed) };
}

export function name(label = 'Name', initial = ''): Input<string> {
  return (key) => ({ kind: 'text', key, label, initial, maxLength: MAX_NAME, required: true });
}

export function text(label: string, more?: Presentation & { maxLength?: number }): Input<string> {
  const defaults = { initial: '', maxLength: 200, required: false };
  return (key) => ({ kind: 'text', key, label, ...defaults, ...more });
}

type Range = readonly [min: number, max: number];

export function whole(
  label: string,
  initial: number,
  [min, max]: Range,
  more?: Presentation,
): Input<number> {
  return (key) => ({ kind: 'number', key, label, initial, min, max, ...more });
}

export function optionalWhole(
  label: string,
  [min, max]: Range,
  more?: Presentation & { suggested?: number | null },
): Input<number | null> {
  return (key) => ({ kind: 'number', key, label, initial: null, min, max, ...more });
}

export function decimal(
  label: string,
  initial: number,
  [min, max]: Range,
  more?: Presentation,
): Input<number> {
  return (key) => ({ kind: 'number', key, label, initial, min, max, decimal: true, ...more });
}

export function toggle(label: string, initial = false, more?: Presentation): Input<boolean> {
  return (key) => ({ kind: 'toggle', key, label, initial, ...more });
}

export function dice(
  label: string,
  more?: Presentation & { initial?: string; required?: boolean },
): Input<string> {
  return (key) => ({ kind: 'dice', key, label, initial: '', ...more });
}

/** One of the options; the first unless told. */
export function one<Id extends string>(
  label: string,
  options: readonly (Option & { id: Id })[],
  more?: Presentation & { initial?: NoInfer<Id> },
): Input<Id> {
  const initial = options[0]?.id ?? '';
  return (key) => ({ kind: 'one', key, label, initial, options: [...options], ...more });
}

export function many(
  label: string,
  options: readonly Option[],
  more?: Presentation & { initial?: string[]; required?: boolean },
): Input<string[]> {
  const defaults = { initial: [], required: false };
  return (key) => ({ kind: 'many', key, label, options: [...options], ...defaults, ...more });
}

export function list<Item>(
  label: string,
  itemName: string,
  { fields }: Form<Item>,
  more?: Presentation & Partial<Pick<ListField, 'initial' | 'maxItems' | 'table' | 'bands'>>,
): Input<Item[]> {
  const defaults = { initial: [], maxItems: 12 };
  return (key) => ({ kind: 'list', key, label, itemName, fields, ...defaults, ...more });
}

/** The name of a row in a table whose rows are fixed. */
export function rowName(label: string): Input<string> {
  return (key) => ({
    kind: 'text',
    key,
    label,
    initial: '',
    maxLength: MAX_NAME,
    required: true,
    locked: true,
  });
}

/** The columns that every table looked up by a roll begins with. */
export const BAND_ENDS = {
  from: optionalWhole('From', [-999, 999]),
  to: optionalWhole('To', [-999, 999]),
};

export function table<Row extends Values>(
  label: string,
  row: Form<Row>,
  rows: readonly Partial<Row>[],
  more: Presentation & Pick<ListField, 'bands' | 'table'>,
): Input<Row[]> {
  // Only the row's own form knows what its other cells hold by default.
  const initial = rows.map((cells) => ({ ...initialValues(row.fields), ...cells }) as Values);
  return list(label, 'row', row, { initial, maxItems: 40, table: 'open', ...more });
}

/** Options from a table of labels by id. */
export function labelled<Id extends string>(labels: Record<Id, string>): (Option & { id: Id })[] {
  return (Object.keys(labels) as Id[]).map((id) => ({ id, label: labels[id] }));
}

/** Options whose ids are words already. */
export function worded<const Id extends string>(ids: readonly Id[]): (Option & { id: Id })[] {
  return ids.map((id) => ({ id, label: capitalised(id) }));
}

/** The ids of options, for a schema that stores one of them. */
export function optionIdSchema<Id extends string>(options: readonly { id: Id }[]): z.ZodType<Id> {
  return z.enum(options.map(({ id }) => id));
}

export function shownIf(key: string, ...is: (string | boolean)[]): Presentation {
  return { shownIf: { key, is } };
}

export function hiddenIf(key: string, ...is: (string | boolean)[]): Presentation {
  return { shownIf: { key, is, not: true } };
}

/** The same form without the inputs that do not apply here; they keep their initial values. */
export function without<Typed>(
  source: Form<Typed>,
  omitted: Partial<Record<keyof Typed, boolean>>,
): Form<Typed> {
  const fields = source.fields.filter(({ key }) => !omitted[key as keyof Typed]);
  const isKept = ([key]: [string, unknown]): boolean => fields.some((field) => field.key === key);
  return {
    fields,
    read: oncePer((values) =>
      source.read(Object.fromEntries(Object.entries(values).filter(isKept))),
    ),
  };
}

export const noInputs: Form<object> = form({});
