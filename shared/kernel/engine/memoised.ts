import type { Reader } from './reader';
import { Witness, type Topic } from './witness';

// A view is a pure function of what it reads. So it holds in any state in which those readings
// come out the same, and no game has to say what its rows depend on.

export type ViewOf<View> = (world: Reader, id: string) => View;

interface Reading {
  result: unknown;
  /** Whose views rest on it. */
  viewIds: Set<string>;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Looks one level down, since a list of effects is made anew for each state, and a place by undo. */
function isAlike(first: unknown, second: unknown): boolean {
  if (!isObject(first) || !isObject(second)) return first === second;
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => key in second && first[key] === second[key])
  );
}

/**
 * The same function, for the states of one campaign. It gives the very object that it gave before
 * until something that was read for it changes.
 */
export function memoised<View extends object>(workOut: ViewOf<View>): ViewOf<View> {
  const views = new Map<string, View>();
  const readings = new Map<Topic, Map<string, Reading>>();
  let last: Reader | undefined;

  function dropOutdated(before: Reader, world: Reader): void {
    for (const [{ read, tables }, byId] of readings) {
      if (tables.every((kind) => before.state[kind] === world.state[kind])) continue;
      byId.forEach((reading, id) => {
        const result = read(world, id);
        if (result === reading.result) return;
        if (isAlike(result, reading.result)) return void (reading.result = result);
        for (const viewId of reading.viewIds) views.delete(viewId);
        byId.delete(id);
      });
    }
  }

  function witnessFor(world: Reader, viewId: string): Witness {
    return new Witness(world, <Result>(topic: Topic<Result>, id: string) => {
      let byId = readings.get(topic);
      if (!byId) readings.set(topic, (byId = new Map<string, Reading>()));
      let reading = byId.get(id);
      if (!reading) byId.set(id, (reading = { result: topic.read(world, id), viewIds: new Set() }));
      reading.viewIds.add(viewId);
      return reading.result as Result;
    });
  }

  return (world, id) => {
    if (last && last !== world) dropOutdated(last, world);
    last = world;
    let view = views.get(id);
    if (!view) views.set(id, (view = workOut(witnessFor(world, id), id)));
    return view;
  };
}
