import type { Segment } from '../../kernel/model/map';
import { type Body, centreOf, feetBetween, type Point, SQUARE_FEET, squaresOf } from './grid';
import { partInside, pointAlong, segmentOf, separates } from './segments';
import type { Walls } from './walls';

// Cover is found with lines between corners. Such lines run along walls and touch their ends, and
// neither blocks them. So a corner stands for the points just around it that are on its owner's
// side of every wall, and a line is open if it is between any two of those.

export type Cover = 'none' | 'some' | 'total';

/** Uneven, so that no point lies on a diagonal wall. */
const AROUND = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x: x / 128, y: (1.5 * y) / 128 })));
/** Where a slanted wall cuts a corner off, the creature ends this far out from its centre. */
const SHORT_OF_A_CORNER = [0.75, 0.5, 0.25, 0];

type Corner = Point[];

function cornersOf({ x, y, size }: Body): Point[] {
  return [
    { x, y },
    { x: x + size, y },
    { x: x + size, y: y + size },
    { x, y: y + size },
  ];
}

function bordersOf(body: Body): Segment[] {
  return cornersOf(body).map((corner, index, all) =>
    segmentOf(corner, all.at(index - 1) ?? corner),
  );
}

function isOpen(from: Point, to: Point, lines: readonly Segment[]): boolean {
  return !lines.some((line) => separates(line, from, to));
}

function reachableCorners(body: Body, lines: readonly Segment[]): Corner[] {
  const centre = centreOf(body);
  const isOwn = (point: Point): boolean => isOpen(centre, point, lines);
  return cornersOf(body).map((corner) => {
    const around = AROUND.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })).filter(isOwn);
    if (around.length > 0) return around;
    const inward = SHORT_OF_A_CORNER.map((share) => pointAlong(segmentOf(centre, corner), share));
    const isOffWalls = ({ x, y }: Point): boolean =>
      lines.every((line) => !partInside(line, [x, y, x, y]));
    return [inward.find((point) => isOwn(point) && isOffWalls(point)) ?? centre];
  });
}

/** For each corner of the one, whether its line to each corner of the other is open. */
function linesBetween(from: Body, to: Body, lines: readonly Segment[]): boolean[][] {
  const ends = reachableCorners(to, lines);
  return reachableCorners(from, lines).map((start) =>
    ends.map((end) => start.some((one) => end.some((other) => isOpen(one, other, lines)))),
  );
}

/** The walls, and the borders of painted squares, that can come between two bodies. */
function wallsBetween(first: Body, second: Body, walls: Walls): Segment[] {
  const [left, top] = [Math.min(first.x, second.x) - 1, Math.min(first.y, second.y) - 1];
  const right = Math.max(first.x + first.size, second.x + second.size) + 1;
  const bottom = Math.max(first.y + first.size, second.y + second.size) + 1;
  const painted: Segment[] = [];
  for (let x = left; x < right && walls.solid.size > 0; x += 1) {
    for (let y = top; y < bottom; y += 1)
      if (walls.isSolid({ x, y })) painted.push(...bordersOf({ x, y, size: 1 }));
  }
  return [...walls.toSight.near([left, top, right, bottom]), ...painted];
}

function singleSquares(body: Body): Body[] {
  return squaresOf(body).map((square) => ({ ...square, size: 1 }));
}

/** How an attack finds its way. */
export interface Approach {
  /** It may be aimed at any one square of a large target. */
  isMelee: boolean;
  /** Every corner of the attacker needs open lines, and not just the best one. */
  isCramped?: boolean;
  /** Creatures that count as obstacles. */
  bodies?: readonly Body[];
}

export function coverBetween(
  attacker: Body,
  target: Body,
  walls: Walls,
  { isMelee, isCramped = false, bodies = [] }: Approach,
): Cover {
  const hard = wallsBetween(attacker, target, walls);
  const all = [...hard, ...bodies.flatMap(bordersOf)];
  if (all.length === 0) return 'none';
  const pairs = singleSquares(attacker).flatMap((from) =>
    (isMelee ? singleSquares(target) : [target]).map((to) => [from, to] as const),
  );
  const isExposed = pairs.some(([from, to]) => {
    const corners = linesBetween(from, to, all).map((ends) => ends.every(Boolean));
    return isCramped
      ? feetBetween(from, to) <= SQUARE_FEET && corners.every(Boolean)
      : corners.some(Boolean);
  });
  if (isExposed) return 'none';
  const hasALine = pairs.some(
    ([from, to]) =>
      isOpen(centreOf(from), centreOf(to), hard) ||
      linesBetween(from, to, hard).flat().some(Boolean),
  );
  return hasALine ? 'some' : 'total';
}

/** For what bursts out from one corner of a square. */
export function hasCoverFromCorner(
  square: Body,
  corner: Point,
  target: Body,
  walls: Walls,
): boolean {
  const index = cornersOf(square).findIndex(({ x, y }) => x === corner.x && y === corner.y);
  const lines = linesBetween(square, target, wallsBetween(square, target, walls));
  return lines[index]?.includes(false) ?? false;
}

/** Whether a body is near enough to the way between two others to be worth testing. */
export function mayScreen(body: Body, first: Body, second: Body): boolean {
  const margin = Math.max(first.size, second.size) / 2;
  const { x, y, size } = body;
  const box: Segment = [x - margin, y - margin, x + size + margin, y + size + margin];
  return (
    feetBetween(body, first) > 0 &&
    feetBetween(body, second) > 0 &&
    partInside(segmentOf(centreOf(first), centreOf(second)), box) !== null
  );
}
