import type { Values } from '../forms/field';
import type { Sheet, Spell } from '../model/combatant';
import type { Reply } from '../model/consequence';
import type { Chip, SheetSummary } from '../model/status';
import type { Forecast } from '../odds/chances';
import type { Check } from '../odds/check';
import type { World } from './world';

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

/**
 * How much of a roll its player is shown: the `bonus` and whether it succeeded, or `all` of it,
 * because nothing in it comes from a foe. A roll that is not listed shows only its dice.
 */
export type OpenRolls = Partial<Record<string, 'bonus' | 'all'>>;

/** How a game is put into words and figures. No rule depends on it. */
export interface Presentation {
  blurb: string;
  reference: readonly RuleNote[];
  /** By the rule that asks for them. */
  openRolls: OpenRolls;
  /** For the odds lab and the command line. */
  checks: readonly Check[];
  /** Dice that stay the same are then worth saying so. */
  diceGrowWithLevel?: boolean;
  /** The defence shown on a row, such as "AC 17". */
  defense(world: World, id: string): string;
  chips(world: World, id: string): Chip[];
  summary(world: World, id: string): SheetSummary;
  /** What the Downtime screen shows of a party member, a line each. */
  downtimeLines(world: World, id: string): string[];
  spellSummary(world: World, id: string, spell: Spell): string;
  /** The odds of each option of an open choice that leads to dice, by the option's id. */
  weighOptions?(world: World, reply: Reply, values: Values): Record<string, Forecast>;
  /** How hard these foes are for this party, in a game that can say. */
  weigh?(foes: readonly Sheet[], party: readonly Sheet[]): string | null;
}
