// A step changes little of a view. Sending only that keeps the rest the same objects in the
// window, which then redraws only what differs.

/** By key, what differs: as JSON or, for a list, each item as JSON or as its index in the list before. */
export type Delta = Record<string, string | (string | number)[]>;

export class DeltaWriter {
  private last = new Map<string, string | string[]>();

  /** What turns the view that was last given into this one. */
  write(view: object): Delta {
    const delta: Delta = {};
    for (const [key, value] of Object.entries(view)) {
      const before = this.last.get(key);
      const now = Array.isArray(value)
        ? value.map((item) => JSON.stringify(item))
        : JSON.stringify(value);
      this.last.set(key, now);
      if (typeof now === 'string' || !Array.isArray(before)) {
        if (now !== before) delta[key] = now;
      } else if (
        now.length !== before.length ||
        now.some((item, index) => item !== before[index])
      ) {
        const indexes = new Map(before.map((item, index) => [item, index]));
        delta[key] = now.map((item) => indexes.get(item) ?? item);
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
      : change.map((item): unknown =>
          typeof item === 'number' ? before[key]?.[item] : JSON.parse(item),
        ),
  ]);
  return { ...before, ...Object.fromEntries(changed) } as View;
}
