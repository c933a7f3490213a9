import type { Roll } from '../dice/roll';
import type { Option, Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { Spell } from '../model/combatant';
import type { Consequence } from '../model/consequence';
import type { Bonus } from '../model/effect';
import type { Entry } from '../model/entry';
import type { Fact } from '../model/fact';
import type { Gauge, Health, PendingSpell } from '../model/status';
import type { ActionCheck, ShortForm } from './action-parts';
import type { CombatRules } from './combat';
import type { Machine } from './machine';
import type { Offer } from './offer';
import type { Presentation } from './presentation';
import type { Step } from './step';
import type { StepVocabulary } from './step-vocabulary';
import type { Rehearsing } from './rehearsing';
import type { World } from './world';

export interface Condition {
  id: string;
  summary: string;
  bonuses?: Bonus[];
  incapacitates?: boolean;
  /** Its bearer is off the field, where nothing reaches them. */
  removes?: boolean;
  /** It is to the bearer's good. */
  helps?: boolean;
  /** Of one ladder, only the highest rung counts. Where it `stepsUp`, the rungs are added first. */
  ladder?: { id: string; rung: number; stepsUp: boolean };
}

/** What a duel needs to know of each side, in any ruleset. */
interface Duellist {
  casterLevel: number;
  /** The roll that holds the orb still after a hit. `sum` says how the difficulty is made up. */
  concentration(difficulty: number, sum: string): Roll;
}

/** All that the engine and the features ask of a game. */
export interface Ruleset {
  id: string;
  name: string;
  secondsPerRound: number;
  settings: Form<Values>;
  sheetForm: Form<Values>;
  spellForm: Form<Values>;
  shortForm: ShortForm;
  stepVocabulary: StepVocabulary;
  spellLevels: readonly [min: number, max: number];
  conditions: readonly Condition[];
  /** What an effect's bonuses can apply to. `defense` must be among them. */
  bonusStats: readonly Option[];
  bonusTypes: readonly Option[];
  /** The types whose bonuses add up. Of any other, only the strongest counts. */
  stackingBonusTypes: readonly string[];
  /** The first is the one that dodges a blast. */
  saves: readonly [Option, ...Option[]];
  /** What its library holds before the GM adds anything. */
  starters: readonly Entry[];
  castingMachine: Machine;
  steps: readonly Step[];
  /** What its actions can branch on, besides a save. */
  actionChecks: readonly ActionCheck[];
  combat: CombatRules;

  offers(world: World, id: string): Offer[];
  /** Those of them that are urgent or of the kind `turn`, in a game where listing them all is costly. */
  prompts?(world: World, id: string): Offer[];
  /** Whether they keep up a spell, so that their turn prompts for it. */
  isConcentrating?(world: World, id: string): boolean;
  /** The one among them that casts a spell of the sheet, and has its id. It may lack the words that describe it. */
  castOffer(world: World, id: string, spell: Spell): Offer;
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
  saveRoll(world: World, id: string, save: string, dc: number, against?: readonly string[]): Roll;
  duellist(world: World, id: string): Duellist;
  /** The counters that the GM can see and set. */
  gauges(world: World, id: string): Gauge[];
  pendingSpell(world: World, id: string): PendingSpell | null;

  presentation: Presentation;
  rehearsing: Rehearsing;
}
