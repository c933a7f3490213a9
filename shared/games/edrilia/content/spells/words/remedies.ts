import { after, checking } from '../../../../../actions/nodes/check';
import { cleanse } from '../../../../../actions/nodes/cleanse';
import { dispel } from '../../../../../actions/nodes/dispel';
import { onSelf } from '../../../../../actions/nodes/targets';
import { PASS } from '../../../../../kernel/dice/roll';
import type { ActionNode } from '../../../../../kernel/model/action';
import { listed } from '../../../../../kernel/text';
import { dispelling } from '../../../sheet/action-checks/dispelling';
import { stabilising } from '../../../sheet/dying';
import { lifting } from '../../../sheet/action-checks/remedies';
import { SCORE_COUNTERS, SCORE_IDS } from '../../../sheet/scores';
import { type Steps } from './basics';
import { only } from './targets';

// The words for what undoes harm, and other spells.

export function rids(conditions: string[], ...scores: ('damage' | 'drain')[]): ActionNode {
  const counters = scores.flatMap((kind) =>
    SCORE_IDS.map(SCORE_COUNTERS[kind === 'drain' ? 'drained' : 'damaged']),
  );
  return cleanse.of({
    conditions,
    counters,
    noun: scores.length > 0 ? `ability ${listed(scores)}` : '',
  });
}

export const ridsOfKinds = (...kinds: string[]): ActionNode => cleanse.of({ kinds });

/** On a creature that is under its opposite, the spell ends that and does no more. */
export function unlessOpposed(opposite: string, ...steps: Steps): ActionNode {
  return only({ bears: [opposite] }, [ridsOfKinds(opposite)], steps);
}

export const lifts = (...kinds: string[]): ActionNode =>
  checking(lifting, { kinds, isByLevel: false });

export const stabilises = (undoes = false): ActionNode => checking(stabilising, { undoes });

/** `counterBonus` is what it adds when it counters. */
export function dispels(counterBonus = 0): ActionNode {
  return onSelf([checking(dispelling, { counterBonus }, after(PASS, [dispel.of({})]))]);
}
