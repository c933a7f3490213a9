import { z } from 'zod';
import { actionSchema, type Target } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import type { Visit } from '../../kernel/rules/action-parts';
import type { World } from '../../kernel/rules/world';
import { capitalised, listed } from '../../kernel/text';
import { boostedText, boostsSchema } from '../language/boosts';
import { defineNode } from '../language/node-kind';
import { atLevel, quantitySchema, quantityWords } from '../language/quantity';
import { rolling } from './amounts';

const fields = z.object({
  most: quantitySchema,
  /** Creatures are taken as they were chosen, and Hit Dice from the weakest up. */
  of: z.enum(['creatures', 'Hit Dice']).default('creatures'),
  boosts: boostsSchema,
  branches: z.tuple([z.strictObject({ action: actionSchema })]),
});
type Fields = z.infer<typeof fields>;

function hitDiceOf(world: World, id: string): number | null {
  return world.ruleset.combat.natureOf?.(world, id).hitDice ?? null;
}

/** A sheet with no Hit Dice counts for 1, and the log says so. */
function withinHitDice({ world, targets }: Visit, most: number): Target[] {
  const weight = ({ id }: Target): number => hitDiceOf(world, id) ?? 1;
  let left = most;
  return targets
    .toSorted((first, second) => weight(first) - weight(second))
    .filter((target) => (left -= weight(target)) >= 0);
}

/** Passes on no more targets than a spell can take. */
export const limit = defineNode('limit', fields.shape, {
  fault: ({ of }, { name, combat }) =>
    of === 'Hit Dice' && !combat.natureOf ? `${name} has no Hit Dice` : null,
  ...rolling<Fields>(
    ({ most, of, boosts }, { origin }) => ({
      heading: {
        title: `How many ${of} ${origin.name} takes`,
        rule: 'landing',
        cancelLabel: 'Nobody is affected',
      },
      rolls: [
        { rollerId: origin.sourceId, label: capitalised(of), ...atLevel(most, origin.casterLevel) },
      ],
      boosts,
    }),
    ({ of }, visit, [most = 0], rolls) => {
      const { world, origin, targets } = visit;
      const reached =
        of === 'creatures' ? targets.slice(0, Math.max(0, most)) : withinHitDice(visit, most);
      const names = (some: Target[]): string => listed(some.map(({ id }) => world.name(id)));
      const left = targets.filter((target) => !reached.includes(target));
      const unknown = targets.filter(
        ({ id }) => of === 'Hit Dice' && hitDiceOf(world, id) === null,
      );
      const detail =
        unknown.length > 0
          ? `Counted as 1 Hit Die, for lack of any on the sheet: ${names(unknown)}`
          : undefined;
      const text = `${origin.name} takes ${most === 1 && of === 'creatures' ? 'one creature' : `${most} ${of}`}${left.length > 0 ? `, which leaves out ${names(left)}` : ''}.`;
      return {
        consequences:
          left.length + rolls.length + unknown.length > 0
            ? [logLine(text, 'plain', rolls, detail)]
            : [],
        enters: reached.length > 0 ? [{ branch: 0, targets: reached }] : [],
      };
    },
  ),
  words({ most, of, boosts, branches: [{ action }] }, reading) {
    const number = reading.caster
      ? boostedText(most, boosts, reading.caster.casterLevel)
      : quantityWords(most);
    const isOne = number === '1' && of === 'creatures';
    return [
      ...reading.phrasesOf(action),
      {
        topic: isOne ? 'note' : 'duration',
        label: 'Takes',
        text: isOne ? 'one creature' : `up to ${number} ${of}`,
      },
    ];
  },
  odds: ({ branches: [{ action }] }, _visit, oddsOf) => oddsOf(action),
});
