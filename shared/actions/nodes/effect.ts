import { hasDice } from '../../kernel/dice/roll';
import { wholeEffectsOn } from '../../kernel/engine/suspension';
import { idsOf, lessened, type Target } from '../../kernel/model/action';
import { type Consequence, endOn, impose, logLine } from '../../kernel/model/consequence';
import { type Effect, type Trigger } from '../../kernel/model/effect';
import type { Visit } from '../../kernel/rules/action-parts';
import { counted } from '../../kernel/text';
import type { Finding } from '../language/findings';
import { defineNode } from '../language/node-kind';
import { atLevel, points, type Quantity, valueAt } from '../language/quantity';
import { aimedEffect } from './aimed-effect';
import { type Amount, amountHeading, amountPhrase, amountRoll, rolling } from './amounts';
import { bonusesAt, type EffectFields, effectFields, lengthRoll, planOf } from './effect-plan';
import { effectPhrases } from './effect-words';
import { AMOUNT_SIGN } from './manual';

function immunityOf(node: EffectFields, { world }: Visit, id: string): string | null {
  if (node.ignoresImmunity) return null;
  return world.ruleset.combat.immunityTo?.(world, id, node.conditions) ?? null;
}

function hitDiceOfFirst({ world, results: { firstId } }: Visit): number {
  if (typeof firstId !== 'string' || !world.find('sheet', firstId)) return 1;
  return world.ruleset.combat.natureOf?.(world, firstId).hitDice || 1;
}

function lengthFrom(rolled: number, node: EffectFields, visit: Visit): number {
  if (node.lengthTimes) return Math.max(1, Math.floor(rolled * node.lengthTimes));
  return node.isPerHitDie ? rolled * hitDiceOfFirst(visit) : rolled;
}

/** Someone who stays in an area is not given its effect a second time. */
function takers(node: EffectFields, visit: Visit): Target[] {
  const areaId = node.whileInside && aimedEffect(visit)?.id;
  const isSame = ({ name, within, conditions }: Effect): boolean =>
    within === areaId &&
    String(conditions) === String(node.conditions) &&
    (node.amount !== null || name === (node.name ?? visit.origin.name));
  return visit.targets.filter(
    ({ id }) =>
      !immunityOf(node, visit, id) && !(areaId && wholeEffectsOn(visit.world, id).some(isSame)),
  );
}

function imposed(
  node: EffectFields,
  visit: Visit,
  length: number,
  amount: number,
): ReturnType<typeof impose>[] {
  const targets = takers(node, visit);
  const isEachOwn =
    node.countsOwnTurns ||
    node.isForOneRoll === true ||
    node.amount !== null ||
    node.absorbs !== null;
  return (isEachOwn ? targets.map((target) => [target]) : [targets]).map((bearers) => {
    const { id: anchorId = null, share } = bearers[0] ?? {};
    const plan = planOf(node, visit, length, lessened(amount, share));
    const { duration } = plan;
    const isAnchored = node.countsOwnTurns && duration.kind === 'rounds';
    return impose(
      isAnchored ? { ...plan, duration: { ...duration, edge: 'end', anchorId } } : plan,
      [...new Set(idsOf(bearers))],
    );
  });
}

/** Says who is immune, and ends on the rest what the effect takes the place of. */
function clearingTheWay(node: EffectFields, visit: Visit): Consequence[] {
  const { world } = visit;
  return visit.targets.flatMap(({ id }): Consequence[] => {
    const immunity = immunityOf(node, visit, id);
    if (immunity) return [logLine(`${world.name(id)} is immune to ${immunity}.`)];
    return endOn(
      id,
      world.effectsOn(id).filter(({ origin }) => origin === node.origin),
    );
  });
}

function temporaryAmount(quantity: Quantity): Amount {
  return { kind: 'temporary', quantity };
}

const HARMS_OTHERS: Trigger['on'][] = ['used', 'struck', 'struckUpClose'];
const NOTHING = [points(0)];

const granting = rolling<EffectFields>(
  (node, visit) => {
    const { origin } = visit;
    const amount = {
      rollerId: origin.sourceId,
      label: 'Amount',
      ...atLevel(node.amount ?? NOTHING, origin.casterLevel),
    };
    const rolls = [
      amountRoll(temporaryAmount(node.temporary ?? NOTHING), origin),
      amount,
      lengthRoll(node, origin),
    ];
    const title = hasDice(amount)
      ? `How strong ${origin.name} is`
      : `How long ${node.name ?? origin.name} lasts`;
    return {
      heading: node.temporary
        ? amountHeading('temporary', origin.name, true)
        : { title, rule: 'effects', cancelLabel: 'Waive it' },
      rolls: takers(node, visit).length > 0 ? rolls : [],
      boosts: node.boosts,
    };
  },
  (node, visit, [temporary = 0, rolled = 0, whole = 0], rolls) => {
    const length = lengthFrom(whole, node, visit) - (node.skipsFirstRound ? 1 : 0);
    if (node.skipsFirstRound && length < 1) return {};
    const amount = Math.min(rolled, node.amountAtMost ?? Infinity);
    const { name } = visit.origin;
    const words = node.temporary
      ? `${name} grants ${Math.max(0, temporary)} temporary hit points.`
      : node.amount
        ? `${name} comes to ${amount}.`
        : `${node.name ?? name} lasts ${counted(length, node.lasts?.unit.slice(0, -1) ?? '')}.`;
    const effects = imposed(node, visit, length, amount);
    return {
      consequences: [
        ...clearingTheWay(node, visit),
        ...(node.temporary || rolls.length > 0 ? [logLine(words, 'plain', rolls)] : []),
        ...effects.map((added) =>
          node.temporary ? { ...added, temporary: Math.max(0, temporary) } : added,
        ),
      ],
    };
  },
);

/** Conditions and modifiers for a time, with triggers. */
export const effect = defineNode('effect', effectFields.shape, {
  fault({ conditions, bonuses, wards, absorbs }, ruleset) {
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
      ...(wards
        ? (ruleset.combat.wardFaults?.(wards.replaceAll(AMOUNT_SIGN, '1')) ?? [
            `${ruleset.name} has no defences to lend`,
          ])
        : []),
      ...(absorbs?.some(hasDice) ? ['what it absorbs cannot be rolled'] : []),
    ];
    return fault;
  },

  ...granting,
  words: (node, reading) => [
    ...(node.temporary && !node.summary
      ? [amountPhrase(temporaryAmount(node.temporary), reading, node.boosts)]
      : []),
    ...effectPhrases(node, reading),
  ],
  findings(node, survey) {
    const amount =
      node.amount?.every(({ dice }) => dice.length === 0) === false
        ? null
        : valueAt(node.amount ?? NOTHING, survey.casterLevel);
    const bonuses = bonusesAt(
      { ...node, bonuses: node.bonuses.filter(({ scaled }) => !scaled || amount !== null) },
      amount ?? 0,
    );
    return [
      ...node.conditions.map((id): Finding => ({ is: 'condition', id })),
      ...bonuses.map((bonus): Finding => ({ is: 'bonus', ...bonus })),
      ...(node.lasts && !node.isAside ? [{ is: 'duration', span: node.lasts } as const] : []),
      ...node.branches.flatMap(({ on, action }) =>
        survey
          .of(action)
          .filter(({ is }) => is === 'manual' || (HARMS_OTHERS.includes(on) && is === 'damage')),
      ),
    ];
  },
  applies: ({ conditions, bonuses, temporary, wards, marks, suspends }) =>
    conditions.length + bonuses.length > 0 || Boolean(temporary ?? marks ?? suspends ?? wards),
});
