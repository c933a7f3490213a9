// What it does to a fighter's numbers to be of another size than its sheet says.

import { type Modifier } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { applying } from './applying';
import type { ScoreId } from './conditions';
import { printedSize, SIZE_WORDS, sizeOf } from './nature';
import { physiqueOf, UNCHANGED } from './physique';
import { isMereTouch, isNatural } from './weapons';

/** On CMB and CMD, by size, from Fine. Attack rolls and AC have the opposite. */
export const SIZE_MODIFIERS = [-8, -4, -2, -1, 0, 1, 2, 4, 8];
export const MEDIUM = SIZE_WORDS.indexOf('medium');

const DICE_BY_STEP = '1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6'.split(' ');
const AS_STRONG: Record<string, string> = { '2d4': '1d8', '1d12': '2d6', '3d4': '2d6' };
/** The one entry that is off the ladder, a size smaller and a size larger. */
const BESIDE_2D10 = ['2d8', '4d8'] as const;
const PROJECTILE = /bow\b|\bsling|blowgun/i;

/** Whoever takes another shape is first brought to Small or Medium. By size, from Fine. */
const TO_MIDDLING: Partial<Record<ScoreId, number[]>> = {
  strength: [6, 6, 4, 0, 0, -4, -8, -12, -16],
  dexterity: [-6, -4, -2, 0, 0, 2, 4, 4, 4],
  constitution: [0, 0, 0, 0, 0, -2, -4, -6, -8],
};

function modifierGained(world: World, id: string): number {
  const [before, now] = [printedSize(world.sheet(id)), sizeOf(world, id)];
  return (SIZE_MODIFIERS[now] ?? 0) - (SIZE_MODIFIERS[before] ?? 0);
}

export function growthOnManeuvers(world: World, id: string): Modifier[] {
  return applying([[true, 'size', modifierGained(world, id)]]);
}

/** A spell states its size modifier for a Medium subject. This puts it right for any other. */
export function growthOnBlows(world: World, id: string): Modifier[] {
  if (physiqueOf(world, id) === UNCHANGED) return [];
  const stated = world
    .effectsOn(id)
    .filter(({ marks }) => marks?.shape ?? marks?.resizes)
    .flatMap(({ bonuses }) => bonuses)
    .filter(({ stat, type }) => stat === 'attack' && type === 'size')
    .reduce((sum, { value }) => sum + value, 0);
  return applying([[true, 'own size', 0 - modifierGained(world, id) - stated]]);
}

export function growthOnScore(world: World, id: string, score: ScoreId): Modifier[] {
  if (!physiqueOf(world, id).shape) return [];
  return applying([[true, 'own size', TO_MIDDLING[score]?.[printedSize(world.sheet(id))] ?? 0]]);
}

/** A size is one step for small dice and small wielders, and two for the rest. */
function diceOneSizeOn(dice: string, size: number, growth: number): string {
  if (dice === '2d10') return BESIDE_2D10[growth > 0 ? 1 : 0];
  const step = DICE_BY_STEP.indexOf(AS_STRONG[dice] ?? dice);
  const isSlight =
    growth > 0
      ? size < MEDIUM || step <= DICE_BY_STEP.indexOf('1d6')
      : size <= MEDIUM || step <= DICE_BY_STEP.indexOf('1d8');
  return (step >= 0 && DICE_BY_STEP[step + growth * (isSlight ? 1 : 2)]) || dice;
}

export function resizedDice(dice: string, from: number, to: number): string {
  const growth = Math.sign(to - from);
  return growth === 0 ? dice : resizedDice(diceOneSizeOn(dice, from, growth), from + growth, to);
}

/** What is thrown returns to its size at once, and so does an enlarged arrow. A shape's own attacks fit it already. */
function sizeOfWeapon(world: World, id: string, attack: Attack): number {
  const [before, now] = [printedSize(world.sheet(id)), sizeOf(world, id)];
  const { shape } = physiqueOf(world, id);
  if (now === before || isMereTouch(attack) || shape?.melds || (shape && isNatural(attack)))
    return before;
  return attack.kind === 'melee' || (now < before && PROJECTILE.test(attack.name)) ? now : before;
}

/** `larger` is in sizes, for a spell on the weapon itself. */
export function damageAtSize(
  world: World,
  id: string,
  attack: Attack,
  formula: string,
  larger: number,
): string {
  if (larger === 0 && physiqueOf(world, id) === UNCHANGED) return formula;
  const [from, to] = [printedSize(world.sheet(id)), sizeOfWeapon(world, id, attack) + larger];
  return formula.replace(/^\d+d\d+/, (dice) => resizedDice(dice, from, to));
}
