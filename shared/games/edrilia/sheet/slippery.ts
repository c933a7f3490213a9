import type { Modifier } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import { lentTo } from './lent';

/** What greased armor adds to getting out of a grapple, and to the CMD against one. */
export function slipperinessOf(world: World, id: string): Modifier[] {
  const [value] = lentTo(world, id, 'slipperiness');
  return value ? [{ label: 'greased', value }] : [];
}
