import { clipped } from '../../features/records/prose';
import type { CombatLines, Warn } from '../../features/records/records';

const BONUSES = /^[+−–-]?\d+(?:\/[+−–-]?\d+)*$/;
const LAST_BONUS = /^(.*?) ([+−–-]\d+(?:\/[+−–-]?\d+)*)$/;
const ENHANCEMENT = /^\+[1-5]$/;
const NOT_ONE_WEAPON = /[(/,]| (?:and|or) |[x×] ?\d+$/i;
const SHOOTS = /\b(?:(?:long|short|cross)?bow|sling|dart|javelin|blowgun|shuriken|pistol|musket)/i;

type Attacks = Pick<CombatLines, 'melee' | 'ranged'>;

interface AttackCells {
  /** For a table in which "Attack" is the bonus. */
  weaponName?: string | undefined;
  toHit: string | undefined;
  damage: string | undefined;
}

/** Null if the cells do not make one attack. Under "Attack", the weapon's cell can be its bonus. */
function joined(weapon: string, { toHit, damage }: AttackCells): string | null {
  const isBonus = BONUSES.test(weapon);
  const [, name = weapon, own] = isBonus ? ['', '', weapon] : (LAST_BONUS.exec(weapon) ?? []);
  const bonus = toHit ?? own;
  if (NOT_ONE_WEAPON.test(name) || !bonus || !BONUSES.test(bonus) || (toHit && isBonus))
    return null;
  // Beside another bonus to hit, "longsword +1" is a magic sword.
  const isMagic = toHit && own && parseInt(own) !== parseInt(toHit) && ENHANCEMENT.test(own);
  const named = isMagic ? `${own} ${name}` : name || 'attack';
  return `${named} ${bonus.replace(/^(?=\d)/, '+')}${damage ? ` (${damage})` : ''}`;
}

/** Joins a row's one weapon with its bonus and its damage, where each has a column. */
export function joinedAttacks({ melee, ranged }: Attacks, cells: AttackCells, warn: Warn): Attacks {
  const leaveOut = (...parts: (string | undefined)[]): void => {
    const given = clipped(parts.filter(Boolean).join(', '), 40);
    if (given) warn(`“${given}” is left out. Write an attack in one cell, as in “axe +7 (1d8+4)”.`);
  };
  const { weaponName, toHit } = cells;
  if (weaponName && !toHit && BONUSES.test(melee))
    return joinedAttacks(
      { melee: weaponName, ranged },
      { toHit: melee, damage: cells.damage },
      warn,
    );
  leaveOut(weaponName);
  // A plain number under "Damage" is as likely to be what the creature has taken.
  const damage = /d\d/i.test(cells.damage ?? '') ? cells.damage : undefined;
  const hasOneWeapon = !(melee && ranged);
  const attack = (toHit ?? damage) && hasOneWeapon && joined(melee || ranged, { toHit, damage });
  if (!attack) {
    leaveOut(toHit, cells.damage);
    return { melee, ranged };
  }
  if (!damage) leaveOut(cells.damage);
  return ranged || SHOOTS.test(melee)
    ? { melee: '', ranged: attack }
    : { melee: attack, ranged: '' };
}
