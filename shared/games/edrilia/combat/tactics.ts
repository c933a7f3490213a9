import type { Tactics } from '../../../kernel/rules/tactics';
import type { World } from '../../../kernel/rules/world';
import { hasCombatFeat } from '../sheet/reach';
import { modifierShift, printedModifier } from '../sheet/scores';
import { isRooted, paceOf } from '../sheet/speed';
import { cannotSee, isFlatFooted } from '../sheet/stance';
import { threatTo } from '../sheet/threat';

function opportunitiesOf(world: World, id: string): number {
  if (world.hasCondition(id, 'grappled')) return 0;
  if (!hasCombatFeat(world, id, 'combat reflexes')) return isFlatFooted(world, id) ? 0 : 1;
  const dexterity = printedModifier(world, id, 'dexterity') + modifierShift(world, id, 'dexterity');
  return 1 + Math.max(0, dexterity);
}

export const tactics: Tactics = {
  paceOf,
  opportunitiesOf,
  opportunity(world, id, foeId, { x, y }) {
    const threat = threatTo(world, id, foeId, { x, y, size: world.sheet(foeId).size });
    return threat?.cover === 'none' && !cannotSee(world, id, foeId) ? threat.swing : null;
  },
  canWithdrawFrom: (world, id, foeId) => !cannotSee(world, id, foeId),
  isHalted: (world, id) =>
    world.health(id).state !== 'up' ||
    isRooted(world, id) ||
    ['prone', 'paralyzed', 'petrified', 'stunned', 'dazed', 'unconscious', 'helpless'].some(
      (condition) => world.hasCondition(id, condition),
    ),
};
