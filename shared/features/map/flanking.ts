import { type Body, centreOf, feetBetween, type Point, SQUARE_FEET, squaresOf } from './grid';

/** As `feetBetween`, but a reach of 10 ft takes in the second diagonal. */
export function feetToStrike(first: Body, second: Body): number {
  const feet = feetBetween(first, second);
  const grown = { x: first.x - 2, y: first.y - 2, size: first.size + 4 };
  return feetBetween(grown, second) === 0 ? Math.min(feet, 2 * SQUARE_FEET) : feet;
}

/** Whether a line crosses both of a body's borders that lie across one axis. Corners count. */
function crossesBoth(from: Point, to: Point, body: Body, axis: 'x' | 'y'): boolean {
  const other = axis === 'x' ? 'y' : 'x';
  const [near, far] = from[axis] < to[axis] ? [from, to] : [to, from];
  const span = far[axis] - near[axis];
  return [body[axis], body[axis] + body.size].every((border) => {
    // Times the span, which keeps it exact.
    const along =
      (near[other] - body[other]) * span + (far[other] - near[other]) * (border - near[axis]);
    return near[axis] < border && border < far[axis] && along >= 0 && along <= body.size * span;
  });
}

/** Centre to centre, from any square of the one to any of the other. */
export function areOpposite(first: Body, second: Body, target: Body): boolean {
  const ends = squaresOf(second).map(centreOf);
  return squaresOf(first)
    .map(centreOf)
    .some((from) =>
      ends.some((to) => crossesBoth(from, to, target, 'x') || crossesBoth(from, to, target, 'y')),
    );
}
