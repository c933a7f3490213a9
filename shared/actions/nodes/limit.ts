import { z } from 'zod';
import { actionSchema, type Target } from '../../kernel/model/action';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import type { Visit } from '../../kernel/rules/action-parts';
import type { World } from '../../kernel/rules/world';
import { capitalised, listed } from '../../kernel/text';
import { boostedText, boostsSchema } from '../language/boosts';
import { defineNode } from '../language/node-kind';
import {
  atLevel,
  bracketed,
  MOST_LEVELS,
  quantitySchema,
  quantityWords,
  textAt,
} from '../language/quantity';
import { aimedEffect } from './aimed-effect';
import { rolling } from './amounts';
import { hasDice, sumOf, passOrFail } from '../../kernel/dice/roll';
import { fails } from '../../kernel/odds/chances';
import { passOr } from '../../kernel/odds/rolls';

export const MEASURES = ['creatures', 'Hit Dice', 'hit points'] as const;

const fields = z.object({
  most: quantitySchema,
  /**
   * Creatures are taken as they were chosen, Hit Dice from the weakest up, and hit points from the
   * nearest out. An area has only so many hit points for all the times that it acts.
   */
  of: z.enum(MEASURES).default('creatures'),
  /** In place of that order. */
  order: z.enum(['chosen', 'nearest']).optional(),
  boosts: boostsSchema,
  branches: z.tuple([z.strictObject({ action: actionSchema })]),
});
type Fields = z.infer<typeof fields>;

function hitDiceOf(world: World, id: string): number | null {
  return world.ruleset.combat.natureOf?.(world, id).hitDice ?? null;
}

/** A sheet with no Hit Dice counts for 1, and the log says so. */
function weightOf({ of }: Fields, world: World, { id }: Target): number {
  if (of === 'hit points') return Math.max(0, world.hitPoints(id).now);
  return of === 'Hit Dice' ? (hitDiceOf(world, id) ?? 1) : 1;
}

/** Those whom no map places come last, as they were chosen. */
function nearestFirst(visit: Visit): Target[] {
  const { tactics } = visit.world.ruleset.combat;
  return visit.targets
    .map((target) => ({ target, feet: tactics?.feetFromOrigin?.(visit, target.id) ?? Infinity }))
    .sort((first, second) => first.feet - second.feet || 0)
    .map(({ target }) => target);
}

function inTurn(node: Fields, visit: Visit): Target[] {
  const { of, order = of === 'creatures' ? 'chosen' : null } = node;
  if (order === 'chosen') return visit.targets;
  const weight = (target: Target): number => weightOf(node, visit.world, target);
  const near = nearestFirst(visit);
  return of === 'Hit Dice' && !order
    ? near.sort((first, second) => weight(first) - weight(second))
    : near;
}

/** One who is too much for what is left is passed over, and costs nothing. */
function within(node: Fields, visit: Visit, most: number): { reached: Target[]; rest: number } {
  const reached: Target[] = [];
  let rest = most;
  for (const target of inTurn(node, visit)) {
    const weight = weightOf(node, visit.world, target);
    if (weight > rest) continue;
    reached.push(target);
    rest -= weight;
  }
  return { reached, rest };
}

function reportOn(
  { of }: Fields,
  visit: Visit,
  most: number,
  reached: Target[],
): { text: string; detail?: string } {
  const { world, origin, targets } = visit;
  const names = (some: Target[]): string => listed(some.map(({ id }) => world.name(id)));
  const left = names(targets.filter((target) => !reached.includes(target)));
  const unknown = names(targets.filter(({ id }) => of === 'Hit Dice' && !hitDiceOf(world, id)));
  const amount = most === 1 && of === 'creatures' ? 'one creature' : `${most} ${of}`;
  const text = `${origin.name} takes ${amount}${left && `, which leaves out ${left}`}.`;
  return unknown
    ? { text, detail: `Counted as 1 Hit Die, for lack of any on the sheet: ${unknown}` }
    : { text };
}

const TOO_STRONG = fails('unaffected', 'Not affected');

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
    (node, visit, [whole = 0], rolls) => {
      const effect = aimedEffect(visit);
      const store = node.of === 'hit points' && effect?.area ? effect : undefined;
      const most = store?.amount ?? whole;
      const { reached, rest } = within(node, visit, most);
      const { text, detail } = reportOn(node, visit, most, reached);
      const isNews = reached.length < visit.targets.length || rolls.length > 0 || detail;
      // The area's amount becomes what is left, and it ends with the last of that.
      const spending: Consequence[] = store
        ? [{ type: 'absorb', effectId: store.id, points: (store.amount ?? 0) - rest }]
        : [];
      return {
        consequences: [...(isNews ? [logLine(text, 'plain', rolls, detail)] : []), ...spending],
        enters: reached.length > 0 ? [{ branch: 0, targets: reached }] : [],
      };
    },
  ),
  words({ most, of, boosts, branches: [{ action }] }, reading) {
    const number = reading.caster
      ? boostedText(most, boosts, reading.caster.casterLevel)
      : bracketed(quantityWords(most));
    if (number === '0') return [];
    const isOne =
      of === 'creatures' && (reading.caster ? number : textAt(most, MOST_LEVELS)) === '1';
    return [
      ...reading.phrasesOf(action),
      {
        topic: isOne ? 'note' : 'duration',
        label: 'Takes',
        text: isOne ? 'one creature' : `up to ${number} ${of}`,
      },
    ];
  },
  odds(node, { world, origin, targets: [first] }, oddsOf) {
    const onward = oddsOf(node.branches[0].action);
    if (!first || node.of === 'creatures' || node.boosts.length > 0) return onward;
    const [most, weight] = [atLevel(node.most, origin.casterLevel), weightOf(node, world, first)];
    if (!hasDice(most)) return weight > sumOf(most.modifiers) ? TOO_STRONG : onward;
    const scale = passOrFail(weight, node.of, ['Too few', 'Enough']);
    return onward && passOr({ rollerId: null, label: '', ...most, scale }, onward, TOO_STRONG);
  },
});
