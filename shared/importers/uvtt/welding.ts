import Flatbush from 'flatbush';
import { withBarrier } from '../../features/map/barriers';
import type { Point } from '../../features/map/grid';
import {
  boxOf,
  distanceTo,
  onGrain,
  pointAlong,
  segmentOf,
  separates,
  shareAt,
} from '../../features/map/segments';
import type { Barrier, Segment } from '../../kernel/model/map';
import { required } from '../../kernel/required';

// Walls that were drawn by hand often miss each other by a hair, and sight would leak through there.

/** In squares: six inches. It is longer than the shortest wall that a map keeps. */
const GAP = 0.1;
/** How far beside a wall a door can be listed, and still be meant to be in it. */
const BESIDE = 0.2;

const endsOf = (line: Segment): [Point, Point] => [pointAlong(line, 0), pointAlong(line, 1)];

function finderOf(barriers: readonly Barrier[]): (box: Segment) => Barrier[] {
  if (barriers.length === 0) return () => [];
  const index = new Flatbush(barriers.length);
  for (const { line } of barriers) index.add(...boxOf(line));
  index.finish();
  return (box) => index.search(...box).map((at) => required(barriers[at]));
}

/** Some programs run a wall straight through its doors, which could then never be opened. */
export function wallsCutAt(portals: readonly Barrier[], walls: readonly Barrier[]): Barrier[] {
  const portalsIn = finderOf(portals);
  return walls.flatMap((wall) =>
    portalsIn(boxOf(wall.line, BESIDE)).reduce(
      (rest, portal) => withBarrier(rest, portal).slice(0, -1),
      [wall],
    ),
  );
}

/** Each end moves to an earlier one that is near it. A finely drawn curve thus becomes longer pieces. */
function endsJoined(barriers: readonly Barrier[]): Barrier[] {
  const joints = new Map<string, Point[]>();
  const jointFor = (end: Point): Point => {
    const [column, row] = [Math.floor(end.x / GAP), Math.floor(end.y / GAP)];
    const near = [0, -1, 1]
      .flatMap((across) =>
        [0, -1, 1].flatMap((down) => joints.get(`${column + across} ${row + down}`) ?? []),
      )
      .find(({ x, y }) => Math.hypot(x - end.x, y - end.y) < GAP);
    const key = `${column} ${row}`;
    if (!near) joints.set(key, [...(joints.get(key) ?? []), end]);
    return near ?? end;
  };
  return barriers.flatMap((barrier) => {
    const [start, end] = endsOf(barrier.line);
    const [from, to] = [jointFor(start), jointFor(end)];
    return from === to ? [] : { ...barrier, line: segmentOf(from, to) };
  });
}

/** A stub of wall from each loose end that stops just short of the side of another wall. */
function bridgesFor(barriers: readonly Barrier[]): Barrier[] {
  const barriersIn = finderOf(barriers);
  const loose = new Map<string, [Point, Point] | null>();
  for (const ends of barriers.map(({ line }) => endsOf(line)))
    for (const [end, other] of [ends, [ends[1], ends[0]]] as const) {
      const key = `${end.x} ${end.y}`;
      loose.set(key, loose.has(key) ? null : [end, other]);
    }
  return [...loose.values()].flatMap((ends) => {
    if (!ends) return [];
    const [end, other] = ends;
    const missed = barriersIn(boxOf(segmentOf(end, end), GAP)).find(({ line }) => {
      const away = distanceTo(line, end);
      return away > 1e-9 && away < GAP && !separates(line, other, end);
    });
    if (!missed) return [];
    const toWall = segmentOf(end, pointAlong(missed.line, shareAt(missed.line, end)));
    const past = pointAlong(toWall, (1.2 * GAP) / distanceTo(missed.line, end));
    return { kind: 'wall', line: onGrain(segmentOf(end, past)) };
  });
}

/** Those listed first stay where they are. */
export function welded(barriers: readonly Barrier[]): Barrier[] {
  const joined = endsJoined(barriers);
  return [...joined, ...bridgesFor(joined)];
}
