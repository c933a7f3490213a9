import type { WrittenAbility } from '../../../features/records/ability-line';
import { attacksOf } from '../../../features/sheets/fight-fields';
import type { Passive } from '../../../kernel/rules/rehearsing';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { hasGrab } from '../sheet/maneuver-numbers';
import { statsOf } from '../sheet/sheet';
import { isInvisibleByNature } from '../sheet/sight';
import { isPassive } from './abilities';
import { answersBlows } from './backlash';
import { specialsOf } from './specials';

// Which of the abilities that take no action come into play among those who only attack and cast.

const OF_A_SCORE = /^(str|dex|con|int|wis|cha)[a-z]*-(?:damage|drain)$/;

/** Null for an ability that has to be used, or that no rule knows. */
function isAtWork(
  world: World,
  id: string,
  written: WrittenAbility,
  foeIds: readonly string[],
): boolean | null {
  const attacks = attacksOf(world, id);
  const brought = attacks.flatMap(({ extras, damageType }) => [...extras, damageType]);
  const brings = (words: string): boolean =>
    brought.some((each) => ` ${comparable(each)}`.includes(` ${words}`));
  const [, score] = OF_A_SCORE.exec(written.id) ?? [];
  if (score) return brings(score) || null;
  if (answersBlows(written)) return true;
  if (written.id.endsWith('invisibility') && isInvisibleByNature(world, id)) return true;
  if (written.id === 'favored-enemy')
    return foeIds.every((foeId) => statsOf(world, foeId).creatureType !== '');
  if (!isPassive(written)) return null;
  if (written.id === 'pounce' || written.id === 'powerful-charge') return false;
  if (written.id === 'constrict') return attacks.some(hasGrab);
  return written.id === 'sneak-attack' || written.id === 'rend' || brings(written.id);
}

export function passivesAmong(world: World, id: string, foeIds: readonly string[]): Passive[] {
  return specialsOf(world, id).flatMap((written) => {
    const works = isAtWork(world, id, written, foeIds);
    return works === null ? [] : { name: written.name, isAtWork: works };
  });
}
