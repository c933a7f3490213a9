import { centreOf, feetBetween, SQUARE_FEET } from '../../../features/map/grid';
import { stepAlong } from '../../../features/map/movement';
import { lineOf } from '../../../features/map/shapes';
import { bodyOf, mapOf, standingIn, wallsOf } from '../../../features/map/survey';
import type { Square } from '../../../kernel/model/map';
import type { World } from '../../../kernel/rules/world';
import { DIRECTIONS } from '../sheet/checks';
import { rangeOf } from '../sheet/sheet';
import type { Attempt } from './attempt';

interface Stray {
  squares: Square[];
  victimId: string | null;
}

/**
 * The off-target grid is laid around the target, with its top away from the caster, and the spell
 * flies through the cell rolled. It passes over the target itself unless it is on line, and a
 * short one comes down in its cell. Null unless both are on the map.
 */
export function strayPath(
  world: World,
  id: string,
  attempt: Attempt,
  directionId: string,
): Stray | null {
  const [targetId = ''] = attempt.targetIds;
  const [caster, target, map] = [bodyOf(world, id), bodyOf(world, targetId), mapOf(world)];
  if (!caster || !target || !map || feetBetween(caster, target) === 0) return null;

  const [from, centre] = [centreOf(caster), centreOf(target)];
  const ahead = stepAlong({ x: 0, y: 0 }, { x: centre.x - from.x, y: centre.y - from.y }, 1);
  const cell = DIRECTIONS.findIndex((direction) => direction.id === directionId);
  const [beyond, right] = [1 - Math.floor(cell / 3), (cell % 3) - 1];
  const aim = {
    x: centre.x + target.size * Math.sign(beyond * ahead.x - right * ahead.y),
    y: centre.y + target.size * Math.sign(beyond * ahead.y + right * ahead.x),
  };

  const feet = rangeOf(attempt.spell) ?? SQUARE_FEET * Math.max(map.width, map.height);
  const span = Math.max(0.5, Math.abs(aim.x - from.x), Math.abs(aim.y - from.y));
  const times = beyond < 0 ? 1 : Math.ceil(feet / SQUARE_FEET / span);
  const far = { x: from.x + (aim.x - from.x) * times, y: from.y + (aim.y - from.y) * times };
  const squares = lineOf(from, far, wallsOf(world)).filter(
    (square) => feetBetween(caster, { ...square, size: 1 }) <= feet,
  );

  const isOnLine = beyond === 0 && right === 0;
  const others = world.living().filter((other) => other !== id && (isOnLine || other !== targetId));
  const near = standingIn(world, others, squares);
  for (const [index, square] of squares.entries()) {
    const [victimId] = standingIn(world, near, [square]);
    if (victimId) return { squares: squares.slice(0, index + 1), victimId };
  }
  return { squares, victimId: null };
}
