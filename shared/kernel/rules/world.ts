import type { z } from 'zod';
import type { Values } from '../forms/field';
import type { Sheet, Vitals } from '../model/combatant';
import type { Effect } from '../model/effect';
import type { Encounter, Place } from '../model/encounter';
import type { Square } from '../model/map';
import type { Campaign, Documents, Duel, Kind, Snapshot, State } from '../model/state';
import type { Health } from '../model/status';
import type { Makeup } from './makeup';
import type { Condition, Ruleset } from './ruleset';

/** A read-only view of the campaign: all that rules may consult. */
export interface World {
  readonly state: State;
  readonly ruleset: Ruleset;
  readonly campaign: Campaign;
  readonly encounter: Encounter;
  readonly houseRules: Values;
  readonly clock: number;
  readonly isFighting: boolean;
  /** The encounter that the players see. It need not be the open one. */
  readonly shownEncounterId: string | null;
  /** The duels of the open encounter, oldest first. */
  readonly duels: Duel[];
  /** The effects on the party and on the open encounter, oldest first. */
  readonly effects: Effect[];

  find<K extends Kind>(kind: K, id: string): Documents[K] | undefined;
  /** Whether the combatant is in the open encounter. */
  isPresent(id: string): boolean;
  /** In the open encounter. */
  place(id: string): Place | undefined;
  /** From the players. Someone who was removed stays as they were. */
  isHidden(id: string): boolean;
  /** Off the field by a condition, though still in the order. */
  isAway(id: string): boolean;
  /** The living creatures of the open encounter who are not away, in turn order. */
  living(): string[];
  /** Safe for someone who has been removed. */
  name(id: string): string;
  sheet(id: string): Sheet;
  makeup(id: string): Makeup;
  vitals(id: string): Vitals;
  counter(id: string, counter: string): number;
  /** As they stand, with what effects add or take. */
  hitPoints(id: string): { now: number; max: number };
  health(id: string): Health;
  /** Without whatever of them is suspended. */
  effectsOn(id: string): Effect[];
  /** Those that count, in the game's own order. Shaken twice is frightened, and no longer shaken. */
  conditionsOf(id: string): readonly Condition[];
  hasCondition(id: string, condition: string): boolean;
  /** Why the combatant can take no action, or null. A duel is not counted. */
  incapacity(id: string): string | null;
  /** The duel that has the combatant locked. */
  duelOf(id: string): Duel | undefined;
  casting(id: string): Snapshot | undefined;
  /** Its corner, on the open encounter's map. */
  token(id: string): Square | undefined;
  /** Data that a rule made earlier, and that may have been stored since. */
  checked<Value>(schema: z.ZodType<Value>, data: unknown): Value;
  /** Works a value out once for as long as the state stays as it is. */
  remembered<Value>(key: string, workOut: () => Value): Value;
}
