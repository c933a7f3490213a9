import type { Modifier, Roller } from '../dice/roll';
import type { World } from './world';

export function rollerOf(world: World, id: string, ...modifiers: Modifier[]): Roller {
  return { rollerId: id, label: world.name(id), modifiers };
}
