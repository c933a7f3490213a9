import type { Health } from '../../kernel/model/status';
import type { World } from '../../kernel/rules/world';

/** For a game whose rules for dying are not to hand: foes are out at 0, the party is only dropped. */
export function plainHealth(world: World, id: string): Health {
  const { hp, nonlethal } = world.vitals(id);
  if (hp <= 0 && world.sheet(id).side === 'foes') return { state: 'dead', label: 'Defeated' };
  return hp <= nonlethal ? { state: 'down', label: 'Dropped' } : { state: 'up', label: null };
}
