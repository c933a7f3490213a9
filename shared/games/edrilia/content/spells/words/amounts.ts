import type { Quantity } from '../../../../../actions/language/quantity';
import { damage } from '../../../../../actions/nodes/damage';
import { heal } from '../../../../../actions/nodes/heal';
import { when } from '../../../../../actions/nodes/if';
import { tallyNode } from '../../../../../actions/nodes/tally';
import { WEAPON } from '../../../../../features/attacks/plain-attacks';
import type { ActionNode } from '../../../../../kernel/model/action';
import { CONTINUOUS, MAGICAL, REVIVING } from '../../../../../kernel/model/consequence';
import { type ScoreId, SCORES } from '../../../sheet/conditions';
import { SPARING } from '../../../sheet/nature';
import { SCORE_COUNTERS } from '../../../sheet/scores';
import { number } from './basics';

// The words for harm and healing.

interface Hurting {
  /** Further dice of the same hit, each with its type. */
  also?: [amount: string, type: string][];
  nonlethal?: boolean;
  /** It comes again each round, which asks less of a caster's concentration. */
  recurs?: boolean;
  /** It cannot take the last hit point. */
  spares?: boolean;
  /** It is dealt as by a weapon with these traits, so damage reduction applies. */
  asWeapon?: string[];
}

/** "fire and divine" is half of each. */
export function hurt(
  amount: string,
  type = '',
  { also = [], nonlethal = false, recurs = false, spares = false, asWeapon }: Hurting = {},
): ActionNode {
  const part = (dice: string, types: string): { amount: Quantity; types: string[] } => ({
    amount: number(dice),
    types: types ? types.split(' and ') : [],
  });
  return damage.of({
    ...part(amount, type),
    also: also.map((each) => part(...each)),
    nonlethal,
    traits: [
      ...(asWeapon ? [WEAPON, ...asWeapon] : [MAGICAL]),
      ...(recurs ? [CONTINUOUS] : []),
      ...(spares ? [SPARING] : []),
    ],
  });
}

export function mend(amount: string, { revives = false } = {}): ActionNode {
  return heal.of({ amount: number(amount), traits: revives ? [REVIVING] : [] });
}

export function saps(
  amount: string,
  score: ScoreId,
  kind: 'damage' | 'drain' = 'damage',
): ActionNode {
  const counter = SCORE_COUNTERS[kind === 'drain' ? 'drained' : 'damaged'](score);
  return when({ is: ['living'] }, [
    tallyNode.of({ counter, amount: number(amount), noun: `${SCORES[score]} ${kind}` }),
  ]);
}

export function restores(amount: string, score: ScoreId): ActionNode {
  return tallyNode.of({
    counter: SCORE_COUNTERS.damaged(score),
    amount: number(amount),
    noun: `${SCORES[score]} damage`,
    restores: true,
  });
}
