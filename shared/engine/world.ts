import type { AnyStateMachine, ContextFrom } from 'xstate';
import type { z } from 'zod';
import type { Roll, Rolled } from '../dice/roll';
import type { Json, Option, Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { Catalogue } from '../library/catalogue';
import type { Entry } from '../library/entry';
import type { Action, Origin, Share, Target } from '../model/action';
import type { Verdict } from '../model/progress';
import type { Heading } from './questions';
import type { Sheet, Spell, Vitals } from '../model/combatant';
import type { Consequence, Harm, Reply, Signal } from '../model/consequence';
import type { Bonus, Effect } from '../model/effect';
import type { Encounter } from '../model/encounter';
import type { Fact } from '../model/fact';
import type { Answer } from '../model/question';
import type { Campaign, Documents, Duel, Kind, Snapshot, State } from '../model/state';
import type { Chip, Gauge, Health, PendingSpell, SheetSummary } from '../model/status';
import type { Forecast, Odds } from '../odds/chances';
import type { Check } from '../odds/check';

// The contract between the engine and a ruleset. Its types refer to each other, so they share a file.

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
  /** From the players. Someone who was removed stays as they were. */
  isHidden(id: string): boolean;
  /** The living creatures of the open encounter, in turn order. */
  living(): string[];
  /** Safe for someone who has been removed. */
  name(id: string): string;
  sheet(id: string): Sheet;
  vitals(id: string): Vitals;
  counter(id: string, counter: string): number;
  health(id: string): Health;
  effectsOn(id: string): Effect[];
  hasCondition(id: string, condition: string): boolean;
  /** Why the combatant can take no action, or null. A duel is not counted. */
  incapacity(id: string): string | null;
  /** The duel that has the combatant locked. */
  duelOf(id: string): Duel | undefined;
  casting(id: string): Snapshot | undefined;
  /** Works a value out once for as long as the state stays as it is. */
  remembered<Value>(key: string, workOut: () => Value): Value;
}

export interface Condition {
  id: string;
  summary: string;
  bonuses?: Bonus[];
  incapacitates?: boolean;
}

/** What the values typed into a form so far add up to. */
export interface Preview {
  /** The headline comes first. */
  lines: string[];
  forecasts: Forecast[];
}

/** Something the GM can do for a combatant or a duel. */
export interface Offer<Table extends World = World> {
  id: string;
  kind: 'spell' | 'ready' | 'turn' | 'other' | 'downtime';
  label: string;
  detail?: string;
  /** Why the rules do not allow it now. The GM can still force it. */
  blocked: string | null;
  /** The stage shows it, because the table is waiting on it. */
  urgent?: boolean;
  form: Form<unknown>;
  preview?(values: Values): Preview;
  perform(values: Values, table: Table, forced: boolean): Consequence[];
}

/** A stretch of a procedure that is too short to need a machine. Its name is part of the format. */
export interface Step<Table extends World = World> {
  name: string;
  /** The shape of its data, which is part of the format too. */
  schema: z.ZodType;
  run(table: Table, data: unknown, answer: Answer): Consequence[];
  cancel(table: Table, data: unknown): Consequence[];
}

/** All that there is to a machine. The types of its chart are inferred from the schemas. */
export interface Machine<Chart extends AnyStateMachine = AnyStateMachine> {
  chart: Chart;
  contextSchema: z.ZodType<ContextFrom<Chart>>;
  signalSchema: z.ZodType<Signal>;
}

/** What a duel needs to know of each side, in any ruleset. */
interface Duellist {
  casterLevel: number;
  /** The roll that holds the orb still after a hit. */
  concentration(dc: number, target: string): Roll;
}

/** One entry of the reference. The Rules screen and the pages under docs/rules are made from these. */
export interface RuleNote {
  id: string;
  title: string;
  text: string;
  /** Where a GM meets it on screen. */
  where: string;
  /** What Spellclock decided where the game's text is silent. */
  ruling?: string;
}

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

/** A roll, or a reading of a table, that an action can branch on. Its id is part of the format. */
export interface ActionCheck<Terms = Values> {
  id: string;
  /** The shape of what a node says of it. */
  terms: z.ZodType;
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
  ask(terms: Terms, visit: Visit): Verdict;
  answer(terms: Terms, visit: Visit, answer: Answer): Verdict;
  /** Without this, cancelling stops the action. */
  cancel?(terms: Terms, visit: Visit): Verdict;
  /** For one target. `onward` gives the odds of what follows an outcome. */
  odds?(terms: Terms, visit: Visit, onward: (outcome: string) => Odds): Odds | null;
  /** While it waits for a choice: the odds of each option that leads to dice. */
  optionOdds?(terms: Terms, visit: Visit): Record<string, Forecast>;
}

/** Something that takes points off damage on its way to a creature, such as armor or a ward. */
export interface Defence {
  /** For the log: "less 3 armor". */
  word: string;
  /** For one that is rolled. */
  dice?: { heading: Heading; rolls(world: World, harm: Harm, id: string): Roll[] };
  points(world: World, harm: Harm, id: string, rolls: readonly Rolled[]): number;
}

/** The fields of a game's spell form that write an action. */
export interface ShortForm {
  /** While all of these are blank, a spell can have a tree of its own. */
  keys: readonly string[];
  write(values: Values): Action;
  /** Fills in what a spell's name implies, so that a later renaming changes nothing. */
  complete?(values: Values): Values;
}

export interface Ruleset {
  id: string;
  name: string;
  blurb: string;
  secondsPerRound: number;
  reference: readonly RuleNote[];
  settings: Form<Values>;
  sheetForm: Form<Values>;
  spellForm: Form<Values>;
  shortForm: ShortForm;
  /** Dice that stay the same are then worth saying so. */
  diceGrowWithLevel?: boolean;
  spellLevels: readonly [min: number, max: number];
  conditions: readonly Condition[];
  /** What an effect's bonuses can apply to. `defense` must be among them. */
  bonusStats: readonly Option[];
  bonusTypes: readonly Option[];
  /** The types whose bonuses add up. Of any other, only the strongest counts. */
  stackingBonusTypes: readonly string[];
  /** The first is the one that dodges a blast. */
  saves: readonly [Option, ...Option[]];
  /** What the GM can say of damage that this ruleset treats differently. */
  damageTraits: readonly Option[];
  /** What its library holds before the GM adds anything. */
  starters: readonly Entry[];
  catalogue: Catalogue;
  castingMachine: Machine;
  steps: readonly Step[];
  /** What its actions can branch on, besides a save. */
  actionChecks: readonly ActionCheck[];
  /** In the order that damage meets them. */
  defences: readonly Defence[];

  checks: readonly Check[];

  offers(world: World, id: string): Offer[];
  /** The odds of each option of an open choice that leads to dice, by the option's id. */
  weighOptions?(world: World, reply: Reply, values: Values): Record<string, Forecast>;
  /** Whether the turn's main action is gone. Without this, any spell takes it. */
  hasUsedAction?(world: World, id: string): boolean;
  /** Settles what hangs on a spell that has been edited, or removed if `after` is null. */
  spellChanged?(world: World, id: string, before: Spell, after: Spell | null): Consequence[];
  react(world: World, fact: Fact): Consequence[];
  /** Without this, initiative is a d20 and the sheet's bonus. */
  initiative?(world: World, id: string): Pick<Roll, 'dice' | 'modifiers'>;
  health(world: World, id: string): Health;
  /** How much nonlethal damage a combatant can hold before more turns lethal. Null is immune. */
  nonlethalLimit(world: World, id: string): number | null;
  saveRoll(world: World, id: string, save: string, dc: number): Roll;
  duellist(world: World, id: string): Duellist;

  /** The defence shown on a row, such as "AC 17". */
  defense(world: World, id: string): string;
  chips(world: World, id: string): Chip[];
  gauges(world: World, id: string): Gauge[];
  summary(world: World, id: string): SheetSummary;
  /** What the Downtime screen shows of a party member, a line each. */
  downtimeLines(world: World, id: string): string[];
  spellSummary(world: World, id: string, spell: Spell): string;
  pendingSpell(world: World, id: string): PendingSpell | null;
  /** How hard these foes are for this party, in a game that can say. */
  weigh?(foes: readonly Sheet[], party: readonly Sheet[]): string | null;
}
