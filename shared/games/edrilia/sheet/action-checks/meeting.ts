import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { noteInArea } from '../../../../features/areas/areas';
import { FAIL, PASS } from '../../../../kernel/dice/roll';
import { idsOf } from '../../../../kernel/model/action';
import type { Consequence } from '../../../../kernel/model/consequence';
import type { Visit } from '../../../../kernel/rules/action-parts';

// What a lasting area remembers of those whom it meets.

function noting(visit: Visit, list: 'metIds' | 'sparedIds', ids: string[]): Consequence[] {
  const effect = aimedEffect(visit);
  return effect?.area && ids.length > 0
    ? [noteInArea.later({ effectId: effect.id, list, ids })]
    : [];
}

/** In an area's trigger: it leaves these alone from now on. Elsewhere it does nothing. */
export function sparedByArea(visit: Visit, ids: string[]): Consequence[] {
  return noting(visit, 'sparedIds', ids);
}

const NO_TERMS = z.strictObject({});

/** Passes those who come to it for the first time. */
export const firstMeeting = defineActionCheck('edrilia.firstMeeting', NO_TERMS, {
  ask(_terms, visit) {
    const [ids, met] = [idsOf(visit.targets), aimedEffect(visit)?.area?.metIds ?? []];
    return {
      consequences: noting(visit, 'metIds', ids),
      outcomes: Object.fromEntries(ids.map((id) => [id, met.includes(id) ? FAIL : PASS])),
    };
  },
  answer: () => ({}),
  odds: (_terms, _visit, onward) => onward(PASS),
});

export const sparing = defineActionCheck('edrilia.spare', NO_TERMS, {
  words: () => ({ label: 'Effect', text: 'the area leaves it alone from then on' }),
  ask: (_terms, visit) => ({ consequences: sparedByArea(visit, idsOf(visit.targets)) }),
  answer: () => ({}),
});

/** Takes its targets one at a time, so that each has a roll of its own. */
export const oneByOne = defineActionCheck('edrilia.oneByOne', NO_TERMS, {
  ask: (_terms, { origin, targets, results }, branches) => ({
    performs: targets.flatMap((target) =>
      branches.map(({ action }) => ({ action, origin, targets: [target], results })),
    ),
  }),
  answer: () => ({}),
  odds: (_terms, _visit, onward) => onward(PASS),
});
