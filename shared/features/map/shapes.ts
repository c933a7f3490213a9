import type { Square } from '../../kernel/model/map';
import { DIAGONAL, feetOf, flood, stepCost } from './flood';
import {
  type Body,
  centreOf,
  feetAcross,
  feetBetween,
  keyOf,
  type Point,
  SQUARE_FEET,
  squaresOf,
} from './grid';
import type { Walls } from './walls';

/**
 * A place that a line passes: one square whose inside it crosses, or the two that it slips between
 * at a corner or along an edge. It is shut only if all of them are walls.
 */
interface Gate {
  squares: Square[];
  /** Where the line is half way through it. */
  middle: Point;
}

/** Points lie on half squares, so every crossing is found in whole numbers and none is missed. */
function gatesOf(from: Point, to: Point): Gate[] {
  const [dx, dy] = [2 * (to.x - from.x), 2 * (to.y - from.y)];
  const length = (Math.abs(dx) || 1) * (Math.abs(dy) || 1);
  const crossings = (start: number, span: number): number[] =>
    Array.from({ length: Math.abs(span) }, (_, halves) => halves)
      .filter((halves) => (2 * start + halves) % 2 === 0)
      .map((halves) => (halves * length) / Math.abs(span));
  const stops = [...new Set([0, ...crossings(from.x, dx), ...crossings(from.y, dy), length])];
  stops.sort((first, second) => first - second);

  const beside = (at: number): number[] => (Number.isInteger(at) ? [at - 1, at] : [Math.floor(at)]);
  const gates: Gate[] = [];
  for (const [index, stop] of stops.slice(1).entries()) {
    const middle = ((stops[index] ?? 0) + stop) / (4 * length);
    const at = { x: from.x + dx * middle, y: from.y + dy * middle };
    const squares = beside(at.x).flatMap((x) => beside(at.y).map((y) => ({ x, y })));
    const [last, next] = [gates.at(-1)?.squares[0], squares[0]];
    if (last && next && last.x !== next.x && last.y !== next.y) {
      gates.push({
        squares: [
          { x: last.x, y: next.y },
          { x: next.x, y: last.y },
        ],
        middle: at,
      });
    }
    gates.push({ squares, middle: at });
  }
  return gates;
}

function isShut(gate: Gate, walls: Walls): boolean {
  return gate.squares.every((square) => walls.isSolid(square));
}

function passesSquares(from: Point, to: Point, walls: Walls): boolean {
  return walls.solid.size === 0 || !gatesOf(from, to).some((gate) => isShut(gate, walls));
}

/** For points on half squares. */
export function isClear(from: Point, to: Point, walls: Walls): boolean {
  return !walls.toSight.separates(from, to) && passesSquares(from, to, walls);
}

/** The squares whose inside a line crosses, in order, up to the first wall. */
export function lineOf(from: Point, to: Point, walls: Walls): Square[] {
  const gates = gatesOf(from, to);
  const stop = gates.findIndex(
    (gate) => isShut(gate, walls) || walls.toSight.separates(from, gate.middle),
  );
  // A slanted wall can leave the line on one side of a square, and whoever stands there on the other.
  return gates
    .slice(0, stop < 0 ? undefined : stop)
    .flatMap(({ squares, middle }) =>
      squares.filter(
        (square) => squares.length === 1 && !walls.toSight.separates(middle, centreOf(square)),
      ),
    );
}

/** Centre to centre, without the two themselves. It reaches from each of them as far as a wall. */
export function lineBetween(first: Body, second: Body, walls: Walls): Square[] {
  const own = new Set([first, second].flatMap(squaresOf).map(keyOf));
  const [from, to] = [centreOf(first), centreOf(second)];
  const both = [...lineOf(from, to, walls), ...lineOf(to, from, walls)];
  return [...new Map(both.map((square) => [keyOf(square), square]))].flatMap(([key, square]) =>
    own.has(key) ? [] : [square],
  );
}

export function canSee(first: Body, second: Body, walls: Walls): boolean {
  return squaresOf(first).some((from) =>
    squaresOf(second).some((to) => isClear(centreOf(from), centreOf(to), walls)),
  );
}

const NUDGE = 1 / 32;

/** An intersection can lie on a wall. What starts there starts on the side that `side` is on. */
export function nudged(origin: Point, side: Point): Point {
  const [dx, dy] = [side.x - origin.x, side.y - origin.y];
  // Uneven, so that it is off a diagonal wall as well.
  return {
    x: origin.x + NUDGE * (Math.sign(dx) || 1) * (Math.abs(dx) > Math.abs(dy) ? 2 : 1),
    y: origin.y + NUDGE * (Math.sign(dy) || 1) * (Math.abs(dx) > Math.abs(dy) ? 1 : 2),
  };
}

/** From an intersection: the squares whose far corner is in range, and that no wall shelters. */
export function burstOf(origin: Point, feet: number, walls: Walls, side = origin): Square[] {
  const reach = Math.floor(feet / SQUARE_FEET);
  const start = nudged(origin, side);
  const toFarCorner = (offset: number): number => (offset < 0 ? offset : offset + 1);
  return squaresOf({ x: origin.x - reach, y: origin.y - reach, size: 2 * reach }).filter(
    (square) =>
      feetAcross(toFarCorner(square.x - origin.x), toFarCorner(square.y - origin.y)) <= feet &&
      !walls.toSight.separates(start, centreOf(square)) &&
      passesSquares(origin, centreOf(square), walls),
  );
}

/** As a burst, but it turns corners, and its range is counted along the way that it goes. */
export function spreadOf(origin: Point, feet: number, walls: Walls, side = origin): Square[] {
  const isOpen = (from: Square, to: Square): boolean =>
    [to, { x: from.x, y: to.y }, { x: to.x, y: from.y }].every(
      (square) => !walls.isSolid(square),
    ) &&
    !walls.toSight.separates(centreOf(from), centreOf(to)) &&
    // A square that a wall cuts through the centre is reached from both sides, and leads to neither.
    !walls.toSight.touches([from.x + 0.5, from.y + 0.5, from.x + 0.5, from.y + 0.5]);
  const squares: Square[] = [];
  for (const { square, cost } of flood(
    burstOf(origin, SQUARE_FEET, walls, side),
    DIAGONAL,
    (from, to) => (isOpen(from, to) ? stepCost(from, to) : null),
  )) {
    if (feetOf(cost) > feet) break;
    squares.push(square);
  }
  return squares;
}

const CONE_TURN = Math.PI / 12;

/** A quarter circle toward a point, from the caster's corner that is nearest to it. Its heading goes in steps of 15°. */
export function coneOf(caster: Body, toward: Point, feet: number, walls: Walls): Square[] {
  const centre = centreOf(caster);
  const heading =
    CONE_TURN * Math.round(Math.atan2(toward.y - centre.y, toward.x - centre.x) / CONE_TURN);
  const corner = {
    x: caster.x + (toward.x < centre.x ? 0 : caster.size),
    y: caster.y + (toward.y < centre.y ? 0 : caster.size),
  };
  const own = new Set(squaresOf(caster).map(keyOf));
  return burstOf(corner, feet, walls, centre).filter((square) => {
    const { x, y } = centreOf(square);
    const isAhead =
      Math.cos(Math.atan2(y - corner.y, x - corner.x) - heading) > Math.SQRT1_2 - 1e-9;
    return isAhead && !own.has(keyOf(square));
  });
}

/** A line from a caster through a square, to its full length or the first wall. */
export function rayOf(caster: Body, through: Square, feet: number, walls: Walls): Square[] {
  const [from, aim] = [centreOf(caster), centreOf(through)];
  const span = Math.max(0.5, Math.abs(aim.x - from.x), Math.abs(aim.y - from.y));
  const times = Math.ceil((feet / SQUARE_FEET + caster.size) / span);
  const far = { x: from.x + (aim.x - from.x) * times, y: from.y + (aim.y - from.y) * times };
  return lineOf(from, far, walls).filter((square) => {
    const away = feetBetween(caster, { ...square, size: 1 });
    return away > 0 && away <= feet;
  });
}
