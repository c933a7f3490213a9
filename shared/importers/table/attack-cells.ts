import { clipped } from '../../features/records/prose';
import type { Warn } from '../../features/records/records';

const BONUSES = /^[+−–-]?\d+(?:\/[+−–-]?\d+)*$/;
const HAS_A_BONUS = /[+−–-]\d+$/;

interface AttackCells {
  /** Under "Attack" it can be a bonus. */
  weapon: string;
  toHit: string | undefined;
  damage: string | undefined;
}

/** One attack, where its weapon, its bonus and its damage each have a column. */
export function joinedAttack({ weapon, toHit, damage }: AttackCells, warn: Warn): string {
  const leaveOut = (cell: string | undefined): void => {
    if (cell) warn(`“${clipped(cell, 40)}” does not fit into its attack, and is left out.`);
  };
  const [name, own] = BONUSES.test(weapon) ? ['', weapon] : [weapon, undefined];
  const isOpen = !name.includes('(');
  const bonus = [toHit, own].find(
    (cell) => isOpen && !HAS_A_BONUS.test(name) && BONUSES.test(cell ?? ''),
  );
  if (bonus !== toHit) leaveOut(toHit);
  const aimed = bonus ? `${name || 'attack'} ${bonus.replace(/^(?=\d)/, '+')}` : weapon;
  // A plain number under "Damage" is as likely to be what the creature has taken.
  if (isOpen && HAS_A_BONUS.test(aimed) && /d\d/i.test(damage ?? '')) return `${aimed} (${damage})`;
  leaveOut(damage);
  return aimed;
}
