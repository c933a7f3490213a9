import type { z } from 'zod';

/** Why a request was turned down. Nothing has changed when one is returned. */
export interface Refusal {
  code: 'invalid' | 'missing' | 'unavailable' | 'question-open' | 'storage';
  message: string;
  /** The dotted path of the input at fault, so that the message can stand beside it. */
  field?: string;
}

export type Result<Value = null> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

/** Carries a refusal up to the nearest `resultOf`, which turns it back into a value. */
class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function refuse(code: Refusal['code'], message: string, field?: string): never {
  throw new Refused({ code, message, ...(field ? { field } : {}) });
}

export function isRefused(error: unknown): error is Refused {
  return error instanceof Refused;
}

/** Words for any failure, also one that nothing foresaw. */
export function refusalFor(error: unknown): Refusal {
  if (isRefused(error)) return error.refusal;
  const cause = error instanceof Error ? error.message : String(error);
  return { code: 'unavailable', message: `That did not work: ${cause}` };
}

export function resultOf<Value>(work: () => Value): Result<Value> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (isRefused(error)) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

export async function awaitedResultOf<Value>(work: () => Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (isRefused(error)) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

export function parseOrRefuse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return refuse('invalid', issue?.message ?? 'That is not valid.', issue?.path.join('.'));
}
