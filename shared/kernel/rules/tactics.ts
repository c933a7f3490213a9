import type { Modifier } from '../dice/roll';
import type { Strike, Swing } from '../model/attack';
import type { Square } from '../model/map';
import type { Visit } from './action-parts';
import type { World } from './world';

/** How far someone can go in a turn. */
export interface Pace {
  /** In feet. Null if the sheet does not say. */
  speed: number | null;
  /** How it goes, if not on foot: "flying". */
  mode: string;
  /** The ways to cover more than its speed, the shortest first. */
  gaits: { name: string; feet: number }[];
  /** Whether one square, and no more in the turn, is a step that provokes nothing. */
  canStep: boolean;
  ignoresRough: boolean;
}

/** Something that drops the doer's guard. */
export interface Provocation {
  id: string;
  /** Follows the name: "stands up". */
  does: string;
  /** The only foes who get the chance. Without this, all in reach do. */
  foeIds?: readonly string[];
  /** What a hit would call for, which is left to the GM. */
  ifStruck?: string;
}

/** For a game that has rules for speed, cover and attacks of opportunity. */
export interface Tactics {
  paceOf(world: World, id: string): Pace;
  /** What cover adds to someone's save against the action that is under way. */
  coverOnSave(visit: Visit, id: string, save: string): Modifier[];
  /** From where the area of that action starts. Null if the map cannot tell. */
  feetFromOrigin?(visit: Visit, id: string): number | null;
  /** In a round. */
  opportunitiesOf(world: World, id: string): number;
  /** What someone could strike a foe with, if that foe dropped its guard on this square. */
  opportunity(world: World, id: string, foeId: string, at: Square): Swing | null;
  /** Whether a melee strike lets its own target strike first, as a bare fist does. */
  isUnarmed(world: World, strike: Strike): boolean;
  /** Whether a withdrawal keeps this foe from striking at its first square. */
  canWithdrawFrom(world: World, id: string, foeId: string): boolean;
  /** Whether someone's turn has to offer getting up. */
  isProne(world: World, id: string): boolean;
  /** Whether someone is in a state that ends a move, such as tripped. */
  isHalted(world: World, id: string): boolean;
}
