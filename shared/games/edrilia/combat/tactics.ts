import { blastSchema, feetFromOrigin, isSheltered } from '../../../features/map/blast';
import { bodyOf } from '../../../features/map/survey';
import { spaceOf } from '../../../features/sheets/space';
import type { Modifier } from '../../../kernel/dice/roll';
import type { Visit } from '../../../kernel/rules/action-parts';
import type { Tactics } from '../../../kernel/rules/tactics';
import type { World } from '../../../kernel/rules/world';
import { COVER_BONUS, overrulingIn } from '../sheet/position';
import { hasCombatFeat } from '../sheet/combat-feats';
import { modifierShift, printedModifier } from '../sheet/scores';
import { coverAcross } from '../sheet/screens';
import { cannotSee } from '../sheet/sight';
import { isRooted, paceOf } from '../sheet/speed';
import { isFlatFooted } from '../sheet/stance';
import { isUnarmed, threatTo } from '../sheet/threat';

function opportunitiesOf(world: World, id: string): number {
  if (world.hasCondition(id, 'grappled')) return 0;
  if (!hasCombatFeat(world, id, 'combat reflexes')) return isFlatFooted(world, id) ? 0 : 1;
  const dexterity = printedModifier(world, id, 'dexterity') + modifierShift(world, id, 'dexterity');
  return 1 + Math.max(0, dexterity);
}

/** Half of what it adds to AC. */
function coverOnSave({ world, results }: Visit, id: string, save: string): Modifier[] {
  if (save !== 'reflex') return [];
  const { coverIs } = overrulingIn(results);
  if (coverIs !== 'map') return [{ label: 'cover', value: COVER_BONUS[coverIs] / 2 }];
  const body = bodyOf(world, id);
  if (!results.blast || !body) return [];
  const blast = blastSchema.parse(results.blast);
  const hasCover = isSheltered(world, id, blast) || coverAcross(world, blast.from, body) !== null;
  return hasCover ? [{ label: 'cover (map)', value: COVER_BONUS.yes / 2 }] : [];
}

export const tactics: Tactics = {
  coverOnSave,
  feetFromOrigin,
  paceOf,
  opportunitiesOf,
  opportunity(world, id, foeId, { x, y }) {
    const threat = threatTo(world, id, foeId, { x, y, size: spaceOf(world, foeId) });
    return threat?.cover === 'none' && !cannotSee(world, id, foeId) ? threat.swing : null;
  },
  isUnarmed: (world, { attackerId, attack }) => isUnarmed(world, attackerId, attack),
  canWithdrawFrom: (world, id, foeId) => !cannotSee(world, id, foeId),
  isProne: (world, id) => world.hasCondition(id, 'prone'),
  isHalted: (world, id) =>
    isRooted(world, id) ||
    ['prone', 'paralyzed', 'petrified', 'stunned', 'dazed', 'unconscious', 'helpless'].some(
      (condition) => world.hasCondition(id, condition),
    ),
};
