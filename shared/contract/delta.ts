import { jsonOf } from '../json';

// A step changes little of a view. Sending only that keeps the rest the same objects in the
// window, which then redraws only what differs.

/** A stretch of the list before, up to but not including `end`. */
type Kept = [start: number, end: number];

/** By key, what differs: as JSON or, for a list, as new items in JSON between the stretches kept. */
export type Delta = Record<string, string | (string | Kept)[]>;

function listDelta(before: readonly string[], now: readonly string[]): (string | Kept)[] {
  const indexes = new Map(before.map((item, index) => [item, index]));
  const parts: (string | Kept)[] = [];
  for (const item of now) {
    const last = parts.at(-1);
    if (Array.isArray(last) && before[last[1]] === item) {
      last[1] += 1;
    } else {
      const index = indexes.get(item);
      parts.push(index === undefined ? item : [index, index + 1]);
    }
  }
  return parts;
}

export class DeltaWriter {
  private last = new Map<string, string | string[]>();

  /** What turns the view that was last given into this one. */
  write(view: object): Delta {
    const delta: Delta = {};
    for (const [key, value] of Object.entries(view)) {
      const before = this.last.get(key);
      const now = Array.isArray(value) ? value.map(jsonOf) : jsonOf(value);
      this.last.set(key, now);
      if (typeof now === 'string' || !Array.isArray(before)) {
        if (now !== before) delta[key] = now;
      } else if (
        now.length !== before.length ||
        now.some((item, index) => item !== before[index])
      ) {
        delta[key] = listDelta(before, now);
      }
    }
    return delta;
  }
}

export function withDelta<View extends object>(view: View | null, delta: Delta): View {
  const before = (view ?? {}) as Record<string, unknown[]>;
  const changed = Object.entries(delta).map(([key, change]): [string, unknown] => [
    key,
    typeof change === 'string'
      ? JSON.parse(change)
      : change.flatMap((part): unknown[] =>
          typeof part === 'string' ? [JSON.parse(part)] : (before[key]?.slice(...part) ?? []),
        ),
  ]);
  return { ...before, ...Object.fromEntries(changed) } as View;
}
