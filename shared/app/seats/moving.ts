import { holdsBody } from '../../features/fog/cells';
import { knownTo } from '../../features/fog/fog';
import { feetOf } from '../../features/map/flood';
import { keyOf, squaresOf, touches } from '../../features/map/grid';
import { isWalkable } from '../../features/map/movement';
import { moveAlong } from '../../features/map/stride';
import { bodyOf, wallsOf } from '../../features/map/survey';
import { isOnGrid, requireMap } from '../../features/map/tokens';
import { strideOf } from '../../features/opportunities/footwork';
import type { Reader } from '../../kernel/engine/reader';
import type { Square } from '../../kernel/model/map';
import { refuse } from '../../kernel/refusal';
import { actionBlock } from '../../kernel/rules/offer';
import type { Mover } from '../contract/seat';
import { isFreeToAct, isOpenEncounterShown, whoIsUp } from './control';
import { knownWorld } from './known-world';

const MOST_STEPS = 200;

/** The token that the seat may move now: on its turn, or at any time outside a fight. */
export function ownMover(world: Reader, seatId: string): Mover | null {
  if (!isFreeToAct(world) || !isOpenEncounterShown(world)) return null;
  const id = world.isFighting ? whoIsUp(world, seatId) : seatId;
  const body = id !== null && actionBlock(world, id) === null && bodyOf(world, id);
  return id && body ? { ...body, id, stride: strideOf(world, id) } : null;
}

/**
 * Walls are looked at only once the whole way is known to be seen, and nobody hidden is in the
 * way, so that a refusal tells nothing of either.
 */
export function checkMove(world: Reader, seatId: string, id: string, steps: Square[]): void {
  const mover = ownMover(world, seatId);
  if (mover?.id !== id) refuse('unavailable', 'You can move only your own token, on your turn.');
  if (steps.length > MOST_STEPS) refuse('invalid', 'That is too far for one move.');
  const map = requireMap(world);
  const bodies = steps.map((square) => ({ ...square, size: mover.size }));
  const seen = map.hasFog && knownTo(world).seen;
  if (seen && !bodies.every((body) => holdsBody(seen, body)))
    refuse('invalid', 'Go only where the party has seen. Move closer, and then go on.');
  const end = bodies.at(-1) ?? mover;
  const staysOn = isOnGrid(map, mover) ? bodies : [end];
  if (!staysOn.every((body) => isOnGrid(map, body))) refuse('invalid', 'That is off the map.');
  const [path, walls, { size, stride }] = [[mover, ...steps], wallsOf(world), mover];
  if (!isWalkable(path, size, walls)) refuse('invalid', 'A wall is in the way.');
  if (stride && stride.speed !== null) {
    const furthest = Math.max(stride.speed, ...stride.gaits.map(({ feet }) => feet));
    if (feetOf(stride.spent + moveAlong(path, size, walls, stride).cost) > furthest)
      refuse('invalid', `You can go ${furthest} ft in a turn at the most.`);
  }

  const known = knownWorld(world, seatId);
  const goal = new Set(squaresOf(end).map(keyOf));
  for (const other of known.living()) {
    const body = other !== id && known.health(other).state === 'up' && bodyOf(known, other);
    if (body && touches(body, goal)) refuse('invalid', `${known.name(other)} is standing there.`);
  }
}
