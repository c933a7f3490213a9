import { z } from 'zod';
import { DEAD } from '../../kernel/engine/reader';
import { valuesSchema } from '../../kernel/forms/field';
import { idsOf, type Origin } from '../../kernel/model/action';
import { impose, logLine, type Consequence } from '../../kernel/model/consequence';
import {
  bonusSchema,
  plainEffect,
  triggerSchema,
  type Bonus,
  type Duration,
  type EffectPlan,
  type Trigger,
} from '../../kernel/model/effect';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { signed } from '../../kernel/text';
import { defineNode, type NodeProgress, type NodeVisit, type Phrase } from '../language/node-kind';
import { quantitySchema, type Quantity } from '../language/quantity';
import { lasting, lengthAt, spanSchema, spanWords } from '../language/span';
import { amountPhrase, rolling, totalIn, type Amount, type Total } from './amounts';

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
  /** What it means to its game. */
  marks: valuesSchema.nullable().default(null),
  /** Describes it, in place of the words that its other fields would give. */
  summary: z.string().max(200).default(''),
  /** Its triggers: what it does to a bearer each time that something befalls them. */
  branches: z.array(triggerSchema.strict()).max(10).default([]),
});
type Fields = z.infer<typeof fields>;

const WHEN: Record<Trigger['on'], string> = {
  turnStarted: 'as its turn starts',
  turnEnded: 'as its turn ends',
  damaged: 'when damaged',
  healed: 'when healed',
  dropped: 'when dropped',
  died: 'on death',
};

function durationOf({ lasts }: Fields, { casterLevel }: Origin): Duration {
  return lasts ? lasting(lengthAt(lasts, casterLevel), lasts.unit) : { kind: 'manual' };
}

function barePlan(node: Fields, origin: Origin): EffectPlan {
  const { name, sourceId, spellLevel: level, casterLevel, dispelBonus } = origin;
  return {
    ...plainEffect(node.name ?? name, durationOf(node, origin)),
    sourceId,
    spell: level === null ? null : { name, level, casterLevel, dispelBonus },
  };
}

function planOf(node: Fields, origin: Origin): EffectPlan {
  const { conditions, bonuses, marks, branches } = node;
  const bare = barePlan(node, origin);
  // Death outlasts the spell that dealt it, so neither a dispel nor a timer can end it.
  if (conditions.includes(DEAD))
    return { ...bare, conditions: [DEAD], spell: null, duration: { kind: 'manual' } };
  return {
    ...bare,
    conditions,
    bonuses,
    ...(marks && { marks }),
    ...(branches.length > 0 && { triggers: { origin, list: branches } }),
  };
}

/** A spell on a place has no bearer, so its caster carries the timer alone. */
export function timerOnCaster(node: Fields, origin: Origin): Consequence[] {
  const { sourceId, spellLevel } = origin;
  return node.lasts && sourceId && spellLevel !== null
    ? [impose(barePlan(node, origin), [sourceId])]
    : [];
}

function imposed(node: Fields, { origin, targets }: NodeVisit): Consequence[] {
  const plan = planOf(node, origin);
  const { duration } = plan;
  if (!node.countsOwnTurns || duration.kind !== 'rounds') return [impose(plan, idsOf(targets))];
  return targets.map(({ id }) =>
    impose({ ...plan, duration: { ...duration, edge: 'end', anchorId: id } }, [id]),
  );
}

function temporaryAmount(quantity: Quantity): Amount {
  return { kind: 'temporary', quantity, cause: null };
}

function granted(node: Fields, visit: NodeVisit, { total, rolls }: Total): NodeProgress {
  const temporary = Math.max(0, total);
  return {
    consequences: [
      logLine(`${visit.origin.name} grants ${temporary} temporary hit points.`, 'plain', rolls),
      ...imposed(node, visit).map((added) => ({ ...added, temporary })),
    ],
  };
}

function bonusWords({ stat, value, type }: Bonus, { bonusStats }: Ruleset): string {
  return `${bonusStats.find(({ id }) => id === stat)?.label} ${signed(value)} ${type}`;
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

  run: (node, visit) =>
    node.temporary
      ? rolling(temporaryAmount(node.temporary), visit, true, (total) =>
          granted(node, visit, total),
        )
      : { consequences: imposed(node, visit) },

  answer: (node, visit, answer) => granted(node, visit, totalIn(answer)),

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
