import { Reader } from '../engine/reader';
import type { Sheet } from '../model/combatant';
import type { Effect } from '../model/effect';
import type { Place } from '../model/encounter';
import type { Documents, Duel, Kind, State } from '../model/state';

// A view is a pure function of what it reads. So it holds for any state in which those readings
// come out the same, and no game has to say what its rows depend on.

interface Reading {
  topic: string;
  id: string;
  read(world: Reader): unknown;
  result: unknown;
}

/**
 * Notes what is read through it. A reader knows only what `find` and `state` tell it, so noting
 * those two misses nothing. The rest are narrower than the `state` or the encounter that they would
 * otherwise count as, both of which change with every turn.
 */
class Witness extends Reader {
  readonly readings: Reading[] = [];

  constructor(private readonly world: Reader) {
    super(world.state, world.ruleset);
  }

  override get state(): State {
    return this.note('state', '', (world) => world.state);
  }

  override find<K extends Kind>(kind: K, id: string): Documents[K] | undefined {
    return this.note(kind, id, (world) => world.find(kind, id));
  }

  override get isFighting(): boolean {
    return this.note('isFighting', '', (world) => world.isFighting);
  }

  override isUp(id: string): boolean {
    return this.note('isUp', id, (world) => world.isUp(id));
  }

  override place(id: string): Place | undefined {
    return this.note('place', id, (world) => world.place(id));
  }

  override effectsOn(id: string): Effect[] {
    return this.note('effectsOn', id, (world) => world.effectsOn(id));
  }

  override duelOf(id: string): Duel | undefined {
    return this.note('duelOf', id, (world) => world.duelOf(id));
  }

  private note<Result>(topic: string, id: string, read: (world: Reader) => Result): Result {
    const known = this.readings.find((other) => other.topic === topic && other.id === id);
    if (known) return known.result as Result;
    const result = read(this.world);
    this.readings.push({ topic, id, read, result });
    return result;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Looks one level down, since a list of effects is made anew for each state, and a place by undo. */
function isAlike(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!isObject(first) || !isObject(second)) return false;
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => key in second && first[key] === second[key])
  );
}

function stillHolds(reading: Reading, world: Reader): boolean {
  const result = reading.read(world);
  if (!isAlike(result, reading.result)) return false;
  // The next look is then a comparison of identities again.
  reading.result = result;
  return true;
}

type CombatantView<View> = (world: Reader, id: string) => View;

/** The same function, which gives the very object that it gave before while nothing it read has changed. */
export function memoised<View>(workOut: CombatantView<View>): CombatantView<View> {
  // By sheet, so that what is kept goes with the combatant or the campaign.
  const kept = new WeakMap<Sheet, { id: string; readings: Reading[]; view: View }>();
  return (world, id) => {
    const sheet = world.sheet(id);
    const last = kept.get(sheet);
    if (last?.id === id && last.readings.every((reading) => stillHolds(reading, world)))
      return last.view;
    const witness = new Witness(world);
    const view = workOut(witness, id);
    kept.set(sheet, { id, readings: witness.readings, view });
    return view;
  };
}
