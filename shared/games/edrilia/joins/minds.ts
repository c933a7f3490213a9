import {
  concentrationOffers,
  concentrationReactions,
  keepConcentrating,
  takeTail,
} from '../casting/concentration';
import { compulsionReactions, strikeAtDancer } from '../combat/compulsions';
import { buttonOffers } from '../combat/effect-buttons';
import { centring, surrounding } from '../sheet/action-checks/centring';
import { disbelieving, shadowing, takingHold } from '../sheet/action-checks/shadows';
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
  /** The GM's button for its trigger "called". It acts on the bearer, or on whomever the GM picks. */
  button?: { label: string; isForOthers?: true };
  /** Who has attacked its confused bearer. */
  strikesBackAt?: string;
  staysDown?: true;
  /** It provokes attacks of opportunity in each of its turns. */
  dances?: true;
}

export const mindsJoin: Join = {
  checks: [concentrating, miscasting, centring, surrounding, shadowing, disbelieving, takingHold],
  steps: [keepConcentrating, takeTail, strikeAtDancer],
  offers: (world, id) => [...concentrationOffers(world, id), ...buttonOffers(world, id)],
  prompts: concentrationOffers,
  react: (world, fact) => [
    ...concentrationReactions(world, fact),
    ...compulsionReactions(world, fact),
  ],
};
