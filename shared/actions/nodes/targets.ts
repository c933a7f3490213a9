import { z } from 'zod';
import { actionSchema, asTargets, type Action, type ActionNode } from '../../kernel/model/action';
import { defineNode } from '../language/node-kind';
import { effect, timerOnCaster } from './effect';

/** Says whom the nodes under it reach. */
export const targets = defineNode(
  'targets',
  {
    who: z.enum(['chosen', 'self']).default('chosen'),
    /** Names this part of a spell that has several. */
    title: z.string().max(80).default(''),
    branches: z.tuple([z.strictObject({ action: actionSchema })]),
  },
  {
    limitsCancelling: true,
    run({ who, branches: [{ action }] }, visit) {
      const { sourceId } = visit.origin;
      const reached = who === 'chosen' ? visit.targets : asTargets(sourceId ? [sourceId] : []);
      if (reached.length > 0) return { enters: [{ branch: 0, targets: reached }] };
      return {
        consequences: effect
          .in(action)
          .flatMap((node) => timerOnCaster(node, visit.origin))
          .slice(0, 1),
      };
    },
    words({ title, branches: [{ action }] }, reading) {
      if (!title) return reading.phrasesOf(action);
      const does = reading.sentenceOf(action);
      return [{ topic: 'amount', label: 'Effects', text: does ? `${title} (${does})` : title }];
    },
    odds: ({ who, branches: [{ action }] }, visit, oddsOf) =>
      who === 'self' || visit.targets.length > 0 ? oddsOf(action) : null,
  },
);

export function onChosen(action: Action, title = ''): ActionNode {
  return targets.of({ title, branches: [{ action }] });
}

export function onSelf(action: Action): ActionNode {
  return targets.of({ who: 'self', branches: [{ action }] });
}
