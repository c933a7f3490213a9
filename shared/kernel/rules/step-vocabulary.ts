import type { Option, Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { Share } from '../model/action';

/** A way out of a check, under which steps can go. */
export interface OfferedOutcome {
  label: string;
  on: Record<string, Share>;
}

/** A check that a GM can pick as a step. Those that a casting adds by itself are not offered. */
export interface OfferedCheck {
  id: string;
  label: string;
  detail: string;
  /** Its keys are those of the check's terms. */
  terms: Form<Values>;
  outcomes: OfferedOutcome[];
  /** It picks the spell that a dispel under it ends. */
  aimsAtSpell?: boolean;
}

/** The two on whom a spell's odds are tried out. The keys of both forms are those of a sheet. */
export interface TrialSheets {
  caster?: Form<Values>;
  target: Form<Values>;
  /** What the odds leave out. */
  note?: string;
}

/** What a game adds to the editor of steps. */
export interface StepVocabulary {
  checks: readonly OfferedCheck[];
  /** Harm that is not hit points. A label is what a point of it is called. */
  counters: readonly Option[];
  /** In a game whose casters have no DC, each save is given its own. This is what the game calls it. */
  ownDcLabel?: string;
  /** The kinds of node that would do nothing in this game. */
  idleKinds?: readonly string[];
  trial: TrialSheets;
}
