import { z } from 'zod';

/** The 200 steps of the longest spell nest 800 deep at worst. Far deeper would overflow the stack of what walks it. */
const MOST_DEPTH = 1000;

function isJson(value: unknown, depth: number): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  if (depth >= MOST_DEPTH) return false;
  const isPart = (part: unknown): boolean => isJson(part, depth + 1);
  if (Array.isArray(value)) return value.every(isPart);
  return z.core.util.isPlainObject(value) && Object.values(value).every(isPart);
}

/** `z.json()` tries six schemas on each value and copies it, which was most of the cost of a spell's tree. */
export const jsonSchema = z.custom<z.core.util.JSONType>((value) => isJson(value, 0));
