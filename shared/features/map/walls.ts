import type { Barrier } from '../../kernel/model/map';
import { keepingLast, oncePer } from '../../kernel/once';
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

  /** `bare` is the same walls on open ground. Sight and areas depend on nothing more. */
  constructor(
    solid: Iterable<number> = [],
    barriers: readonly Barrier[] = [],
    rough: Iterable<number> = [],
    readonly bare: Walls | null = null,
  ) {
    const shut = barriers.filter(({ isOpen }) => !isOpen);
    this.solid = bare?.solid ?? new Set(solid);
    this.rough = new Set(rough);
    this.toMovement = bare?.toMovement ?? new Fence(shut.map(({ line }) => line));
    this.toSight =
      bare?.toSight ??
      new Fence(shut.filter(({ kind }) => kind !== 'window').map(({ line }) => line));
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

const bareWalls = keepingLast(
  (solid: readonly number[], barriers: readonly Barrier[], doors: readonly Barrier[]) =>
    new Walls(solid, [...barriers, ...doors]),
);

// Spells make difficult terrain come and go, and the walls need not be built again for that.
const onGround = oncePer((bare: Walls) =>
  oncePer((rough: readonly number[]) => new Walls([], [], rough, bare)),
);

/** For a window's view of the map as for the stored one. It is made again only when one of them changes. */
export function wallsFrom(
  solid: readonly number[],
  barriers: readonly Barrier[],
  doors: readonly Barrier[],
  rough: readonly number[],
): Walls {
  return onGround(bareWalls(solid, barriers, doors))(rough);
}
