import { overwhelming } from '../sheet/action-checks/overwhelming';
import { naming } from '../sheet/action-checks/naming';
import { regaining } from '../sheet/action-checks/regaining';
import { sweeping, disjoining, unbinding } from '../sheet/action-checks/unravelling';
import { weighing } from '../sheet/action-checks/weighing';
import type { Join } from './join';

export interface WardsLent {
  /** Dispel magic cannot end it. */
  isBeyondDispel?: true;
  /** A foe has to pass a Will save before it can attack the bearer. */
  isSanctuary?: true;
  /** Summoned creatures of this alignment cannot touch it. */
  keepsOffSummoned?: string;
  /** Its amount is so many levels of spells, which it turns back on their casters. */
  turnsSpells?: true;
  /** Unbeatable spell resistance against these spells, up to a level. */
  shrugsOff?: { spells: string[]; upTo: number };
  /** Its caster takes half of the bearer's damage. */
  sharesWounds?: true;

  /** Never flat-footed. Its insight bonus, of this much, goes with Dexterity. */
  forewarns?: number;
  /** No divination shows it. */
  isUndivinable?: true;
  /** In percent: that its own attack misses, and that a spell aimed at it fails. */

  missesOwn?: number;
  eludesSpells?: number;
}

export const wardsJoin: Join = {
  checks: [regaining, naming, weighing, overwhelming, sweeping, disjoining, unbinding],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};
