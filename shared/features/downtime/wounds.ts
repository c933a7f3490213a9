import type { World } from '../../kernel/rules/world';

/** For a game whose rules give no rate of natural healing. */
export function unhealedLines(world: World, id: string): string[] {
  return world.vitals(id).hp < world.sheet(id).maxHp
    ? ['A rest heals no wounds by itself. Use Heal for that.']
    : [];
}
