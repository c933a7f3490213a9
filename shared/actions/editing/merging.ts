import type { Json, Values } from '../../kernel/forms/field';

function isRecord(value: Json | undefined): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The order of keys does not count. */
export function isSame(first: Json | undefined, second: Json | undefined): boolean {
  if (!isRecord(first) || !isRecord(second))
    return JSON.stringify(first) === JSON.stringify(second);
  return Object.keys({ ...first, ...second }).every((key) => isSame(first[key], second[key]));
}

/**
 * `source` with only what the GM changed. `before` is what its form wrote when it was opened, and
 * `after` what it writes now. So a field that the form lacks, or words a little differently, stays.
 */
export function withEdits(source: Values, before: Values, after: Values): Values {
  const entries = Object.keys({ ...source, ...after }).flatMap((key): [string, Json][] => {
    const [own, was, now] = [source[key], before[key], after[key]];
    if (isRecord(own) && isRecord(was) && isRecord(now)) return [[key, withEdits(own, was, now)]];
    const value = isSame(was, now) ? own : now;
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(entries);
}
