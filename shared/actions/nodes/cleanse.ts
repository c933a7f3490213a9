import { z } from 'zod';
import { type Consequence, countOnHealth, endOn, logLine } from '../../kernel/model/consequence';
import { listed } from '../../kernel/text';
import { defineNode } from '../language/node-kind';
import { isOfKind } from '../../kernel/model/effect';
import { wholeEffectsOn } from '../../kernel/engine/suspension';

/** Ends on its targets whatever gives them one of these conditions or is of these kinds, and clears these of the game's counters. */
export const cleanse = defineNode(
  'cleanse',
  {
    conditions: z.array(z.string()).max(40).default([]),
    kinds: z.array(z.string().max(80)).max(10).optional(),
    counters: z.array(z.string().max(80)).max(20).default([]),
    /** What the counters are called: "ability damage". */
    noun: z.string().max(80).default(''),
  },
  {
    fault({ conditions }, ruleset) {
      const unknown = conditions.find(
        (id) => !ruleset.conditions.some((condition) => condition.id === id),
      );
      return unknown ? `${ruleset.name} has no condition "${unknown}"` : null;
    },
    run: ({ conditions, kinds = [], counters, noun }, { world, origin, targets }) => ({
      consequences: targets.flatMap(({ id }): Consequence[] => {
        const effects = wholeEffectsOn(world, id).filter(
          (effect) =>
            effect.conditions.some((each) => conditions.includes(each)) || isOfKind(effect, kinds),
        );
        const tallies = counters.filter((counter) => world.counter(id, counter) > 0);
        const gone = [
          ...new Set(effects.map(({ name }) => name)),
          ...(tallies.length > 0 ? [noun] : []),
        ];
        return [
          logLine(`${origin.name} rids ${world.name(id)} of ${listed(gone) || 'nothing'}.`),
          ...endOn(id, effects),
          ...tallies.map((counter) => countOnHealth(id, counter, -world.counter(id, counter))),
        ];
      }),
    }),
    words: ({ conditions, kinds = [], noun }) => [
      {
        topic: 'effect',
        label: 'Ends',
        text: `ends ${listed([...conditions, ...kinds, noun].filter(Boolean))}`,
      },
    ],
    applies: () => true,
  },
);
