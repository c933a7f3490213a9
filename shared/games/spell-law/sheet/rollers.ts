import { rollerWith } from '../../../actions/numbers/number-of';
import type { Roller } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import { NUMBERS } from './numbers';

/** A skill roll, which feels any penalty to all actions. */
export function skillRoller(world: World, id: string, label: string, value: number): Roller {
  return rollerWith(world, id, NUMBERS.action, { base: [{ label, value }] });
}

export function resistanceRoller(world: World, id: string, fromAttack = 0): Roller {
  const situation = [{ label: 'from the attack', value: fromAttack }];
  return rollerWith(world, id, NUMBERS.resistance, { situation });
}
