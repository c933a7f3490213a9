// Every turn stores its encounter, and in a crowd one place is much like the next. So each is
// stored as only what differs from the place before it. A whole place is a valid short one.

type Fields = Record<string, unknown>;

function hasOrder(body: unknown): body is { order: Fields[] } {
  return body instanceof Object && 'order' in body && Array.isArray(body.order);
}

function differences(place: Fields, above: Fields = {}): Fields {
  const short: Fields = {};
  for (const key in place) if (place[key] !== above[key]) short[key] = place[key];
  return short;
}

/** An encounter is stored as the present, as one step's outcome, and as the next one's start. */
const written = new WeakMap<object, string>();

export function jsonWithShortOrder(encounter: unknown): string {
  if (!hasOrder(encounter)) return JSON.stringify(encounter);
  const known = written.get(encounter);
  if (known) return known;
  const order = encounter.order.map((place, index, all) => differences(place, all[index - 1]));
  const json = JSON.stringify({ ...encounter, order });
  written.set(encounter, json);
  return json;
}

export function withWholeOrder(stored: unknown): unknown {
  if (!hasOrder(stored)) return stored;
  let above: Fields = {};
  return { ...stored, order: stored.order.map((short) => (above = { ...above, ...short })) };
}
