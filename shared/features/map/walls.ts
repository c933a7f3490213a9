import type { Barrier } from '../../kernel/model/map';
import { keepingLast } from '../../kernel/once';
import { type Body, keyOf, type Point, touches } from './grid';
import { Fence } from './segments';

/** All that is in the way on a map. */
export class Walls {
  /** Painted squares and difficult terrain, by `keyOf`. */
  readonly solid: ReadonlySet<number>;
  readonly rough: ReadonlySet<number>;
  readonly toMovement: Fence;
  /** Spells go where sight does. */
  readonly toSight: Fence;

  constructor(
    solid: Iterable<number> = [],
    barriers: readonly Barrier[] = [],
    rough: Iterable<number> = [],
  ) {
    const shut = barriers.filter(({ isOpen }) => !isOpen);
    this.solid = new Set(solid);
    this.rough = new Set(rough);
    this.toMovement = new Fence(shut.map(({ line }) => line));
    this.toSight = new Fence(shut.filter(({ kind }) => kind !== 'window').map(({ line }) => line));
  }

  isSolid(square: Point): boolean {
    return this.solid.has(keyOf(square));
  }

  /** A wall may cut a corner off a creature's squares, but not come between their centres or cross one. */
  hasRoomFor(body: Body): boolean {
    const { x, y, size } = body;
    return (
      !touches(body, this.solid) &&
      !this.toMovement.touches([x + 0.5, y + 0.5, x + size - 0.5, y + size - 0.5])
    );
  }
}

export const NO_WALLS = new Walls();

/** For a window's view of the map as for the stored one. It is made again only when one of them changes. */
export const wallsFrom = keepingLast(
  (
    solid: readonly number[],
    barriers: readonly Barrier[],
    doors: readonly Barrier[],
    rough: readonly number[],
  ) => new Walls(solid, [...barriers, ...doors], rough),
);
