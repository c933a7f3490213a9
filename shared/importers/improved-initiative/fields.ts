import { z } from 'zod';

// The app has saved numbers as text and text as numbers, and has added fields over the years.
// So only a name is required, and any other field that does not fit is taken as not given.

const MAX_NUMBER = 999_999;

const printable = z.union([z.string().trim(), z.number().transform(String)]);

export const name = printable.pipe(z.string().min(1));
export const text = printable.catch('');

export const integer = printable
  .pipe(z.string().min(1))
  .transform(Number)
  .pipe(z.int().min(-MAX_NUMBER).max(MAX_NUMBER))
  .nullable()
  .catch(null);

/** Keeps the items that fit. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item.nullable().catch(null))
    .transform((items) => items.filter((each) => each !== null))
    .catch([]);
}
