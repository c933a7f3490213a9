import { z } from 'zod';
import { hasDice, type Roll, sumOf } from '../../kernel/dice/roll';
import { DEAD } from '../../kernel/engine/reader';
import { valuesSchema } from '../../kernel/forms/field';
import { idsOf, type Origin } from '../../kernel/model/action';
import { type Consequence, impose, logLine } from '../../kernel/model/consequence';
import {
  type Bonus,
  bonusSchema,
  type Duration,
  type EffectPlan,
  plainEffect,
  type Trigger,
  triggerSchema,
} from '../../kernel/model/effect';
import type { Visit } from '../../kernel/rules/action-parts';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { capitalised, counted, signed } from '../../kernel/text';
import { defineNode, type NodeVisit, type Phrase } from '../language/node-kind';
import { atLevel, type Quantity, quantitySchema } from '../language/quantity';
import { lasting, spanSchema, spanWords } from '../language/span';
import { UNTYPED } from '../numbers/bonuses';
import { type Amount, amountHeading, amountPhrase, amountRoll, rolling } from './amounts';

const fields = z.object({
  /** Null is the action's own name. */
  name: z.string().max(80).nullable().default(null),
  conditions: z.array(z.string()).max(10).default([]),
  bonuses: z.array(bonusSchema).max(20).default([]),
  /** Null lasts until it is ended. */
  lasts: spanSchema.nullable().default(null),
  /** Its rounds are each bearer's own turns, so each bears a copy. */
  countsOwnTurns: z.boolean().default(false),
  /** Temporary hit points that go when it does. */
  temporary: quantitySchema.nullable().default(null),
  /** The rule behind it. It takes the place of an effect that has the same one. */
  origin: z.string().max(200).nullable().default(null),
  /** Effects with the same one end together. */
  tie: z.string().max(200).nullable().default(null),
  /** What it means to its game. */
  marks: valuesSchema.nullable().default(null),
  /** Describes it, in place of the words that its other fields would give. */
  summary: z.string().max(200).default(''),
  /** Its triggers: what it does to a bearer each time that something befalls them. */
  branches: z.array(triggerSchema.strict()).max(10).default([]),
});
type Fields = z.infer<typeof fields>;

export const WHEN: Record<Trigger['on'], string> = {
  turnStarted: 'as its turn starts',
  turnEnded: 'as its turn ends',
  damaged: 'when damaged',
  healed: 'when healed',
  dropped: 'when dropped',
  died: 'on death',
  rested: 'after each rest',
};

function lengthRoll({ lasts }: Fields, { sourceId, casterLevel }: Origin): Roll[] {
  return lasts
    ? [
        {
          rollerId: sourceId,
          label: capitalised(lasts.unit),
          ...atLevel(lasts.length, casterLevel),
        },
      ]
    : [];
}

function barePlan(node: Fields, origin: Origin, length: number): EffectPlan {
  const duration: Duration = node.lasts
    ? lasting(Math.max(1, length), node.lasts.unit)
    : { kind: 'manual' };
  const { name, sourceId, spellLevel: level, casterLevel, dispelBonus } = origin;
  return {
    ...plainEffect(node.name ?? name, duration),
    sourceId,
    spell: level === null ? null : { name, level, casterLevel, dispelBonus },
  };
}

function planOf(node: Fields, origin: Origin, length: number): EffectPlan {
  const { conditions, bonuses, marks, tie, branches } = node;
  const bare = barePlan(node, origin, length);
  // Death outlasts the spell that dealt it, so neither a dispel nor a timer can end it.
  if (conditions.includes(DEAD))
    return { ...bare, conditions: [DEAD], spell: null, duration: { kind: 'manual' } };
  return {
    ...bare,
    conditions,
    bonuses,
    ...(node.origin && { origin: node.origin }),
    ...(tie && { tie }),
    ...(marks && { marks }),
    ...(branches.length > 0 && { triggers: { origin, list: branches } }),
  };
}

/** A spell on a place has no bearer, so its caster carries the timer alone. */
export function timerOnCaster(node: Fields, origin: Origin): Consequence[] {
  const { sourceId, spellLevel } = origin;
  const [roll] = lengthRoll(node, origin);
  return roll && !hasDice(roll) && sourceId && spellLevel !== null
    ? [impose(barePlan(node, origin, sumOf(roll.modifiers)), [sourceId])]
    : [];
}

function immunityOf({ conditions }: Fields, { world }: Visit, id: string): string | null {
  return world.ruleset.combat.immunityTo?.(world, id, conditions) ?? null;
}

function imposed(node: Fields, visit: NodeVisit, length: number): Consequence[] {
  const plan = planOf(node, visit.origin, length);
  const { duration } = plan;
  const ids = idsOf(visit.targets).filter((id) => !immunityOf(node, visit, id));
  if (!node.countsOwnTurns || duration.kind !== 'rounds') return [impose(plan, ids)];
  return ids.map((id) =>
    impose({ ...plan, duration: { ...duration, edge: 'end', anchorId: id } }, [id]),
  );
}

/** Says who is immune, and ends on the rest what the effect takes the place of. */
function clearingTheWay(node: Fields, visit: NodeVisit): Consequence[] {
  const { world } = visit;
  return visit.targets.flatMap(({ id }): Consequence[] => {
    const immunity = immunityOf(node, visit, id);
    if (immunity) return [logLine(`${world.name(id)} is immune to ${immunity}.`)];
    return world
      .effectsOn(id)
      .filter(({ origin }) => origin === node.origin)
      .map(({ id: effectId }) => ({ type: 'endEffect', effectId, bearerIds: [id] }));
  });
}

function temporaryAmount(quantity: Quantity): Amount {
  return { kind: 'temporary', quantity };
}

const granting = rolling<Fields>(
  (node, visit) => {
    const { origin, targets } = visit;
    const isWasted = targets.length > 0 && targets.every(({ id }) => immunityOf(node, visit, id));
    const temporary = node.temporary ? [amountRoll(temporaryAmount(node.temporary), origin)] : [];
    return {
      heading: node.temporary
        ? amountHeading('temporary', origin.name, true)
        : {
            title: `How long ${node.name ?? origin.name} lasts`,
            rule: 'effects',
            cancelLabel: 'Waive it',
          },
      rolls: [...temporary, ...lengthRoll(node, origin)].filter(
        (roll) => !isWasted || !hasDice(roll),
      ),
    };
  },
  (node, visit, totals, rolls) => {
    const { name } = visit.origin;
    const length = totals.at(-1) ?? 0;
    const temporary = Math.max(0, totals[0] ?? 0);
    const words = node.temporary
      ? `${name} grants ${temporary} temporary hit points.`
      : `${node.name ?? name} lasts ${counted(length, node.lasts?.unit.slice(0, -1) ?? '')}.`;
    return {
      consequences: [
        ...clearingTheWay(node, visit),
        ...(node.temporary || rolls.length > 0 ? [logLine(words, 'plain', rolls)] : []),
        ...imposed(node, visit, length).map((added) =>
          node.temporary ? { ...added, temporary } : added,
        ),
      ],
    };
  },
);

function bonusWords({ stat, value, type }: Bonus, { bonusStats }: Ruleset): string {
  return `${bonusStats.find(({ id }) => id === stat)?.label} ${signed(value)}${type === UNTYPED ? '' : ` ${type}`}`;
}

/** Conditions and modifiers for a time, with triggers. */
export const effect = defineNode('effect', fields.shape, {
  fault({ conditions, bonuses }, ruleset) {
    const lacking = (noun: string, known: readonly { id: string }[], ids: string[]): string[] =>
      ids
        .filter((id) => !known.some((option) => option.id === id))
        .map((id) => `${ruleset.name} has no ${noun} "${id}"`);
    const [fault = null] = [
      ...lacking('condition', ruleset.conditions, conditions),
      ...lacking(
        'statistic',
        ruleset.bonusStats,
        bonuses.map(({ stat }) => stat),
      ),
      ...lacking(
        'type of bonus',
        ruleset.bonusTypes,
        bonuses.map(({ type }) => type),
      ),
    ];
    return fault;
  },

  ...granting,

  words({ temporary, conditions, bonuses, summary, branches, lasts }, reading) {
    const each = (label: string, texts: string[]): Phrase[] =>
      texts.map((text) => ({ topic: 'effect', label, text }));
    if (summary) return each('Effect', [summary]);
    const duration = lasts && spanWords(lasts, reading.caster?.casterLevel ?? null);
    return [
      ...(temporary ? [amountPhrase(temporaryAmount(temporary), reading)] : []),
      ...each('Condition', conditions),
      ...each(
        'Modifiers',
        bonuses.map((bonus) => bonusWords(bonus, reading.ruleset)),
      ),
      ...each(
        'Triggers',
        branches.map(({ on, action }) => `${WHEN[on]} (${reading.sentenceOf(action)})`),
      ),
      ...(duration ? [{ topic: 'duration', label: 'Duration', text: duration } as const] : []),
    ];
  },
});
