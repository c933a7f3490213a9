// A step changes little of a view. Sending only that keeps the rest the same objects in the
// window, which then redraws only what differs.

/** A stretch of the list before, up to but not including `end`. */
type Kept = [start: number, end: number];

/** A new value as JSON, a list as new items between the stretches kept, or an object by its keys. */
type Change = string | (string | Kept)[] | Delta;

export interface Delta {
  [key: string]: Change;
}

type Fields = Record<string, unknown>;

const written = new WeakMap<object, string>();

/** Views are replaced and never edited, so a row that was kept is not written out again. */
function jsonOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  let json = written.get(value);
  if (json === undefined) written.set(value, (json = JSON.stringify(value)));
  return json;
}

function isSame(first: unknown, second: unknown): boolean {
  return first === second || jsonOf(first) === jsonOf(second);
}

function listChange(before: readonly unknown[], now: readonly unknown[]): Change | null {
  if (now.length === before.length && now.every((item, index) => isSame(item, before[index])))
    return null;
  const indexes = new Map(before.map((item, index) => [jsonOf(item), index]));
  const parts: (string | Kept)[] = [];
  for (const item of now) {
    const last = parts.at(-1);
    if (Array.isArray(last) && isSame(item, before[last[1]])) {
      last[1] += 1;
    } else {
      const start = indexes.get(jsonOf(item));
      parts.push(start === undefined ? jsonOf(item) : [start, start + 1]);
    }
  }
  return parts;
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON leaves out a key whose value is undefined. */
function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

function deltaOf(before: Fields, now: Fields): Delta {
  const changes = keysOf(now).map((key) => [key, changeOf(before[key], now[key])] as const);
  return Object.fromEntries(changes.filter(([, change]) => change !== null)) as Delta;
}

/** Null if there is none. */
function changeOf(before: unknown, now: unknown): Change | null {
  if (before === now) return null;
  if (Array.isArray(before) && Array.isArray(now)) return listChange(before, now);
  if (!isFields(before) || !isFields(now) || !isSame(keysOf(before), keysOf(now)))
    return jsonOf(now);
  const delta = deltaOf(before, now);
  return Object.keys(delta).length > 0 ? delta : null;
}

export class DeltaWriter {
  private last: object = {};

  /** What turns the view that was last given into this one. */
  write(view: object): Delta {
    const delta = deltaOf(this.last as Fields, view as Fields);
    this.last = view;
    return delta;
  }
}

function withChange(before: unknown, change: Change): unknown {
  if (typeof change === 'string') return JSON.parse(change);
  if (!Array.isArray(change)) return withDelta(before as object, change);
  return change.flatMap((part): unknown[] =>
    typeof part === 'string' ? [JSON.parse(part)] : (before as unknown[]).slice(...part),
  );
}

export function withDelta<View extends object>(view: View | null, delta: Delta): View {
  const before = (view ?? {}) as Fields;
  const changed = Object.entries(delta).map(([key, change]) => [
    key,
    withChange(before[key], change),
  ]);
  return { ...before, ...Object.fromEntries(changed) } as View;
}
