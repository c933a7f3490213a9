import type { z } from 'zod';
import type { Roll, Rolled } from '../dice/roll';
import type { Json, Values } from '../forms/field';
import type { Action, Origin, Share, Target } from '../model/action';
import type { Consequence, DamagePart, Harm } from '../model/consequence';
import type { Verdict } from '../model/progress';
import type { Answer } from '../model/question';
import type { Forecast, Odds } from '../odds/chances';
import type { Heading } from './questions';
import type { Ruleset } from './ruleset';
import type { World } from './world';

/** All that a node or a check may know when the interpreter comes to it. */
export interface Visit {
  world: World;
  origin: Origin;
  targets: Target[];
  /** What the casting, and the nodes before this one, have found out. */
  results: Values;
  /** What it noted for itself when it last asked or repeated. Null at first. */
  memo: Json;
}

/** What a check can lead into. */
export type Onward = readonly { action: Action }[];

/** A roll, or a reading of a table, that an action can branch on. Its id is part of the format. */
export interface ActionCheck<Terms = Values> {
  id: string;
  /** The shape of what a node says of it. */
  terms: z.ZodType;
  /** What follows it is a mishap, and no part of what the action usually does. */
  leadsToMishap?: boolean;
  /** What follows it befalls others than the action's targets. */
  picksBystanders?: boolean;
  fault(terms: Terms, ruleset: Ruleset): string | null;
  /** Its name in the sentence that describes an action. One that the casting adds has none. */
  words?(
    terms: Terms,
    reading: {
      ruleset: Ruleset;
      dc: number | null;
      branches: readonly { on: Record<string, Share> }[];
    },
  ): { label: string; text: string } | null;
  ask(terms: Terms, visit: Visit, branches: Onward): Verdict;
  answer(terms: Terms, visit: Visit, answer: Answer, branches: Onward): Verdict;
  /** Without this, cancelling stops the action. */
  cancel?(terms: Terms, visit: Visit): Verdict;
  /** For one target. `onward` gives the odds of what follows an outcome. */
  odds?(terms: Terms, visit: Visit, onward: (outcome: string) => Odds): Odds | null;
  /** While it waits for a choice: the odds of each option that leads to dice. */
  optionOdds?(terms: Terms, visit: Visit): Record<string, Forecast>;
}

/** Damage on its way to one creature. */
export interface Incoming {
  id: string;
  kind: Harm['kind'];
  parts: DamagePart[];
}

/** What a defence has made of damage. `note` is for the log: "less 3 armor". */
export type Met =
  | { parts: DamagePart[]; note: string; spent?: Consequence[] }
  | { caveat: string }
  | { heals: number };

/** Something that changes damage on its way to a creature, such as armor or a ward. */
export interface Defence {
  /** Whether a creature has it at all, by its sheet and its effects. Unless said, all do. */
  isHeldBy?: (world: World, id: string) => boolean;
  /** For one that is rolled. */
  dice?: { heading: Heading; rolls(world: World, harm: Harm, id: string): Roll[] };
  /** Null leaves it as it is. */
  meet(world: World, incoming: Incoming, rolls: readonly Rolled[]): Met | null;
}

/** The fields of a game's spell form that write an action. */
export interface ShortForm {
  /** While all of these are blank, a spell can have a tree of its own. */
  keys: readonly string[];
  write(values: Values): Action;
  /** Fills in what a spell's name implies, so that a later renaming changes nothing. */
  complete?(values: Values): Values;
}
