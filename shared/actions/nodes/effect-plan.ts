import { z } from 'zod';
import { hasDice, type Roll, sumOf } from '../../kernel/dice/roll';
import { DEAD } from '../../kernel/engine/reader';
import { valuesSchema } from '../../kernel/forms/field';
import type { Origin } from '../../kernel/model/action';
import { type Consequence, impose } from '../../kernel/model/consequence';
import {
  type Bonus,
  bonusSchema,
  type Duration,
  type EffectPlan,
  plainEffect,
  type Suspension,
  suspensionSchema,
  type Trigger,
  triggerSchema,
} from '../../kernel/model/effect';
import type { Visit } from '../../kernel/rules/action-parts';
import { capitalised, listed } from '../../kernel/text';
import { boostsSchema } from '../language/boosts';
import { atLevel, quantitySchema, valueAt } from '../language/quantity';
import { lasting, spanSchema } from '../language/span';
import { aimedEffect } from './aimed-effect';
import { numberedText } from './manual';

export const effectFields = z.object({
  /** Null is the action's own name. */
  name: z.string().max(80).nullable().default(null),
  conditions: z.array(z.string()).max(10).default([]),
  /** The value of a `scaled` one is multiplied by the effect's amount. */
  bonuses: z
    .array(bonusSchema.extend({ scaled: z.boolean().optional() }))
    .max(20)
    .default([]),
  /** A number of its own, which a save for half halves. It takes the place of # in its name and its wards. */
  amount: quantitySchema.nullable().default(null),
  amountAtMost: z.int().min(0).max(999).optional(),
  /** Defences that it lends, as the game prints them. */
  wards: z.string().max(300).default(''),
  /** How much those can stop in all, for each bearer. */
  absorbs: quantitySchema.nullable().default(null),
  boosts: boostsSchema,
  /** Null lasts until it is ended. */
  lasts: spanSchema.nullable().default(null),
  /** Its length is its own, and not that of the spell, as a stun after a blast is. */
  isAside: z.boolean().default(false),
  /** What its length comes to is multiplied by this, and rounded down. */
  lengthTimes: z.number().min(0.5).max(1000).optional(),
  /** Its length counts once for each Hit Die of the spell's first target. */
  isPerHitDie: z.boolean().optional(),
  /** The spell's first round is the blow that brings it, so it runs for the rounds after that. */
  skipsFirstRound: z.boolean().optional(),
  /** Its conditions hold even for a creature that is immune to them. */
  ignoresImmunity: z.boolean().optional(),
  /** It ends with the first roll that one of its bonuses counts for. Each bears a copy. */
  isForOneRoll: z.boolean().optional(),
  suspends: suspensionSchema.optional(),
  /** In an area's trigger: it ends on whoever leaves, and with the area. */
  whileInside: z.boolean().default(false),
  /** With that: its length begins only then. */
  lingers: z.boolean().optional(),
  /** Its rounds are each bearer's own turns, so each bears a copy. */
  countsOwnTurns: z.boolean().default(false),
  /** Temporary hit points that go when it does. */
  temporary: quantitySchema.nullable().default(null),
  /** The rule behind it. It takes the place of an effect that has the same one. */
  origin: z.string().max(200).nullable().default(null),
  /** Effects with the same one end together. */
  tie: z.string().max(200).nullable().default(null),
  /** What it is to a remedy, such as "poison". */
  kinds: z.array(z.string().max(80)).max(10).optional(),
  /** What it means to its game. */
  marks: valuesSchema.nullable().default(null),
  /** Those marks in words. */
  says: z.string().max(200).optional(),
  /** Describes it, in place of the words that its other fields would give. */
  summary: z.string().max(200).default(''),
  /** Its triggers: what it does to a bearer each time that something befalls them. */
  branches: z.array(triggerSchema.strict()).max(10).default([]),
});
export type EffectFields = z.infer<typeof effectFields>;

type Timed = Pick<EffectFields, 'lasts'>;

export function lengthRoll({ lasts }: Timed, { sourceId, casterLevel }: Origin): Roll {
  const length = lasts ? atLevel(lasts.length, casterLevel) : { dice: [], modifiers: [] };
  return { rollerId: sourceId, label: capitalised(lasts?.unit ?? ''), ...length };
}

/** An effect that does nothing but last. */
export function barePlan({ lasts }: Timed, origin: Origin, length: number): EffectPlan {
  const duration: Duration = lasts ? lasting(Math.max(1, length), lasts.unit) : { kind: 'manual' };
  const { name, sourceId, spellLevel: level, casterLevel, dispelBonus } = origin;
  return {
    ...plainEffect(name, duration),
    sourceId,
    spell: level === null ? null : { name, level, casterLevel, dispelBonus },
  };
}

export function bonusesAt({ bonuses }: EffectFields, amount: number): Bonus[] {
  return bonuses.map(({ scaled, ...bonus }) =>
    scaled ? { ...bonus, value: bonus.value * amount + 0 } : bonus,
  );
}

export function suspensionWords({
  conditions = [],
  bonusTypes = [],
  kinds = [],
  spellsUpTo,
}: Suspension): string {
  return `suspends ${listed([
    ...kinds,
    ...(conditions.length > 0 ? [`being ${listed(conditions, 'or')}`] : []),
    ...bonusTypes.map((type) => `${type} bonuses`),
    ...(spellsUpTo === undefined ? [] : [`spells up to level ${spellsUpTo}`]),
  ])}`;
}

/** What it does that is no condition, bonus or defence, in words. */
export function sayings({ says, suspends, isForOneRoll }: EffectFields): string[] {
  return [says, suspends && suspensionWords(suspends), isForOneRoll && 'for one roll'].flatMap(
    (text) => text || [],
  );
}

export function planOf(
  node: EffectFields,
  visit: Visit,
  length: number,
  amount: number,
): EffectPlan {
  const { conditions, marks, kinds, tie, branches, wards, absorbs } = node;
  const { origin, results } = visit;
  const numbered = (text: string): string =>
    node.amount ? numberedText(text, String(amount)) : text;
  const bare = { ...barePlan(node, origin, length), name: numbered(node.name ?? origin.name) };
  // Death outlasts the spell that dealt it, so neither a dispel nor a timer can end it.
  if (conditions.includes(DEAD))
    return {
      ...bare,
      ...(node.name === null && { name: `Slain by ${origin.name}` }),
      conditions: [DEAD],
      spell: null,
      duration: { kind: 'manual' },
    };
  const says = sayings(node).join(', ');
  const area = node.whileInside && aimedEffect(visit);
  return {
    ...bare,
    conditions,
    bonuses: bonusesAt(node, amount),
    ...(node.amount && { amount }),
    ...(wards && {
      wards: { text: numbered(wards), absorbs: absorbs && valueAt(absorbs, origin.casterLevel) },
    }),
    ...(area && { within: area.id }),
    ...(area && node.lingers && { lingers: bare.duration, duration: { kind: 'manual' } }),
    ...(node.origin && { origin: node.origin }),
    ...(tie && { tie }),
    ...(node.isForOneRoll && { isForOneRoll: true }),
    ...(node.suspends && { suspends: node.suspends }),
    ...(marks && { marks }),
    ...(says && { says: numbered(says) }),
    ...(kinds && { kinds, dc: origin.dc }),
    // A check before it has picked the weapon.
    ...(typeof results.weapon === 'string' && { onlyWith: results.weapon }),
    ...(branches.length > 0 && { triggers: { origin, list: branches } }),
  };
}

/** A spell on a place has no bearer, so its caster carries the timer alone. */
export function timerOnCaster(node: EffectFields, origin: Origin): Consequence[] {
  const { sourceId, spellLevel } = origin;
  const roll = lengthRoll(node, origin);
  const isTimed = node.lasts && !node.isAside && !hasDice(roll) && spellLevel !== null;
  return isTimed && sourceId
    ? [impose(barePlan(node, origin, sumOf(roll.modifiers)), [sourceId])]
    : [];
}

export const WHEN: Record<Trigger['on'], string> = {
  turnStarted: 'as its turn starts',
  turnEnded: 'as its turn ends',
  damaged: 'when damaged',
  healed: 'when healed',
  dropped: 'when dropped',
  died: 'on death',
  rested: 'after each rest',
  attacked: 'once it attacks',
  struck: 'to whoever hits it in melee',
  struckUpClose: 'to whoever hits it in melee without reach',
  hits: 'to whomever it hits with a weapon',
  used: 'each time it is used',
  called: 'when you call for it',
  appeared: 'as it appears',
  entered: 'on entering',
  sourceTurnStarted: 'in each of the caster’s turns',
};
