import type { Action } from '../../kernel/model/action';
import { damage } from '../nodes/damage';
import { tallyNode } from '../nodes/tally';

/** Whether it has a step for damage, or for harm that is not hit points. */
export function hurts(action: Action): boolean {
  return damage.in(action).length + tallyNode.in(action).length > 0;
}
