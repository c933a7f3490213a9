import type { World } from '../../kernel/rules/world';

/** For a game whose rules give no rate of natural healing. `penalty` is its counter for wounds. */
export function unhealedLines(
  world: World,
  id: string,
  penalty?: { counter: string; name: string },
): string[] {
  const isWounded = world.vitals(id).hp < world.sheet(id).maxHp;
  return [
    ...(isWounded ? ['A rest heals no wounds by itself. Press H to heal.'] : []),
    ...(penalty && world.counter(id, penalty.counter) > 0
      ? [`${penalty.name} stays until you change it with Edit numbers, on the Party screen.`]
      : []),
  ];
}
