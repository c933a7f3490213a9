import type { Roller } from '../../dice/roll';
import { modifiersOn } from '../../engine/bonuses';
import { rollerOf } from '../../engine/roller';
import type { World } from '../../engine/world';
import { statsOf } from './sheet';

/** A skill roll, which feels any penalty to all actions. A cause that also names the skill counts once. */
export function skillRoller(
  world: World,
  id: string,
  label: string,
  value: number,
  ...stats: string[]
): Roller {
  return rollerOf(world, id, { label, value }, ...modifiersOn(world, id, ...stats, 'actions'));
}

export function resistanceRoller(world: World, id: string, fromAttack = 0): Roller {
  const modifiers = [
    { label: 'resistance', value: statsOf(world, id).resistance },
    { label: 'from the attack', value: fromAttack },
    ...modifiersOn(world, id, 'resistance'),
  ];
  return rollerOf(world, id, ...modifiers);
}
