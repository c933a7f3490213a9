import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { numberedText } from '../../../../actions/nodes/manual';
import {
  type Consequence,
  countOnHealth,
  endOn,
  impose,
  logLine,
} from '../../../../kernel/model/consequence';
import { type Effect, isOfKind, plainEffect } from '../../../../kernel/model/effect';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { choiceQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { capitalised } from '../../../../kernel/text';
import { SCORES } from '../conditions';
import { levelOf } from '../nature';
import {
  ENERGY_DRAINED,
  negativeLevels,
  SCORE_COUNTERS,
  SCORE_IDS,
  scoreNow,
  scoresSpent,
} from '../scores';
import { wholeEffectsOn } from '../../../../kernel/engine/suspension';

// What the restorations undo. Each looks at what its one target has lost, and asks only if there is a choice.

/** One thing that could be undone. */
interface Ailment {
  label: string;
  cure: Consequence[];
}

/** A curse has its own remedies, and a spell that also gives a bonus, as enlarging does, is no ailment. */
function isSapping(effect: Effect): boolean {
  const { spell, bonuses } = effect;
  return spell !== null && !isOfKind(effect, ['curse']) && bonuses.every(({ value }) => value <= 0);
}

function penalties(world: World, id: string): Ailment[] {
  const sapping = wholeEffectsOn(world, id).filter(isSapping);
  return SCORE_IDS.flatMap((score) => {
    const effects = sapping.filter(({ bonuses }) => bonuses.some(({ stat }) => stat === score));
    const label = `the magic that lowers ${SCORES[score]}`;
    return effects.length > 0 ? { label, cure: endOn(id, effects) } : [];
  });
}

function drain(world: World, id: string): Ailment[] {
  return SCORE_IDS.flatMap((score) => {
    const counter = SCORE_COUNTERS.drained(score);
    const points = world.counter(id, counter);
    const label = `${points} ${SCORES[score]} drain`;
    return points > 0 ? { label, cure: [countOnHealth(id, counter, -points)] } : [];
  });
}

function levelsOn(world: World, id: string): Effect[] {
  return wholeEffectsOn(world, id).filter(({ conditions }) => conditions.includes(ENERGY_DRAINED));
}

/** No timer ends it, and no save after a rest. */
function isPermanent({ end, triggers }: Effect): boolean {
  return end.kind === 'manual' && !triggers;
}

function oneLevelOff(id: string, effect: Effect): Consequence[] {
  const amount = (effect.amount ?? 1) - 1;
  const name = numberedText('# negative levels', String(amount));
  const rest = { ...plainEffect(name, { kind: 'manual' }), conditions: [ENERGY_DRAINED], amount };
  return [...endOn(id, [effect]), ...(amount > 0 ? [impose(rest, [id])] : [])];
}

function levels(world: World, id: string): Ailment[] {
  const temporary = levelsOn(world, id).filter((effect) => !isPermanent(effect));
  const permanent = levelsOn(world, id).find(isPermanent);
  return [
    ...(temporary.length > 0
      ? [{ label: 'all temporary negative levels', cure: endOn(id, temporary) }]
      : []),
    ...(permanent
      ? [{ label: 'a permanent negative level (once a week)', cure: oneLevelOff(id, permanent) }]
      : []),
  ];
}

function nonlethal(world: World, id: string): Ailment[] {
  const points = world.vitals(id).nonlethal;
  const cure: Consequence[] = [{ type: 'ease', id, nonlethal: points }];
  return points > 0 ? [{ label: `${points} nonlethal damage`, cure }] : [];
}

const MOST_LEVELS_FOR_RETURNING = 2;

/** A score at 0 comes back at 1. Negative levels go if they would kill again at once. */
function deadlyLosses(world: World, id: string): Ailment[] {
  const scores = scoresSpent(world, id).map((score) => {
    const counter = SCORE_COUNTERS.damaged(score);
    const damage = world.counter(id, counter);
    const excess = Math.min(damage, damage + 1 - (scoreNow(world, id, score) ?? 0));
    return {
      label: `${excess} ${SCORES[score]} damage`,
      cure: [countOnHealth(id, counter, -excess)],
    };
  });
  const lost = negativeLevels(world, id);
  const isDeadly =
    lost > 0 && lost + MOST_LEVELS_FOR_RETURNING >= (levelOf(world.sheet(id)) ?? Infinity);
  const cure = endOn(id, levelsOn(world, id));
  return [
    ...scores,
    ...(isDeadly ? [{ label: 'the negative levels that would kill again', cure }] : []),
  ];
}

const AILMENTS = {
  'magical penalties': penalties,
  'ability drain': drain,
  'negative levels': levels,
  'nonlethal damage': nonlethal,
  'deadly losses': deadlyLosses,
};

const termsSchema = z.strictObject({
  of: z.enum(Object.keys(AILMENTS) as (keyof typeof AILMENTS)[]),
  /** Otherwise it is one of them. */
  isAll: z.boolean(),
});
export type RestoringTerms = z.infer<typeof termsSchema>;

function ailmentsOf({ of }: RestoringTerms, { world, targets: [target] }: Visit): Ailment[] {
  return target ? AILMENTS[of](world, target.id) : [];
}

function cures(ailments: readonly Ailment[], { world, origin, targets }: Visit): Consequence[] {
  return ailments.flatMap(({ label, cure }) => [
    logLine(`${origin.name} rids ${world.name(targets[0]?.id ?? '')} of ${label}.`),
    ...cure,
  ]);
}

export const restoring = defineActionCheck('edrilia.restore', termsSchema, {
  words: ({ of, isAll }) => ({ label: 'Ends', text: `ends ${of}${isAll ? '' : ' of one sort'}` }),
  ask(terms, visit) {
    const ailments = ailmentsOf(terms, visit);
    if (terms.isAll || ailments.length <= 1) return { consequences: cures(ailments, visit) };
    const heading = {
      title: `What does ${visit.origin.name} undo?`,
      rule: 'landing',
      cancelLabel: 'None of them',
    };
    const options = ailments.map(({ label }, index) => ({
      id: String(index),
      label: capitalised(label),
    }));
    return { question: choiceQuestion(heading, options) };
  },
  answer(terms, visit, { outcome }) {
    const chosen = ailmentsOf(terms, visit).filter((_, index) => String(index) === outcome);
    return { consequences: cures(chosen, visit) };
  },
  cancel: () => ({}),
});
