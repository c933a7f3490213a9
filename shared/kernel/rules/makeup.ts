import type { Sheet } from '../model/combatant';
import type { Effect } from '../model/effect';
import { oncePer } from '../once';
import type { World } from './world';

/** What a creature is, apart from its wounds and its place. It is one object for as long as both parts are. */
export interface Makeup {
  sheet: Sheet;
  effects: Effect[];
  /** By the place that `perMakeup` has given each function. */
  results: unknown[];
}

const makeupsOn = oncePer((sheet: Sheet) =>
  oncePer((effects: Effect[]): Makeup => ({ sheet, effects, results: [] })),
);

export function makeupOf(sheet: Sheet, effects: Effect[]): Makeup {
  return makeupsOn(sheet)(effects);
}

let placesTaken = 0;

/** The same function, worked out once for each makeup. It may read only that creature's sheet and effects. */
export function perMakeup<Value>(
  workOut: (world: World, id: string) => Value,
): (world: World, id: string) => Value {
  const place = placesTaken++;
  return (world, id) => (world.makeup(id).results[place] ??= workOut(world, id)) as Value;
}
