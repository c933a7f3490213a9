import { after, checking } from '../../../actions/nodes/check';
import { onChosen } from '../../../actions/nodes/targets';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { PASS } from '../../../kernel/dice/roll';
import type { Ability } from '../../../kernel/rules/combat';
import { touching } from '../sheet/action-checks/spell-attacks';

const BY_TOUCH = /\b(melee|ranged) touch attack\b/i;

/** Dice that its text delivers by a touch attack, as a domain's bolt does, are rolled only on a hit. */
export function withTouchAttack(made: Ability, { prose, amount }: WrittenAbility): Ability {
  const kind = BY_TOUCH.exec(prose)?.[1]?.toLowerCase();
  if (!kind || amount === null || made.targets !== 'required' || made.area) return made;
  return {
    ...made,
    performance(targetIds, values) {
      const landed = made.performance(targetIds, values);
      return {
        ...landed,
        action: [onChosen([checking(touching, {}, after(PASS, landed.action))])],
        results: { ...landed.results, isMelee: kind === 'melee' },
      };
    },
  };
}
