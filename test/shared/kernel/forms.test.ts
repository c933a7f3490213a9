import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  decimal,
  form,
  list,
  many,
  one,
  optionalWhole,
  table,
  toggle,
  whole,
  worded,
} from '../../../shared/kernel/forms/form';
import { fieldsSchema, readFields } from '../../../shared/kernel/forms/validate';
import { jsonSchema } from '../../../shared/kernel/json';
import { resultOf } from '../../../shared/kernel/refusal';

const OPTIONS = worded(['fire', 'cold']);
const ROW = form({ points: whole('Points', 1, [0, 3]) });
const { fields: FIELDS } = form({
  toggle: toggle('Toggle'),
  one: one('One', OPTIONS),
  none: one('None', []),
  many: many('Many', OPTIONS),
  needed: many('Needed', OPTIONS, { required: true }),
  whole: whole('Whole', 1, [-2, 2]),
  optional: optionalWhole('Optional', [1, 2]),
  decimal: decimal('Decimal', 0.5, [0, 2]),
  list: list('List', 'row', ROW),
  fixed: table('Fixed', ROW, [{}], { table: 'fixed' }),
});
const VALUES = [
  ...[true, null, '', 'fire', 'acid', '+2', -3, -2, 0, 1.5, 2, 3],
  ...[[], ['cold', 'fire'], ['fire', 'fire'], ['acid'], [{ points: 2 }], [{ points: 9 }]],
];

test.each(FIELDS)('the field "$key" is read just as its schema reads it', (field) => {
  for (const typed of [{}, ...VALUES.map((value) => ({ [field.key]: value }))]) {
    const read = resultOf(() => readFields([field], typed));
    const parsed = fieldsSchema([field]).safeParse(typed);
    expect([typed, read.value]).toEqual([typed, parsed.data]);
  }
});

test('what passes for JSON is what zod takes for it', () => {
  const [own, zods] = [jsonSchema, z.json()];
  const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSet: true });
  const agrees = (value) => own.safeParse(value).success === zods.safeParse(value).success;
  fc.assert(fc.property(anything, agrees), { seed: 20268, numRuns: 500 });
});
