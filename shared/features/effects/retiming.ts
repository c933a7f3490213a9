import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import { type EffectEnd, effectSchema } from '../../kernel/model/effect';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';

/** Gives an effect another end, and leaves the rest of it as it is. */
export const retime = defineStep(
  'retime',
  effectSchema.pick({ end: true }).extend({ effectId: z.string() }),
  (draft: Draft, { effectId, end }) => {
    if (draft.find('effect', effectId)) draft.patch('effect', effectId, { end });
    return [];
  },
);

export function aRoundLater({ ruleset }: World, end: EffectEnd): EffectEnd {
  if (end.kind === 'turn') return { ...end, roundsLeft: end.roundsLeft + 1 };
  return end.kind === 'clock' ? { ...end, at: end.at + ruleset.secondsPerRound } : end;
}
