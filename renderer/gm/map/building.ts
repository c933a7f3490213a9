import type { Command } from '../../../shared/app/contract/commands';
import { erased, isDrawable, snapped } from '../../../shared/features/map/barriers';
import { keyOf, type Point, SQUARE_FEET } from '../../../shared/features/map/grid';
import { straightPath } from '../../../shared/features/map/movement';
import { lengthOf, segmentOf } from '../../../shared/features/map/segments';
import type { Barrier, Segment, Square } from '../../../shared/kernel/model/map';
import type { Tint } from '../../ui/map/tints';
import { type Gesture, squareAt } from './gestures';

// The gestures that change the ground: walls, doors, terrain and fog.

function cornerNear(point: Point, barriers: readonly Barrier[], isFree: boolean): Point {
  return isFree
    ? point
    : (snapped(point, barriers) ?? { x: Math.round(point.x), y: Math.round(point.y) });
}

/** Without a `start`, it only shows where one would be. */
export function drawing(
  kind: Barrier['kind'],
  barriers: readonly Barrier[],
  start: Point | null,
  startsFree: boolean,
): Gesture {
  const from = start && cornerNear(start, barriers, startsFree);
  let line: Segment = [0, 0, 0, 0];
  return {
    moveTo(point, isFree) {
      const to = cornerNear(point, barriers, isFree);
      line = segmentOf(from ?? to, to);
      const feet = Math.round(lengthOf(line) * SQUARE_FEET);
      return { tint: kind, line: [from ?? to, to], dot: to, label: from ? `${feet} ft` : '' };
    },
    finish: () => (isDrawable(line) ? { command: { type: 'drawBarrier', kind, line } } : null),
  };
}

/** In squares. A stroke that is shorter is a click. */
const CLICK = 0.3;

export function erasing(barriers: readonly Barrier[], start: Point | null): Gesture {
  const onWall = (point: Point): Point => snapped(point, barriers) ?? point;
  const known = new Set(barriers);
  let stroke: Segment | null = null;
  return {
    moveTo(point) {
      const isClick = !start || lengthOf(segmentOf(start, point)) <= CLICK;
      const [from, to] = isClick ? [point, point] : [onWall(start), onWall(point)];
      const left = new Set(erased(barriers, segmentOf(from, to)));
      const touched = barriers.filter((barrier) => !left.has(barrier));
      const leavesEnds = [...left].some((barrier) => !known.has(barrier));
      stroke = touched.length > 0 ? segmentOf(from, to) : null;
      return {
        tint: 'danger',
        line: [from, to],
        dot: to,
        marked: leavesEnds ? [] : touched.map(({ line }) => line),
      };
    },
    finish: () => stroke && { command: { type: 'eraseBarriers', stroke } },
  };
}

type Painted = (squares: Square[]) => Command;

export function painting(start: Point, tint: Tint, commandOf: Painted): Gesture {
  let last = squareAt(start);
  const painted = new Map<number, Square>();
  return {
    moveTo(point) {
      // A fast pointer skips squares.
      for (const square of straightPath(last, squareAt(point))) painted.set(keyOf(square), square);
      last = squareAt(point);
      return { squares: [...painted.values()], tint };
    },
    finish: () => ({ command: commandOf([...painted.values()]) }),
  };
}

/** From corner to corner, since fog is lifted a room at a time. */
export function boxing(
  grid: { width: number; height: number },
  start: Point,
  tint: Tint,
  commandOf: Painted,
): Gesture {
  const between = (first: number, second: number, side: number): number[] =>
    Array.from({ length: side }, (_, at) => at).slice(
      Math.max(0, Math.floor(Math.min(first, second))),
      Math.max(0, Math.floor(Math.max(first, second)) + 1),
    );
  let squares: Square[] = [];
  return {
    moveTo(point) {
      const columns = between(start.x, point.x, grid.width);
      squares = between(start.y, point.y, grid.height).flatMap((y) =>
        columns.map((x) => ({ x, y })),
      );
      return { squares, tint };
    },
    finish: () => (squares.length > 0 ? { command: commandOf(squares) } : null),
  };
}
