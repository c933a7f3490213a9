// What keeps damage from a body that is elsewhere, or of stone.

import { lessBy, totalOf } from '../../../actions/damage/parts';
import { CONTINUOUS, type DamagePart } from '../../../kernel/model/consequence';
import type { Defence } from '../../../kernel/rules/action-parts';
import { isLent, lentTo } from '../sheet/lent';

/** Damage with no type is the GM's own word, and what recurs came along with its bearer. */
function comesFromOutside({ traits }: DamagePart): boolean {
  return traits.length > 0 && !traits.includes(CONTINUOUS);
}

const outOfReach: Defence = {
  isHeldBy: isLent('harmedBy'),
  meet(world, { id, parts }) {
    const [harmedBy] = lentTo(world, id, 'harmedBy');
    if (!harmedBy) return null;
    const isStopped = (part: DamagePart): boolean =>
      harmedBy === 'nothing' || (comesFromOutside(part) && !part.traits.includes(harmedBy));
    if (!parts.some(isStopped)) return null;
    return {
      parts: parts.map((part) => (isStopped(part) ? { ...part, amount: 0 } : part)),
      note: harmedBy === 'nothing' ? 'nothing can harm it' : `only ${harmedBy} reaches it`,
    };
  },
};

const hardness: Defence = {
  isHeldBy: isLent('hardness'),
  meet(world, { id, parts }) {
    const points = Math.max(0, ...lentTo(world, id, 'hardness'));
    return points > 0 && totalOf(parts) > 0
      ? { parts: lessBy(parts, points), note: `hardness ${points}` }
      : null;
  },
};

export const PHASING = [outOfReach, hardness];
