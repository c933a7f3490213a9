import type { Values } from '../forms/field';
import type { Performance } from '../model/action';
import type { Attack, Strike } from '../model/attack';
import type { Spell } from '../model/combatant';
import type { Reply } from '../model/consequence';
import type { Answer } from '../model/question';
import type { OpenQuestion } from '../model/state';
import type { Gauge } from '../model/status';
import type { World } from './world';

export interface Area {
  /** Any but a cone or a line is taken for a burst. */
  shape: string;
  feet: number;
}

/** What there is to weigh in a spell, besides its action. */
export interface SpellUse {
  performance(targetIds: string[]): Performance;
  /** Null is as far as the caster can see. */
  feet: number | null;
  area: Area | null;
  isPersonal: boolean;
  /** It uses nothing up. */
  isFree: boolean;
  /** How many of the caster's turns it takes. */
  turns: number;
  isAffordable(now: World): boolean;
  /** What its form is told, besides the targets. */
  told?(now: World, areAllies: boolean): Values;
  /** The mean damage that a table adds to what its action says. */
  tableDamage?(targetId: string): number;
}

/** An ability that takes no action, and whether a rehearsal's play ever brings it to bear. */
export interface Passive {
  name: string;
  isAtWork: boolean;
}

export type Setback = 'disrupted' | 'mishap';

/** What a rehearsal has to know of a game to play it in the GM's place. No rule depends on it. */
export interface Rehearsing {
  /** What it does in this game alone, a sentence each. */
  notes: readonly string[];
  /** What makes the figures rough for these fighters, if anything. */
  warning?(world: World): string | null;
  /** Its rules do not say when a party member dies. */
  leavesDeathToGm?: boolean;
  spell(world: World, id: string, spell: Spell): SpellUse;
  /** A spell's preview has the odds of casting it, and not those of its action. */
  rollsToCast: boolean;
  /** Whether the start of the turn has left nothing to choose. */
  hasActed(world: World, id: string): boolean;
  /** The offer that takes up a spell which the GM has held back. */
  resumption?(world: World, id: string): string | null;
  /** In feet. Without this, a blow reaches a square for each of the striker's, and a shot whatever is seen. */
  reach?(world: World, id: string, attack: Attack): { beyond: number; upTo: number };
  /** What an attack is told to trade its chance of hitting for damage, if the attacker can. */
  gamble?(world: World, id: string, kind: Attack['kind']): Values | null;
  /** For a game in which a strike's wound does not say. */
  strikeDamage?(world: World, strike: Strike): number;
  /** The offer that readies a counter against its `opponent`, and the chance that it stops a spell. */
  counter?: { offerId: string; chance(world: World, id: string, spell: Spell): number };
  /** By their ids. */
  abilities?: {
    /** They cost no action, and serve an attack. */
    swift: RegExp;
    /** They are no action of their own. */
    passive: RegExp;
    /** They reach every foe who is near, and each foe once. */
    presences: RegExp;
    /** The same, in every round. */
    auras: RegExp;
  };
  /** The conditions that are as good as a fall. */
  finishing?: readonly string[];
  /** Those that the rules apply by themselves, besides what rides on a hit. */
  passives?(world: World, id: string, foeIds: readonly string[]): Passive[];
  /** The condition that a move ends, and the offer that does it. */
  standingUp?: { from: string; offerId: string };
  /** By their ids, the offers that follow a rest. */
  afterRest?: RegExp;
  /** Without this, they are the pools among the gauges. */
  pools?(world: World, id: string): Gauge[];
  /** Null leaves a question to the tactics of all games. */
  answer?(world: World, open: OpenQuestion): { choice?: string; values?: Values } | null;
  /** What an answer to a casting machine has cost its caster. */
  setback(reply: Reply, answer: Answer): Setback | null;
}
