import { z } from 'zod';
import { countOnHealth, logLine } from '../../kernel/model/consequence';
import { capitalised } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { atLevel, quantitySchema, textAt } from '../language/quantity';
import { rolling } from './amounts';

const fields = z.object({
  counter: z.string().max(80),
  amount: quantitySchema,
  /** What a point of it is called: "Strength damage". */
  noun: z.string().max(80),
});

/** Adds to one of the game's counters, for harm that is not measured in hit points. */
export const tallyNode = defineNode('tally', fields.shape, {
  ...rolling<z.infer<typeof fields>>(
    ({ amount, noun }, { origin }) => ({
      heading: {
        title: `${capitalised(noun)} from ${origin.name}`,
        rule: 'damage',
        cancelLabel: 'Waive it',
      },
      rolls: [
        {
          rollerId: origin.sourceId,
          label: capitalised(noun),
          ...atLevel(amount, origin.casterLevel),
        },
      ],
    }),
    ({ counter, noun }, { world, origin, targets }, [total = 0], rolls) => ({
      consequences: targets.flatMap(({ id, share }) => {
        const points = Math.max(0, share === 'half' ? Math.floor(total / 2) : total);
        return [
          logLine(`${world.name(id)} takes ${points} ${noun} from ${origin.name}.`, 'plain', rolls),
          countOnHealth(id, counter, points),
        ];
      }),
    }),
  ),
  words: ({ amount, noun }, { caster }) => [
    {
      topic: 'amount',
      label: 'Damage',
      text: `${textAt(amount, caster?.casterLevel ?? 1)} ${noun}`,
    },
  ],
});
