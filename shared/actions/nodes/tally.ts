import { z } from 'zod';
import { lessened } from '../../kernel/model/action';
import { countOnHealth, logLine } from '../../kernel/model/consequence';
import { capitalised } from '../../kernel/text';
import { boostedText, boostsSchema } from '../language/boosts';
import { defineNode } from '../language/node-kind';
import { atLevel, quantitySchema, quantityWords } from '../language/quantity';
import { rolling } from './amounts';

const fields = z.object({
  counter: z.string().max(80),
  amount: quantitySchema,
  /** What a point of it is called: "Strength damage". */
  noun: z.string().max(80),
  /** It takes points off the counter. */
  restores: z.boolean().default(false),
  boosts: boostsSchema,
});

/** Adds to one of the game's counters, for harm that is not measured in hit points. */
export const tallyNode = defineNode('tally', fields.shape, {
  ...rolling<z.infer<typeof fields>>(
    ({ amount, noun, boosts }, { origin, targets }) => ({
      boosts,
      heading: {
        title: `${capitalised(noun)} from ${origin.name}`,
        rule: 'damage',
        cancelLabel: 'Waive it',
      },
      rolls: [
        capitalised(noun),
        ...(targets.some(({ isCritical }) => isCritical) ? ['Again, for the critical hit'] : []),
      ].map((label) => ({
        rollerId: origin.sourceId,
        label,
        ...atLevel(amount, origin.casterLevel),
      })),
    }),
    ({ counter, noun, restores }, { world, origin, targets }, [plain = 0, again = 0], rolls) => ({
      consequences: targets.flatMap(({ id, share, isCritical }) => {
        const points = Math.max(0, lessened(plain + (isCritical ? again : 0), share));
        const regained = Math.min(points, world.counter(id, counter));
        if (restores)
          return [
            logLine(`${world.name(id)} is rid of ${regained} ${noun}.`, 'plain', rolls),
            countOnHealth(id, counter, -regained),
          ];
        const caveat = world.ruleset.combat.counterCaveat?.(world, id, counter) ?? undefined;
        return [
          logLine(
            `${world.name(id)} takes ${points} ${noun} from ${origin.name}.`,
            'plain',
            rolls,
            caveat,
          ),
          countOnHealth(id, counter, points),
        ];
      }),
    }),
  ),
  applies: () => true,
  words: ({ amount, noun, restores, boosts }, { caster }) => [
    {
      topic: 'amount',
      label: 'Damage',
      text: `${restores ? 'cures ' : ''}${caster ? boostedText(amount, boosts, caster.casterLevel) : quantityWords(amount)} ${noun}`,
    },
  ],
});
