/** A value that the surrounding rules guarantee, such as the spell of a machine that is casting. */
export function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined)
    throw new Error('A value that the rules guarantee is missing.');
  return value;
}
