import type { Command } from '../../../shared/app/contract/commands';
import type { MapView, TokenView } from '../../../shared/features/board/view';
import { centreOf, feetAcross, type Point } from '../../../shared/features/map/grid';
import { routesFrom } from '../../../shared/features/map/movement';
import { moveAlong, moveLabel } from '../../../shared/features/map/stride';
import type { Walls } from '../../../shared/features/map/walls';
import type { Segment, Square } from '../../../shared/kernel/model/map';
import type { Tint } from '../../ui/map/tints';

/** What a gesture has drawn so far. */
export interface Sketch {
  tint: Tint;
  squares?: Square[];
  line?: Point[];
  /** Walls that it would change. */
  marked?: Segment[];
  /** The point that it has snapped to. */
  dot?: Point;
  ghost?: TokenView;
  label?: string;
}

export function labelSpotOf({ ghost, line, squares = [] }: Sketch): Point | undefined {
  if (ghost) return { x: centreOf(ghost).x, y: ghost.y };
  if (line || squares.length === 0) return line?.at(-1);
  const middle = squares.reduce((sum, { x }) => sum + x + 0.5, 0) / squares.length;
  return { x: middle, y: squares.reduce((top, { y }) => Math.min(top, y), Infinity) };
}

/** One use of a tool, from press to release. The mouse and the keys drive the same ones. */
export interface Gesture {
  /** `isFree` keeps it from snapping. */
  moveTo(point: Point, isFree: boolean): Sketch;
  /** Fixes the way so far, so that the rest goes on from there. */
  turn?(): void;
  /** `isLifted` sets a token down without walking it there. */
  finish(isLifted: boolean): { command: Command } | { area: Square[]; origin: Point | null } | null;
}

export function squareAt({ x, y }: Point): Square {
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function moving(map: MapView, walls: Walls, token: TokenView, grabbed: Point): Gesture {
  const { id, size } = token;
  const hold = squareAt(grabbed);
  let fixed: Square[] = [{ x: token.x, y: token.y }];
  let routeTo = routesFrom(token, map, walls);
  let path: Square[] | null = fixed;
  let at: Square = token;
  const within = (value: number, side: number, start: number): number =>
    Math.max(Math.min(0, start), Math.min(Math.max(side - size, start), value));

  return {
    moveTo(point) {
      const { x, y } = squareAt(point);
      at = {
        x: within(token.x + x - hold.x, map.width, token.x),
        y: within(token.y + y - hold.y, map.height, token.y),
      };
      const rest = routeTo(at);
      path = rest && [...fixed, ...rest.slice(1)];
      const ghost = { ...token, ...at };
      if (!path) return { squares: [at], tint: 'danger', ghost, label: 'No way there' };
      const line = path.map((square) => centreOf({ ...square, size }));
      return {
        tint: 'path',
        line,
        ghost,
        label: moveLabel(moveAlong(path, size, walls, map.stride?.id === id ? map.stride : null)),
      };
    },
    turn() {
      if (!path) return;
      fixed = path;
      routeTo = routesFrom({ ...at, size }, map, walls);
    },
    finish(isLifted) {
      if (isLifted) return { command: { type: 'placeToken', id, at: { x: at.x, y: at.y } } };
      return path && path.length > 1
        ? { command: { type: 'moveToken', id, steps: path.slice(1) } }
        : null;
    },
  };
}

export function span(start: Point, point: Point): { line: [Point, Point]; label: string } {
  const [from, to] = [squareAt(start), squareAt(point)];
  return {
    line: [centreOf(from), centreOf(to)],
    label: `${feetAcross(to.x - from.x, to.y - from.y)} ft`,
  };
}

export function measuring(start: Point): Gesture {
  return {
    moveTo: (point) => ({ tint: 'path', ...span(start, point) }),
    finish: () => null,
  };
}
