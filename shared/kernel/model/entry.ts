import { z } from 'zod';
import { valuesSchema } from '../forms/field';
import { comparable } from '../text';

export const entrySchema = z.object({
  kind: z.enum(['creature', 'spell']),
  /** The values of the sheet form or of the spell form, the name among them. */
  values: valuesSchema,
  /** A creature's own copies of its spells. A spell has none. */
  spells: z.array(valuesSchema),
});
export type Entry = z.infer<typeof entrySchema>;

export function spellEntry(values: Entry['values']): Entry {
  return { kind: 'spell', values, spells: [] };
}

export function creatureEntry(values: Entry['values'], spells: Entry['spells'] = []): Entry {
  return { kind: 'creature', values, spells };
}

export function nameOf({ values }: Pick<Entry, 'values'>): string {
  return typeof values.name === 'string' ? values.name : '';
}

/** A library holds one creature and one spell of each name. */
export function keyOf(kind: Entry['kind'], name: string): string {
  return `${kind}/${comparable(name)}`;
}

export function entryKey(entry: Entry): string {
  return keyOf(entry.kind, nameOf(entry));
}
