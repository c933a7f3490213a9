import { type Field, initialValues, type Values } from '../../kernel/forms/field';

/** These only qualify the dice and the duration, though they are always on show. */
const QUALIFIERS = ['amountKind', 'unit', 'perLevel'];

/** The fields of a spell that steps of its own take the place of: the short form, and all that hangs on it. */
export function shortFieldsAmong(fields: readonly Field[], keys: readonly string[]): Field[] {
  const isShort = ({ key, shownIf }: Field): boolean =>
    keys.includes(key) ||
    QUALIFIERS.includes(key) ||
    fields.some((other) => other.key === shownIf?.key && isShort(other));
  return fields.filter(isShort);
}

/** A short form that says anything comes before a spell's steps. */
export function hasOwnSteps(
  fields: readonly Field[],
  keys: readonly string[],
  values: Values,
): boolean {
  const blank = initialValues(fields);
  const isBlank = (key: string): boolean =>
    JSON.stringify(values[key] ?? blank[key]) === JSON.stringify(blank[key]);
  return Array.isArray(values.action) && keys.every(isBlank);
}
