import { clipped } from '../../features/records/prose';
import type { CombatLines, Warn } from '../../features/records/records';

const BONUSES = /^[+−–-]?\d+(?:\/[+−–-]?\d+)*$/;
const LAST_BONUS = /^(.*?) ?([+−–-]\d+(?:\/[+−–-]?\d+)*)$/;
const SHOOTS = /bow\b|\b(?:sling|dart|javelin|blowgun|shuriken)/i;

type Attacks = Pick<CombatLines, 'melee' | 'ranged'>;

interface AttackCells {
  toHit: string | undefined;
  damage: string | undefined;
}

/** Null if the cells do not make one attack. Under "Attack", the weapon's cell can be its bonus. */
function joined(weapon: string, { toHit, damage }: AttackCells): string | null {
  const [, name = weapon, own] = LAST_BONUS.exec(weapon) ?? [];
  // A plain number under "Damage" is as likely to be what the creature has taken.
  const isPlain = weapon.includes('(') || (damage !== undefined && !/d\d/i.test(damage));
  const bonus = toHit ?? own;
  if (isPlain || !bonus || !BONUSES.test(bonus) || (toHit && BONUSES.test(weapon))) return null;
  // Beside a bonus to hit, "longsword +1" is a magic sword.
  const named = toHit && own ? `${own} ${name}` : name || 'attack';
  return `${named} ${bonus.replace(/^(?=\d)/, '+')}${damage ? ` (${damage})` : ''}`;
}

/** Joins a row's one weapon with its bonus and its damage, where each has a column. */
export function joinedAttacks({ melee, ranged }: Attacks, cells: AttackCells, warn: Warn): Attacks {
  const given = [cells.toHit, cells.damage].filter(Boolean).join(', ');
  if (!given) return { melee, ranged };
  const attack = melee && ranged ? null : joined(melee || ranged, cells);
  if (attack === null) {
    warn(
      `“${clipped(given, 40)}” is left out. Write an attack in one cell, as in “axe +7 (1d8+4)”.`,
    );
    return { melee, ranged };
  }
  return ranged || SHOOTS.test(melee)
    ? { melee: '', ranged: attack }
    : { melee: attack, ranged: '' };
}
