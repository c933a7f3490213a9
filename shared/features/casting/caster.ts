import type { Consequence, Signal } from '../../kernel/model/consequence';
import { required } from '../../kernel/required';

// What the games' casting machines have in common.

/** Each game narrows `Own` to the signals of its machine. */
export function signalCaster<Own extends Signal>(id: string, signal: Own): Consequence {
  return { type: 'send', address: { to: 'casting', id }, signal };
}

/** A machine that keeps the spell under way as its `attempt`. */
interface Attempting<Attempt> {
  context: { attempt: Attempt | null };
}

export function attemptIn<Attempt>({ context }: Attempting<Attempt>): Attempt {
  return required(context.attempt);
}

/** For `assign`: the attempt with these changes. */
export function amended<Attempt>(
  scene: Attempting<Attempt>,
  changes: Partial<NoInfer<Attempt>>,
): { attempt: Attempt } {
  return { attempt: { ...attemptIn(scene), ...changes } };
}
