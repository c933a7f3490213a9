import type { Modifier } from '../../../kernel/dice/roll';
import type { World } from '../../../kernel/rules/world';
import type { ClassId } from './classes';
import { levelOf } from './nature';
import { physiqueOf } from './physique';
import { statsOf } from './sheet';

/** For each class level. The other casting classes gain three quarters. */
const GAINS: Partial<Record<ClassId, number>> = {
  wizard: 0.5,
  witch: 0.5,
  sorcerer: 0.5,
  psychic: 0.5,
  paladin: 1,
  ranger: 1,
};

/** What a secondary attack costs, and each further blow with a weapon. */
export const LATER_BLOW = 5;
const MOST_BLOWS = 4;

/** In a full attack. */
export function blowsAt(baseAttack: number): number {
  return Math.min(MOST_BLOWS, Math.max(1, Math.ceil(baseAttack / LATER_BLOW)));
}

/** From its casting classes, if the sheet gives none. */
export function printedBaseAttack(world: World, id: string): number {
  const { baseAttack, classes } = statsOf(world, id);
  return (
    baseAttack ??
    classes.reduce((sum, each) => sum + Math.floor(each.level * (GAINS[each.class] ?? 0.75)), 0)
  );
}

export function baseAttackGained(world: World, id: string): number {
  if (!physiqueOf(world, id).fightsAtLevel) return 0;
  return Math.max(0, (levelOf(world.sheet(id)) ?? 0) - printedBaseAttack(world, id));
}

export function baseAttackShift(world: World, id: string): Modifier[] {
  const gained = baseAttackGained(world, id);
  return gained === 0 ? [] : [{ label: 'base attack', value: gained }];
}
