import type { Square } from '../../kernel/model/map';

export const SQUARE_FEET = 5;

/** In squares, so that a square's centre ends in .5 and its corners are whole. */
export interface Point {
  x: number;
  y: number;
}

/** The top left square of a creature, and how many squares it is across. */
export interface Body extends Square {
  size: number;
}

/** Wider than any stretch of squares that can be on a map or thrown off one. */
const ROW = 100_000;

export function keyOf({ x, y }: Square): number {
  return y * ROW + x;
}

export function squareOf(key: number): Square {
  // Adding 0 turns "-0" into the plain zero that JSON stores.
  const y = Math.round(key / ROW) + 0;
  return { x: key - y * ROW, y };
}

export function centreOf({ x, y, size = 1 }: Square & { size?: number }): Point {
  return { x: x + size / 2, y: y + size / 2 };
}

export function squaresOf({ x, y, size }: Body): Square[] {
  return Array.from({ length: size * size }, (_, index) => ({
    x: x + (index % size),
    y: y + Math.floor(index / size),
  }));
}

export function touches(body: Body, keys: ReadonlySet<number>): boolean {
  return body.size === 1
    ? keys.has(keyOf(body))
    : squaresOf(body).some((square) => keys.has(keyOf(square)));
}

/** Every second diagonal counts double. */
export function feetAcross(dx: number, dy: number): number {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  return SQUARE_FEET * (Math.max(across, down) + Math.floor(Math.min(across, down) / 2));
}

/** From the nearest square of one to the nearest of the other. */
export function feetBetween(first: Body, second: Body): number {
  const gap = (axis: 'x' | 'y'): number =>
    Math.max(
      0,
      first[axis] - (second[axis] + second.size - 1),
      second[axis] - (first[axis] + first.size - 1),
    );
  return feetAcross(gap('x'), gap('y'));
}
