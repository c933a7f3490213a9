import { z } from 'zod';
import { idsOf } from '../../kernel/model/action';
import { impose } from '../../kernel/model/consequence';
import { type Trigger, triggerSchema } from '../../kernel/model/effect';
import { squareSchema } from '../../kernel/model/map';
import { listed } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { spanSchema } from '../language/span';
import { rolling } from './amounts';
import { barePlan, lengthRoll, WHEN } from './effect-plan';
import { durationPhrases, triggerPhrases } from './effect-words';

const fields = z.object({
  /** Null lasts until it is ended. */
  lasts: spanSchema.nullable().default(null),
  /** What it does to those inside. */
  branches: z.array(triggerSchema.strict()).max(10).default([]),
});

/** The squares of the template that a spell was aimed with. */
const aimSchema = z.object({ squares: z.array(squareSchema).default([]) });

/** Leaves something on the field for a time. Its targets are those who start out inside. */
export const area = defineNode('area', fields.shape, {
  ...rolling<z.infer<typeof fields>>(
    (node, { origin }) => ({
      heading: { title: `How long ${origin.name} lasts`, rule: 'areas', cancelLabel: 'Waive it' },
      rolls: [lengthRoll(node, origin)],
    }),
    (node, { origin, targets, results }, [length = 0]) => {
      const plan = {
        ...barePlan(node, origin, length),
        area: { insideIds: idsOf(targets), squares: aimSchema.parse(results).squares },
        triggers: { origin, list: node.branches },
      };
      return { consequences: [impose(plan, origin.sourceId ? [origin.sourceId] : [])] };
    },
  ),
  words({ lasts, branches }, reading) {
    const [first, ...others] = branches;
    const isSame = ({ action }: Trigger): boolean =>
      JSON.stringify(action) === JSON.stringify(first?.action);
    const again = others.filter(isSame).map(({ on }) => WHEN[on]);
    return [
      ...reading.phrasesOf(first?.on === 'appeared' ? first.action : []),
      {
        topic: 'effect',
        label: 'Area',
        text: [
          'stays on the field',
          first?.on === 'appeared' && again.length > 0 && `and acts again ${listed(again)}`,
        ]
          .filter(Boolean)
          .join(' '),
      },
      ...triggerPhrases(
        first?.on === 'appeared' ? others.filter((other) => !isSame(other)) : branches,
        reading,
      ),
      ...durationPhrases(lasts, reading),
    ];
  },
  findings({ lasts, branches }, survey) {
    const [first = [], ...others] = branches.map(({ action }) => survey.of(action));
    const later = others
      .flat()
      .filter((found) => found.is === 'manual' || !first.some(({ is }) => is === found.is));
    return [...(lasts ? [{ is: 'duration', span: lasts } as const] : []), ...first, ...later];
  },
  odds: ({ branches }, { targets }, oddsOf) =>
    targets.length > 0
      ? oddsOf(branches.flatMap(({ on, action }) => (on === 'appeared' ? action : [])))
      : null,
});
