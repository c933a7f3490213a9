import { z } from 'zod';
import { multiplied } from '../../kernel/dice/notation';
import type { Roll } from '../../kernel/dice/roll';
import type { Target } from '../../kernel/model/action';
import type { Harm } from '../../kernel/model/consequence';
import { splitAmong, totalOf } from '../damage/parts';
import { boostedMean, boostedText, type Boosts } from '../language/boosts';
import type { Finding } from '../language/findings';
import type { NodeKind, NodeVisit } from '../language/node-kind';
import { type Amount, amountHeading, amountPhrase, amountRoll, rolling } from './amounts';
import { gather } from './gathering';

interface Harming {
  /** All of one kind. They are one hit. */
  amounts: [Amount, ...Amount[]];
  traits: string[];
  /** What the log calls it, if that is not the action's own name. */
  cause: string | null;
  boosts: Boosts;
  rolled?: Rolling;
  isGathered?: boolean | undefined;
}

/** One roll serves all targets, or each ray has its own, or each missile has, and those at one target are one hit. */
export const rollingSchema = z.enum(['once', 'each', 'summed']).default('once');
type Rolling = z.infer<typeof rollingSchema>;

function struckIn({ isGathered }: Harming, { targets }: NodeVisit): Target[] {
  const struck = targets.filter(({ share }) => share !== 'none');
  return isGathered ? struck.map((target) => ({ ...target, isCritical: false })) : struck;
}

/** A critical hit cannot share its roll. */
function rollingFor({ rolled = 'once' }: Harming, struck: readonly Target[]): Rolling {
  return rolled === 'once' && struck.some(({ isCritical }) => isCritical) ? 'each' : rolled;
}

function twiceOver(roll: Roll): Roll {
  return {
    ...roll,
    label: `${roll.label}, critical ×2`,
    dice: multiplied(roll.dice, 2),
    modifiers: roll.modifiers.map((term) => ({ ...term, value: 2 * term.value })),
  };
}

function hitsOf(
  harm: Harming,
  targets: readonly Target[],
  totals: readonly number[],
): Harm['hits'] {
  const [{ amounts }, rolled] = [harm, rollingFor(harm, targets)];
  const hitOf = (target: Target, places: readonly number[]): Harm['hits'][number] => {
    const totalFor = (index: number): number =>
      places.reduce((sum, place) => sum + (totals[place * amounts.length + index] ?? 0), 0);
    const parts = amounts.flatMap(({ types = [] }, index) => splitAmong(totalFor(index), types));
    return { ...target, amount: totalOf(parts), parts };
  };
  return targets.flatMap((target, place) => {
    if (rolled !== 'summed') return hitOf(target, [rolled === 'each' ? place : 0]);
    const places = targets.flatMap(({ id }, other) => (id === target.id ? other : []));
    return places[0] === place ? hitOf(target, places) : [];
  });
}

function rollsOf(harm: Harming, visit: NodeVisit): Roll[] {
  const { amounts } = harm;
  const rolls = amounts.map((amount) =>
    amountRoll({ ...amount, ...(amounts.length === 1 && { types: [] }) }, visit.origin),
  );
  const struck = struckIn(harm, visit);
  if (rollingFor(harm, struck) === 'once') return rolls;
  return struck.flatMap(({ id, isCritical }, place) =>
    rolls.map((roll) => {
      const own =
        struck.length > 1 ? { ...roll, label: `${place + 1}: ${visit.world.name(id)}` } : roll;
      return isCritical && amounts[0].kind !== 'healing' ? twiceOver(own) : own;
    }),
  );
}

/** The behaviour of a node whose total goes down the road of all damage and healing. */
export function harming<Fields>(
  read: (node: Fields) => Harming,
): ReturnType<typeof rolling<Fields>> &
  Required<Pick<NodeKind<Fields>, 'words' | 'findings' | 'applies'>> {
  return {
    ...rolling<Fields>(
      (node, visit) => {
        const { amounts, cause, boosts } = read(node);
        const hasEffect = visit.following().some(({ kind }) => kind === 'effect');
        const heading = amountHeading(amounts[0].kind, cause ?? visit.origin.name, hasEffect);
        return {
          heading,
          rolls: struckIn(read(node), visit).length > 0 ? rollsOf(read(node), visit) : [],
          boosts,
        };
      },
      (node, visit, totals, rolls) => {
        const { amounts, cause, traits, isGathered } = read(node);
        const harm: Harm = {
          type: 'harm',
          kind: amounts[0].kind,
          hits: hitsOf(read(node), struckIn(read(node), visit), totals),
          cause: cause ?? visit.origin.name,
          traits,
          rolls,
        };
        return isGathered ? gather(visit, harm) : { consequences: [harm] };
      },
    ),
    words: (node, reading) =>
      read(node).amounts.map((amount) => amountPhrase(amount, reading, read(node).boosts)),
    findings: (node, { casterLevel }) =>
      read(node).amounts.flatMap(({ kind, quantity, types = [] }): Finding[] => {
        const dice = boostedText(quantity, read(node).boosts, casterLevel).replace('−', '-');
        if (kind === 'temporary') return [];
        const mean = boostedMean(quantity, read(node).boosts, casterLevel);
        return [
          kind === 'healing'
            ? { is: 'healing', dice, mean }
            : { is: 'damage', dice, mean, type: types[0] ?? null, times: 1 },
        ];
      }),
    applies: () => true,
  };
}
