import {
  concentrationOffers,
  concentrationReactions,
  keepConcentrating,
} from '../casting/concentration';
import { concentrating, type Concentration } from '../sheet/action-checks/concentrating';
import { miscasting } from '../sheet/action-checks/miscasting';
import type { ScoreId } from '../sheet/conditions';
import type { Join } from './join';

export interface MindsLent {
  /** It casts no spells or, if "all", no spell-like abilities either. */
  barsCasting?: 'spells' | 'all';
  /** The chance that each of its spells fails. An arcane one, as armor has, spares stilled spells. */
  spellFailure?: { percent: number; isArcane?: true };
  /** Casting takes a concentration check, at this DC or the effect's own, plus the spell's level. */
  distracts?: { dc?: number };
  concentratesOn?: Concentration;
  /** Ability scores that are brought down to so much. */
  scoresAtMost?: Partial<Record<ScoreId, number>>;
}

export const mindsJoin: Join = {
  checks: [concentrating, miscasting],
  steps: [keepConcentrating],
  offers: concentrationOffers,
  prompts: concentrationOffers,
  react: concentrationReactions,
};
