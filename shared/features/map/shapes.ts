import type { Square } from '../../kernel/model/map';
import {
  centreOf,
  feetAcross,
  keyOf,
  SQUARE_FEET,
  squaresOf,
  type Body,
  type Point,
  type Walls,
} from './grid';

/**
 * A place that a line passes: one square whose inside it crosses, or the two that it slips between
 * at a corner or along an edge. It is shut only if all of them are walls.
 */
type Gate = Square[];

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
    const gate = beside(from.x + dx * middle).flatMap((x) =>
      beside(from.y + dy * middle).map((y) => ({ x, y })),
    );
    const [last, next] = [gates.at(-1)?.[0], gate[0]];
    if (last && next && last.x !== next.x && last.y !== next.y) {
      gates.push([
        { x: last.x, y: next.y },
        { x: next.x, y: last.y },
      ]);
    }
    gates.push(gate);
  }
  return gates;
}

function isShut(gate: Gate, walls: Walls): boolean {
  return gate.every((square) => walls.has(keyOf(square)));
}

function isClear(from: Point, to: Point, walls: Walls): boolean {
  return walls.size === 0 || !gatesOf(from, to).some((gate) => isShut(gate, walls));
}

/** The squares whose inside a line crosses, in order, up to the first wall. */
export function lineOf(from: Point, to: Point, walls: Walls): Square[] {
  const gates = gatesOf(from, to);
  const stop = gates.findIndex((gate) => isShut(gate, walls));
  return gates
    .slice(0, stop < 0 ? undefined : stop)
    .flatMap((gate) => (gate.length === 1 ? gate : []));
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

/** From an intersection: the squares whose far corner is in range, and that no wall shelters. */
export function burstOf(origin: Point, feet: number, walls: Walls): Square[] {
  const reach = Math.floor(feet / SQUARE_FEET);
  const toFarCorner = (offset: number): number => (offset < 0 ? offset : offset + 1);
  return squaresOf({ x: origin.x - reach, y: origin.y - reach, size: 2 * reach }).filter(
    (square) =>
      feetAcross(toFarCorner(square.x - origin.x), toFarCorner(square.y - origin.y)) <= feet &&
      isClear(origin, centreOf(square), walls),
  );
}
