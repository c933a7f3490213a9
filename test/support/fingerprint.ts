import { createHash } from 'node:crypto';

function sorted(_key, value) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The same for two campaigns only if their documents and latest log lines are. */
export function fingerprint(campaign) {
  const text = JSON.stringify([campaign.world.state, campaign.log().slice(0, 3)], sorted);
  return createHash('sha1').update(text).digest('hex');
}
