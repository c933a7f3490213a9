import type { Performance } from '../../../kernel/model/action';
import { disturb } from '../../../actions/nodes/disturb';
import { asTargets, originOf } from '../../../kernel/model/action';
import type { World } from '../../../kernel/rules/world';
import { worksOnSpells } from '../combat/dispelling';
import { onNatural20 } from '../combat/natural-20';
import { statsOf } from '../sheet/sheet';
import { castingRoller, missingComponents, type Attempt } from './attempt';

type Aim = Pick<Attempt, 'spell' | 'targetIds' | 'ground' | 'willing'>;

export function performanceOf(
  world: World,
  casterId: string,
  aim: Aim,
  isNatural20 = false,
): Performance {
  const { spell, targetIds, ground, willing } = aim;
  const own = isNatural20 ? onNatural20(spell, targetIds.length > 0) : spell.action;
  const { casterLevel } = statsOf(world, casterId);
  return {
    // A spell that does no damage is still a hit.
    action: willing || worksOnSpells(spell) ? own : [...own, disturb.of({})],
    origin: originOf(spell.name, { sourceId: casterId, casterLevel, spellLevel: spell.level }),
    targets: asTargets(targetIds),
    ...(ground && { results: { squares: ground.squares } }),
  };
}

/** A spell that works on another rolls against it with what its casting roll had. */
export function overcomingPerformance(
  world: World,
  casterId: string,
  attempt: Attempt,
  kept: number | null,
): Performance {
  const modifiers = castingRoller(world, casterId, attempt).modifiers.map(
    ({ label, value, ignored = false }) => ({ label, value, ignored }),
  );
  const missing = missingComponents(world, casterId, attempt).length;
  return {
    ...performanceOf(world, casterId, attempt),
    results: { effectId: attempt.effectId, modifiers, missing, kept },
  };
}
