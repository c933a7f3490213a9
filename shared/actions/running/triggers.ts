import type { Consequence } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { World } from '../../kernel/rules/world';
import { perform } from './interpreter';

/** Runs the triggers of the effects that a combatant bears, the oldest effect first. */
export function triggeredBy(world: World, { type, id }: Fact): Consequence[] {
  return world.effectsOn(id).flatMap(({ id: effectId, triggers }) =>
    triggers
      ? triggers.list
          .filter(({ on }) => on === type)
          .map(({ action }) =>
            perform({
              action,
              origin: triggers.origin,
              targets: [{ id }],
              results: { effectId },
            }),
          )
      : [],
  );
}
