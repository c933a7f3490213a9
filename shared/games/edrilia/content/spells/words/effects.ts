import { effect } from '../../../../../actions/nodes/effect';
import type { EffectFields } from '../../../../../actions/nodes/effect-plan';
import { end } from '../../../../../actions/nodes/end';
import { when } from '../../../../../actions/nodes/if';
import { AMOUNT_SIGN } from '../../../../../actions/nodes/manual';
import { MARKS } from '../../../../../features/attacks/routines';
import { DEAD } from '../../../../../kernel/engine/reader';
import type { Values } from '../../../../../kernel/forms/field';
import type { ActionNode } from '../../../../../kernel/model/action';
import type { Suspension } from '../../../../../kernel/model/effect';
import { capitalised } from '../../../../../kernel/text';
import type { Lent } from '../../../sheet/lent';
import { ENERGY_DRAINED } from '../../../sheet/scores';
import { type Steps, number, span, type Triggers, triggers } from './basics';
import { caster } from './targets';

// The words for what lasts.

type NodeBonus = EffectFields['bonuses'][number];

export function bonus(value: number, type: string, ...stats: string[]): NodeBonus[] {
  return stats.map((stat) => ({ stat, value, type }));
}

/** Of the effect's own amount: 1 for a bonus, and -1 for a penalty. */
export function byAmount(sign: 1 | -1, type: string, ...stats: string[]): NodeBonus[] {
  return bonus(sign, type, ...stats).map((each) => ({ ...each, scaled: true }));
}

/** For bonuses that count only against an alignment, a descriptor such as "fear", "spells", "melee" or "ranged". */
export function against(word: string, ...bonuses: NodeBonus[][]): NodeBonus[] {
  return bonuses.flat().map((each) => ({ ...each, against: word }));
}

export interface Lasting {
  name?: string;
  marks?: Values;
  /** Those marks in words. */
  says?: string;
  /** What it lends, and that in words. */
  lends?: [Lent, says: string];
  kinds?: string[];
  amountAtMost?: number;
  conditions?: string[];
  bonuses?: NodeBonus[][];
  amount?: string;
  wards?: string;
  absorbs?: string;
  temporary?: string;
  /** A length of its own, in place of the spell's. "ever" lasts until it is ended. */
  for?: string;
  /** Half of that length. */
  halved?: boolean;
  /** So many times that length, as in 3d6 × 10 minutes. */
  times?: number;
  isPerHitDie?: boolean;
  ignoresImmunity?: boolean;
  suspends?: Suspension;
  whileInside?: boolean;
  /** Its rounds are the bearer's own turns, so that what recurs comes just so often. */
  ownTurns?: boolean;
  skipsFirstRound?: boolean;
  on?: Triggers;
}

/** For the spell's duration, unless it says otherwise. With nothing in it, it is a timer. */
export function lasts({
  bonuses = [],
  amount,
  absorbs,
  temporary,
  for: own,
  ownTurns = false,
  halved,
  times = halved ? 0.5 : undefined,
  on = {},
  lends,
  ...rest
}: Lasting = {}): ActionNode {
  const [ownAmount, limit, points] = [amount, absorbs, temporary].map((text) =>
    text ? number(text) : null,
  );
  return effect.of({
    ...rest,
    ...(lends && { marks: { ...rest.marks, ...lends[0] } as Values, says: lends[1] }),
    bonuses: bonuses.flat(),
    amount: ownAmount ?? null,
    absorbs: limit ?? null,
    temporary: points ?? null,
    isAside: own !== undefined,
    lasts: own && own !== 'ever' ? span(own) : null,
    ...(times && { lengthTimes: times }),
    countsOwnTurns: ownTurns,
    branches: triggers(on),
  });
}

export const OF_FORCE = { isForce: true } satisfies Lent;

export const ONE_MORE_ATTACK = { [MARKS.extraAttack]: true };
export const ONE_MORE_ATTACK_WORDS = 'one more attack in a full attack';

interface Reuse {
  /** How often, if there is a limit. */
  times?: string;
  isMelee?: boolean;
  for?: string;
}

/** The caster can do these steps again while the spell lasts, to targets of that moment. */
export function again({ times, isMelee = false, ...rest }: Reuse, ...steps: Steps): ActionNode {
  return caster(
    lasts({
      ...rest,
      ...(times && { amount: times }),
      ...(isMelee && { marks: { isMelee } }),
      on: { used: steps },
    }),
  );
}

/** A condition that has a length of its own, and goes by its own name. */
export function leaves(
  condition: string,
  length: string,
  more: Pick<Lasting, 'halved' | 'times'> = {},
): ActionNode {
  return lasts({ name: capitalised(condition), conditions: [condition], for: length, ...more });
}

/** Off the field, for the spell's duration unless it says otherwise. */
export function sendsAway(length?: string, more: Lasting = {}): ActionNode {
  return lasts({ conditions: ['away'], ...(length && { for: length }), ...more });
}

/** Its bonuses are used up by the first roll that one of them counts for. */
export function forOneRoll(lasting: Lasting): ActionNode {
  return { ...lasts(lasting), isForOneRoll: true };
}

export const kills = (): ActionNode => lasts({ conditions: [DEAD], for: 'ever' });

export function negativeLevels(amount: string, length: string): ActionNode {
  const levels = lasts({
    name: `${AMOUNT_SIGN} negative levels`,
    conditions: [ENERGY_DRAINED],
    amount,
    for: length,
  });
  return when({ is: ['living'] }, [levels]);
}

/** In a trigger. */
export const ends = (): ActionNode => end.of({});

/** For the marks of an effect that dispel magic cannot end. A curse needs none. */
export const BEYOND_DISPEL = { isBeyondDispel: true } satisfies Lent;
