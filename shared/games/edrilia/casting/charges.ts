import { type Consequence, logLine } from '../../../kernel/model/consequence';
import type { Fact } from '../../../kernel/model/fact';
import type { World } from '../../../kernel/rules/world';

/** The touches that a spell has left are lost as the next one is cast. */
export function chargesLost(world: World, { type, id }: Fact): Consequence[] {
  if (type !== 'spellDeclared') return [];
  return world
    .effectsOn(id)
    .filter(({ marks }) => marks?.isCharge)
    .flatMap(({ id: effectId, name }): Consequence[] => [
      logLine(`${world.name(id)} loses what was left of ${name}.`),
      { type: 'endEffect', effectId, bearerIds: [id] },
    ]);
}
