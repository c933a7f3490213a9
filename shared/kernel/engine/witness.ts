import type { Effect } from '../model/effect';
import type { Place } from '../model/encounter';
import { KINDS, type Documents, type Duel, type Kind, type State } from '../model/state';
import { Reader } from './reader';

/** One kind of thing that can be read of a campaign, by an id. */
export interface Topic<Result = unknown> {
  read(world: Reader, id: string): Result;
  /** The tables that it follows from. While they stay the same objects, so does every result. */
  tables: readonly Kind[];
}

const DOCUMENTS = Object.fromEntries(
  KINDS.map((kind): [Kind, Topic] => [
    kind,
    { read: (world, id) => world.find(kind, id), tables: [kind] },
  ]),
) as { [K in Kind]: Topic<Documents[K] | undefined> };

function topic<Result>(read: Topic<Result>['read'], tables: readonly Kind[]): Topic<Result> {
  return { read, tables };
}

const EVERYTHING = topic((world) => world.state, KINDS);
const IS_FIGHTING = topic((world) => world.isFighting, ['campaign', 'encounter']);
const PLACE = topic((world, id) => world.place(id), ['campaign', 'encounter']);
const DUEL = topic((world, id) => world.duelOf(id), ['campaign', 'duel']);
const EFFECTS = topic((world, id) => world.effectsOn(id), KINDS);

/**
 * Has all that is read through it looked up by `note`. A reader knows only what `find` and `state`
 * tell it, so those two miss nothing. The others would count as reading the whole state or the
 * whole encounter, which every turn changes.
 */
export class Witness extends Reader {
  constructor(
    world: Reader,
    private readonly note: <Result>(topic: Topic<Result>, id: string) => Result,
  ) {
    super(world.state, world.ruleset);
  }

  override get state(): State {
    return this.note(EVERYTHING, '');
  }

  override find<K extends Kind>(kind: K, id: string): Documents[K] | undefined {
    return this.note(DOCUMENTS[kind], id);
  }

  override get isFighting(): boolean {
    return this.note(IS_FIGHTING, '');
  }

  override place(id: string): Place | undefined {
    return this.note(PLACE, id);
  }

  override duelOf(id: string): Duel | undefined {
    return this.note(DUEL, id);
  }

  override effectsOn(id: string): Effect[] {
    return this.note(EFFECTS, id);
  }
}
