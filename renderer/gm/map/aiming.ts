import type { TokenView } from '../../../shared/features/board/view';
import {
  type Body,
  centreOf,
  feetAcross,
  keyOf,
  type Point,
  touches,
} from '../../../shared/features/map/grid';
import {
  burstOf,
  coneOf,
  isClear,
  lineOf,
  rayOf,
  spreadOf,
} from '../../../shared/features/map/shapes';
import type { Walls } from '../../../shared/features/map/walls';
import type { AreaShape } from '../../../shared/kernel/rules/offer';
import { type Gesture, type Sketch, span, squareAt } from './gestures';

// The gestures that lay a template on the map.

/** What keeps a caster from putting an area's origin there. */
function hindrance(caster: Body, origin: Point, range: number, walls: Walls): string | null {
  const gap = (axis: 'x' | 'y'): number =>
    Math.max(0, caster[axis] - origin[axis], origin[axis] - caster[axis] - caster.size);
  if (feetAcross(gap('x'), gap('y')) > range) return 'out of range';
  return isClear(centreOf(caster), origin, walls) ? null : 'behind a wall';
}

function round(
  { shape, feet, range }: AreaShape,
  point: Point,
  caster: Body | undefined,
  walls: Walls,
): Sketch {
  const origin = { x: Math.round(point.x), y: Math.round(point.y) };
  const problem =
    caster && range !== undefined && hindrance(caster, origin, range ?? Infinity, walls);
  return {
    squares: (shape === 'spread' ? spreadOf : burstOf)(origin, feet, walls, point),
    tint: problem ? 'danger' : 'area',
    dot: origin,
    label: [`${feet}-ft ${shape}`, problem].filter(Boolean).join(', '),
  };
}

/** A line that is drawn from a token leaves that token out. */
function drawnLine(start: Point, point: Point, source: Body | undefined, walls: Walls): Sketch {
  const { line, label } = span(start, point);
  const squares = lineOf(...line, walls).filter(
    (square) => !source || !touches(source, new Set([keyOf(square)])),
  );
  return { squares, tint: 'area', line, label };
}

function pointed({ shape, feet }: AreaShape, point: Point, source: Body, walls: Walls): Sketch {
  const squares =
    shape === 'cone'
      ? coneOf(source, point, feet, walls)
      : rayOf(source, squareAt(point), feet, walls);
  return { squares, tint: 'area', label: `${feet}-ft ${shape}` };
}

/** A cone or a line comes from the caster, unless it is dragged out of somewhere else. */
export function aiming(
  area: AreaShape,
  walls: Walls,
  caster: TokenView | undefined,
  press: { at: Point; token: TokenView | undefined } | null,
): Gesture {
  function sketchAt(point: Point): Sketch {
    if (area.shape === 'burst' || area.shape === 'spread') return round(area, point, caster, walls);
    if (press && keyOf(squareAt(press.at)) !== keyOf(squareAt(point)))
      return area.shape === 'line'
        ? drawnLine(press.at, point, press.token, walls)
        : pointed(area, point, press.token ?? { ...squareAt(press.at), size: 1 }, walls);
    return caster
      ? pointed(area, point, caster, walls)
      : { tint: 'area', label: 'Drag from where it starts' };
  }
  let last: Sketch | undefined;
  return {
    moveTo(point) {
      last = sketchAt(point);
      return last;
    },
    finish: () => (last?.squares ? { area: last.squares, origin: last.dot ?? null } : null),
  };
}
