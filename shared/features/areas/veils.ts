import type { Effect } from '../../kernel/model/effect';
import { oncePer } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { keyOf } from '../map/grid';
import { lineBetween } from '../map/shapes';
import { bodyOf } from '../map/survey';
import { NO_WALLS } from '../map/walls';
import type { Area } from './areas';

// Areas that shorten sight, such as a fog.

type Veil = Area['area'] & { sight: number };

const veilsAmong = oncePer((effects: readonly Effect[]) =>
  effects.flatMap(({ area }): Veil[] =>
    area?.sight === undefined || area.idle ? [] : [{ ...area, sight: area.sight }],
  ),
);

function liesBetween(world: World, { squares }: Veil, id: string, otherId: string): boolean {
  const [first, second] = [bodyOf(world, id), bodyOf(world, otherId)];
  if (!first || !second) return false;
  const line = new Set(lineBetween(first, second, NO_WALLS).map(keyOf));
  return squares.some((square) => line.has(keyOf(square)));
}

/** Those that either of two is in or, on a map, that the line between them crosses. */
export function veilsBetween(world: World, id: string, otherId: string): Veil[] {
  return veilsAmong(world.effects).filter(
    (veil) =>
      veil.insideIds.includes(id) ||
      veil.insideIds.includes(otherId) ||
      liesBetween(world, veil, id, otherId),
  );
}
