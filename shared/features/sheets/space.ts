import type { Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';

/** How many squares across a creature is now, which a spell can change. */
export function spaceOf(
  world: World,
  id: string,
  effects: readonly Effect[] = world.effectsOn(id),
): number {
  const sheet = world.sheet(id);
  return world.ruleset.combat.spaceUnder?.(sheet, effects) ?? sheet.size;
}
