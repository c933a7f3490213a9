import { z } from 'zod';

/** Format 1 knew these by their names alone. */
const ORIGINS = new Map([
  ['Troubled mind', 'law.troubledMind'],
  ['Gripped by phobia', 'law.phobiaBout'],
  ['Casting a late spell', 'law.lateSpell'],
]);

const namedSchema = z.looseObject({ name: z.string() });

export function withOrigin(body: unknown): unknown {
  const effect = namedSchema.safeParse(body).data;
  const origin = effect && ORIGINS.get(effect.name);
  return origin ? { ...effect, origin } : body;
}
