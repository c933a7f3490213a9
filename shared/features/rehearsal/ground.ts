import type { Square } from '../../kernel/model/map';
import type { Area } from '../../kernel/rules/rehearsing';
import type { World } from '../../kernel/rules/world';
import { feetOf, flood, type Reached } from '../map/flood';
import {
  type Body,
  centreOf,
  feetBetween,
  keyOf,
  SQUARE_FEET,
  squareOf,
  touches,
} from '../map/grid';
import { stepCostOn } from '../map/movement';
import { burstOf, canSee, coneOf, rayOf } from '../map/shapes';
import { bodyOf, wallsOf } from '../map/survey';
import { isOnGrid, occupied, requireMap } from '../map/tokens';
import type { Walls } from '../map/walls';
import { opposite, standingOn } from './table';
import { oncePer } from '../../kernel/once';

// Where a token can go and what it can reach. Runs ask the same things of the same walls again and again.

/** A wider one would take long to work out, and catch nobody more. */
const WIDEST_BURST = 120;
const MOST_KEPT = 50_000;
const kept = new WeakMap<Walls, Map<string, unknown>>();

function keptFor<Value>(walls: Walls, key: string, workOut: () => Value): Value {
  let known = kept.get(walls);
  if (!known || known.size > MOST_KEPT) kept.set(walls, (known = new Map<string, unknown>()));
  if (!known.has(key)) known.set(key, workOut());
  return known.get(key) as Value;
}

function nameOf({ x, y, size }: Body): string {
  return `${x},${y},${size}`;
}

/** For a sheet that gives none, and a game that has none. */
export const USUAL_SPEED = 30;

/** In feet: how far someone goes and still acts, and how far with the whole turn. */
export function stridesOf(world: World, id: string): { move: number; whole: number } {
  const pace = bodyOf(world, id) && world.ruleset.combat.tactics?.paceOf(world, id);
  if (!pace) return { move: USUAL_SPEED, whole: 2 * USUAL_SPEED };
  const speed = pace.speed ?? USUAL_SPEED;
  // With one action in the turn, it is the move or the deed.
  return pace.gaits.length > 0
    ? { move: speed, whole: 2 * speed }
    : { move: Math.min(SQUARE_FEET, speed), whole: speed };
}

/** Past `beyond`, and as far as `upTo`. Null is as far as can be seen. */
export interface Range {
  beyond?: number;
  upTo: number | null;
}

const BESIDE: Range = { upTo: SQUARE_FEET };

export function isInRange(
  walls: Walls,
  from: Body,
  to: Body,
  { beyond = -1, upTo }: Range,
): boolean {
  const feet = feetBetween(from, to);
  return (
    feet > beyond &&
    feet <= (upTo ?? Infinity) &&
    keptFor(walls.bare ?? walls, `sight ${nameOf(from)} ${nameOf(to)}`, () =>
      canSee(from, to, walls),
    )
  );
}

/** The squares that one can come to, the nearest first, if `barred` are not to be entered. */
function spreadingFrom(
  world: World,
  start: Body,
  barred?: ReadonlySet<number>,
): Generator<Reached> {
  const [map, walls, { size }] = [requireMap(world), wallsOf(world), start];
  const costs = keptFor(walls, `steps ${size}`, () => new Map<number, number | null>());
  const isOff = !isOnGrid(map, start);
  return flood([start], 0, (from, to) => {
    const body = { x: to.x, y: to.y, size };
    // Whoever was thrown past the edge comes straight back.
    const isBack =
      isOff &&
      Math.hypot(to.x - map.width / 2, to.y - map.height / 2) <
        Math.hypot(from.x - map.width / 2, from.y - map.height / 2);
    if (!(isOnGrid(map, body) || isBack) || (barred && touches(body, barred))) return null;
    const key = keyOf(from) * 9 + (to.x - from.x + 1) * 3 + (to.y - from.y + 1);
    let cost = costs.get(key);
    if (cost === undefined) costs.set(key, (cost = stepCostOn(walls, from, to, size)));
    return cost;
  });
}

function wayBack(reached: ReadonlyMap<number, Reached>, end: Reached): Reached[] {
  const way = [];
  for (let at: Reached | undefined = end; at && at.from !== null; at = reached.get(at.from))
    way.push(at);
  return way.reverse();
}

/** The shortest way to any of these, round walls alone. Null if there is none. */
export function wayToward(world: World, start: Body, goals: readonly Body[]): Reached[] | null {
  const walls = wallsOf(world);
  return keptFor(walls, `way ${[start, ...goals].map(nameOf).join(' ')}`, () => {
    const reached = new Map<number, Reached>();
    for (const next of spreadingFrom(world, start)) {
      reached.set(keyOf(next.square), next);
      const body = { ...next.square, size: start.size };
      if (goals.some((goal) => isInRange(walls, body, goal, BESIDE))) return wayBack(reached, next);
    }
    return null;
  });
}

/** One creature's choice of ground in one turn. It passes through friends, and stops on nobody. */
export class Ground {
  private readonly walls: Walls;
  private readonly reached = new Map<number, Reached>();
  private readonly stops: Reached[] = [];
  private spreading: Generator<Reached> | undefined;
  private crowd: Set<number> | undefined;

  constructor(
    private readonly world: World,
    private readonly id: string,
    readonly body: Body,
  ) {
    this.walls = wallsOf(world);
  }

  /** The steps to the nearest square from which the target is in range. Null if it is too far. */
  approach(targetId: string, range: Range, feet: number): Square[] | null {
    const target = bodyOf(this.world, targetId);
    if (!target || isInRange(this.walls, this.body, target, range)) return [];
    if (feetBetween(this.body, target) > (range.upTo ?? Infinity) + feet + SQUARE_FEET) return null;
    const stop = this.firstStop(feet, (body) => isInRange(this.walls, body, target, range));
    return stop && wayBack(this.reached, stop).map(({ square }) => square);
  }

  /** As far as it gets toward the nearest of these. */
  advance(targetIds: readonly string[], feet: number): Square[] {
    const goals = targetIds.flatMap((id) => bodyOf(this.world, id) ?? []);
    const isBeside = (body: Body): boolean =>
      goals.some((goal) => isInRange(this.walls, body, goal, BESIDE));
    const stop = this.firstStop(feet, isBeside);
    if (stop) return wayBack(this.reached, stop).map(({ square }) => square);
    const way = wayToward(this.world, this.body, goals) ?? [];
    const stopKeys = new Set(
      this.stops.filter(({ cost }) => feetOf(cost) <= feet).map(({ square }) => keyOf(square)),
    );
    const furthest = way.findLast(({ square }) => stopKeys.has(keyOf(square)));
    const end = furthest && this.reached.get(keyOf(furthest.square));
    return end ? wayBack(this.reached, end).map(({ square }) => square) : [];
  }

  /** The squares of an area that is aimed at a creature. Null if it is out of range. */
  template({ shape, feet }: Area, range: number | null, targetId: string): Template | null {
    const { body, walls } = this;
    const target = bodyOf(this.world, targetId);
    const isFromSelf = shape === 'cone' || shape === 'line' || range === 0;
    if (!target || !isInRange(walls, body, target, { upTo: isFromSelf ? feet : range }))
      return null;
    const centre = isFromSelf ? body : target;
    const key = `${shape} ${feet} ${nameOf(centre)} ${shape === 'cone' || shape === 'line' ? nameOf(target) : ''}`;
    return keptFor(walls.bare ?? walls, key, () => {
      if (shape === 'cone') return new Set(coneOf(body, centreOf(target), feet, walls).map(keyOf));
      if (shape === 'line') return new Set(rayOf(body, target, feet, walls).map(keyOf));
      return new Set(
        burstOf(centre, Math.min(feet, WIDEST_BURST), walls, centreOf(centre)).map(keyOf),
      );
    });
  }

  private firstStop(feet: number, suits: (body: Body) => boolean): Reached | null {
    for (let index = 0; ; index += 1) {
      const stop = this.stops[index] ?? this.nextStop();
      if (!stop || feetOf(stop.cost) > feet) return null;
      if (suits({ x: stop.square.x, y: stop.square.y, size: this.body.size })) return stop;
    }
  }

  private nextStop(): Reached | null {
    const { world, id, body } = this;
    const { side } = world.sheet(id);
    this.spreading ??= spreadingFrom(
      world,
      body,
      occupied(world, standingOn(world, opposite(side))),
    );
    this.crowd ??= occupied(world, [...standingOn(world, side).filter((other) => other !== id)]);
    for (let next = this.spreading.next(); !next.done; next = this.spreading.next()) {
      const { square } = next.value;
      this.reached.set(keyOf(square), next.value);
      if (touches({ x: square.x, y: square.y, size: body.size }, this.crowd)) continue;
      this.stops.push(next.value);
      return next.value;
    }
    return null;
  }
}

/** By `keyOf`. */
export type Template = ReadonlySet<number>;

export const squaresIn = oncePer((template: Template) => [...template].map(squareOf));
