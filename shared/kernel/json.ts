import { z } from 'zod';

function isJson(value: unknown): boolean {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isJson);
  return z.core.util.isPlainObject(value) && Object.values(value).every(isJson);
}

/** `z.json()` tries six schemas on each value and copies it, which was most of the cost of a spell's tree. */
export const jsonSchema = z.custom<z.core.util.JSONType>(isJson);
