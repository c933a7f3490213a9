// What it does to a fighter's numbers to be made one size larger or smaller.

import type { Modifier } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { applying } from './applying';
import { lentTo } from './lent';
import { SIZE_WORDS, sizeOf } from './nature';
import { isMereTouch } from './weapons';

/** On CMB and CMD, by size, from Fine. */
export const SIZE_MODIFIERS = [-8, -4, -2, -1, 0, 1, 2, 4, 8];

const DICE_BY_STEP = '1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6'.split(' ');
const AS_STRONG: Record<string, string> = { '2d4': '1d8', '1d12': '2d6', '2d10': '3d6' };
const PROJECTILE = /bow\b|\bsling|blowgun/i;
const MEDIUM = SIZE_WORDS.indexOf('medium');

/** Several growths do not add up. */
function growthOf(world: World, id: string): number {
  return Math.sign(lentTo(world, id, 'resizes').reduce<number>((sum, step) => sum + step, 0));
}

export function growthOnManeuvers(world: World, id: string): Modifier[] {
  const growth = growthOf(world, id);
  if (growth === 0) return [];
  const size = sizeOf(world, id);
  const before = SIZE_MODIFIERS[size] ?? 0;
  return applying([[true, 'size', (SIZE_MODIFIERS[size + growth] ?? before) - before]]);
}

/** A size is one step for small dice and small wielders, and two for the rest. */
function resizedDice(dice: string, size: number, growth: number): string {
  const step = DICE_BY_STEP.indexOf(AS_STRONG[dice] ?? dice);
  const isSlight =
    growth > 0
      ? size < MEDIUM || step <= DICE_BY_STEP.indexOf('1d6')
      : size <= MEDIUM || step <= DICE_BY_STEP.indexOf('1d8');
  return (step >= 0 && DICE_BY_STEP[step + growth * (isSlight ? 1 : 2)]) || dice;
}

/** What is thrown returns to its size at once, and so does an enlarged arrow. */
export function damageAtSize(world: World, id: string, attack: Attack, formula: string): string {
  const growth = growthOf(world, id);
  if (growth === 0 || isMereTouch(attack)) return formula;
  const isResized = attack.kind === 'melee' || (growth < 0 && PROJECTILE.test(attack.name));
  if (!isResized) return formula;
  return formula.replace(/^\d+d\d+/, (dice) => resizedDice(dice, sizeOf(world, id), growth));
}
