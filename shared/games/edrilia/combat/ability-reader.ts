// What the readers of a sheet's named abilities share.

import { type CheckBranch, checking } from '../../../actions/nodes/check';
import { usesOf, shapeOf } from '../../../features/abilities/plain-ability';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { type Action, originOf, asTargets, type ActionNode } from '../../../kernel/model/action';
import type { Ability } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { savingThrow } from '../../../actions/nodes/saving-throw';

/** Null leaves the ability to be read in the way common to all games. */
export type AbilityReader = (world: World, id: string, written: WrittenAbility) => Ability[] | null;

export function ability(
  written: WrittenAbility,
  id: string,
  own: Partial<Ability> & { action(targetIds: string[]): Action },
): Ability {
  const { action, name = written.name, ...rest } = own;
  return {
    id: written.id,
    name,
    summary: written.parameters.join(', '),
    uses: usesOf(written),
    recharge: written.recharge,
    area: shapeOf(written),
    targets: 'required',
    performance: (targetIds) => ({
      action: action(targetIds),
      origin: originOf(name, { sourceId: id, dc: written.save?.dc ?? 0 }),
      targets: asTargets(targetIds),
    }),
    ...rest,
  };
}

export function willSave(against: string[], ...branches: CheckBranch[]): ActionNode {
  return checking(savingThrow, { save: 'will', among: null, against }, ...branches);
}
