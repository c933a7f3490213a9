import type { Effect } from '../../kernel/model/effect';
import type { Visit } from '../../kernel/rules/action-parts';

/** The effect that a dispel was aimed at, or that a trigger belongs to, unless it has ended. */
export function aimedEffect({ world, results: { effectId } }: Visit): Effect | undefined {
  return typeof effectId === 'string' ? world.state.effect.get(effectId) : undefined;
}
