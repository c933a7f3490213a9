import Flatbush from 'flatbush';
import type { Segment } from '../../kernel/model/map';
import { required } from '../../kernel/required';
import type { Point } from './grid';

/** Ends lie on this fraction of a square, so that the products that tell a side are exact. */
const GRAIN = 256;
/** A segment reaches this far past its ends, which closes the joint of two that meet. */
const OVERLAP = 1 / (2 * GRAIN);

export function onGrain(line: Segment): Segment {
  return line.map((at) => Math.round(at * GRAIN) / GRAIN + 0) as Segment;
}

export function lengthOf([x1, y1, x2, y2]: Segment): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

/** From 0 at its start to 1 at its end. */
export function pointAlong([x1, y1, x2, y2]: Segment, share: number): Point {
  return { x: x1 + (x2 - x1) * share, y: y1 + (y2 - y1) * share };
}

export function segmentOf(from: Point, to: Point): Segment {
  return [from.x, from.y, to.x, to.y];
}

export function stretchOf(line: Segment, start: number, end: number): Segment {
  return onGrain(segmentOf(pointAlong(line, start), pointAlong(line, end)));
}

/** How far along a segment's line the place nearest to a point is. It can lie past either end. */
export function shareAt([x1, y1, x2, y2]: Segment, { x, y }: Point): number {
  return ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
}

export function distanceTo(line: Segment, point: Point): number {
  const nearest = pointAlong(line, Math.max(0, Math.min(1, shareAt(line, point))));
  return Math.sqrt((point.x - nearest.x) ** 2 + (point.y - nearest.y) ** 2);
}

/** Whether a segment has the two points on its two sides, and lies between them. Its very end counts. */
export function separates(line: Segment, from: Point, to: Point): boolean {
  const [dx, dy] = [line[2] - line[0], line[3] - line[1]];
  const before = dx * (from.y - line[1]) - dy * (from.x - line[0]);
  const after = dx * (to.y - line[1]) - dy * (to.x - line[0]);
  if (before * after >= 0) return false;
  const share =
    ((from.x - line[0]) * (to.y - from.y) - (from.y - line[1]) * (to.x - from.x)) /
    (after - before);
  const slack = OVERLAP / Math.hypot(dx, dy);
  return share >= -slack && share <= 1 + slack;
}

/** The part of a segment that is in a box, its edges included. Null if there is none. */
export function partInside(line: Segment, [left, top, right, bottom]: Segment): Segment | null {
  let [start, end] = [0, 1];
  for (const [at, span, low, high] of [
    [line[0], line[2] - line[0], left, right],
    [line[1], line[3] - line[1], top, bottom],
  ] as const) {
    if (span === 0 && (at < low || at > high)) return null;
    if (span === 0) continue;
    const [first, second] = [(low - at) / span, (high - at) / span];
    [start, end] = [
      Math.max(start, Math.min(first, second)),
      Math.min(end, Math.max(first, second)),
    ];
  }
  return start <= end ? stretchOf(line, start, end) : null;
}

export function boxOf([x1, y1, x2, y2]: Segment, margin = 0): Segment {
  return [
    Math.min(x1, x2) - margin,
    Math.min(y1, y2) - margin,
    Math.max(x1, x2) + margin,
    Math.max(y1, y2) + margin,
  ];
}

/** Segments that stop something, indexed by where they are. */
export class Fence {
  private readonly index: Flatbush | null;

  constructor(readonly lines: readonly Segment[]) {
    this.index = lines.length > 0 ? new Flatbush(lines.length) : null;
    for (const line of lines) this.index?.add(...boxOf(line, OVERLAP));
    this.index?.finish();
  }

  separates(from: Point, to: Point): boolean {
    return this.some(boxOf(segmentOf(from, to)), (line) => separates(line, from, to));
  }

  touches(box: Segment): boolean {
    return this.some(box, (line) => partInside(line, box) !== null);
  }

  /** Those whose bounds meet a box. */
  near(box: Segment): Segment[] {
    return this.index?.search(...box).map((at) => required(this.lines[at])) ?? [];
  }

  private some(box: Segment, test: (line: Segment) => boolean): boolean {
    return this.index?.search(...box).some((at) => test(required(this.lines[at]))) ?? false;
  }
}
