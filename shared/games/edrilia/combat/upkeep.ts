import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { atLevel, fixed } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { perform } from '../../../actions/running/interpreter';
import { WEAPON } from '../../../features/attacks/plain-attacks';
import { wordsAmong } from '../../../features/records/damage-words';
import { d, MAX_AMOUNT, sidesOf } from '../../../kernel/dice/notation';
import { sumOf } from '../../../kernel/dice/roll';
import { originOf } from '../../../kernel/model/action';
import {
  type Consequence,
  CONTINUOUS,
  count,
  countOnHealth,
  endOn,
  logLine,
} from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import type { Fact } from '../../../kernel/model/fact';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import { defineStep } from '../../../kernel/rules/step';
import { banded, rowOf, tableScale } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { profileOf } from '../sheet/nature';
import { modifierShift, printedModifier } from '../sheet/scores';
import { askToStabilise, isDiehard, isDying, REGENERATION_STOPPED } from '../sheet/dying';
import { strikingBack } from './compulsions';
import { DAMAGE_WORDS } from './weapon-damage';

// What comes by itself with each turn: healing, bleeding, confusion and dying.

const NATURAL_HEALING = 'natural';

export function naturalHealing(
  world: World,
  id: string,
  amount: number | null,
  cause: string,
): Consequence[] {
  const { hp, nonlethal } = world.vitals(id);
  const isHurt = hp < world.sheet(id).maxHp || nonlethal > 0;
  return amount && isHurt && world.health(id).state !== 'dead'
    ? [{ type: 'harm', kind: 'healing', hits: [{ id, amount }], cause, traits: [NATURAL_HEALING] }]
    : [];
}

/** For so many rounds. */
export function mending(world: World, id: string, rounds: number): Consequence[] {
  const { fastHealing, regeneration } = profileOf(world, id);
  const times = (amount: number | null): number | null =>
    amount && Math.min(MAX_AMOUNT, amount * rounds);
  return [
    ...naturalHealing(world, id, times(fastHealing), 'fast healing'),
    ...naturalHealing(world, id, times(regeneration), 'regeneration'),
  ];
}

function turnsHealing(world: World, id: string): Consequence[] {
  const stopped = world.counter(id, REGENERATION_STOPPED);
  const lapse = stopped > 0 ? [count(id, REGENERATION_STOPPED, -1)] : [];
  if (stopped < 2) return [...lapse, ...mending(world, id, 1)];
  return [
    logLine(`${world.name(id)} does not regenerate in this round.`),
    ...lapse,
    ...naturalHealing(world, id, profileOf(world, id).fastHealing, 'fast healing'),
  ];
}

function stoppingRegeneration(world: World, id: string, traits: readonly string[]): Consequence[] {
  const { regeneration, regenerationStoppedBy } = profileOf(world, id);
  if (regeneration === null) return [];
  const { words } = wordsAmong(
    regenerationStoppedBy.replace(/[,;]/g, ' '),
    DAMAGE_WORDS.filter((word) => word !== WEAPON),
  );
  const stopper = words.find((word) => traits.includes(word));
  const stopped = world.counter(id, REGENERATION_STOPPED);
  if (!stopper || stopped === 2) return [];
  return [
    logLine(`${capitalised(stopper)} stops ${world.name(id)}’s regeneration.`),
    countOnHealth(id, REGENERATION_STOPPED, 2 - stopped),
  ];
}

const CONFUSION = banded(
  [
    { from: 1, id: 'normal', label: 'Acts normally' },
    { from: 26, id: 'babble', label: 'Babbles' },
    { from: 51, id: 'self', label: 'Hurts itself' },
    { from: 76, id: 'nearest', label: 'Attacks whoever is nearest' },
  ],
  100,
);

export const confusion = defineActionCheck('edrilia.confusion', z.strictObject({}), {
  ask(_terms, { world, origin }) {
    const id = origin.sourceId ?? '';
    const heading = {
      title: `${world.name(id)} is confused`,
      rule: 'conditions',
      hint: 'Waive it if they were attacked: they strike back',
      cancelLabel: 'Waive the roll',
    };
    return {
      question: rollQuestion(heading, {
        ...rollerOf(world, id),
        dice: d(100),
        scale: tableScale('the confusion table', CONFUSION),
      }),
    };
  },
  answer: (_terms, { world, origin }, { outcome, rolls }) => ({
    outcome: outcome ?? '',
    consequences: [
      logLine(
        `${world.name(origin.sourceId ?? '')} ${rowOf(CONFUSION, outcome).label.toLowerCase()}.`,
        'danger',
        rolls,
      ),
    ],
  }),
});

function confused(world: World, id: string): Consequence[] {
  if (!world.hasCondition(id, 'confused') || world.incapacity(id)) return [];
  const answer = strikingBack(world, id);
  if (answer) return answer;
  const strength = printedModifier(world, id, 'strength') + modifierShift(world, id, 'strength');
  const blow = damage.of({
    amount: [fixed({ dice: d(8), bonus: strength }, 'Strength')],
    traits: [WEAPON],
  });
  return [
    perform({
      action: [checking(confusion, {}, after('self', [blow]))],
      origin: originOf('confusion', { sourceId: id }),
      targets: [{ id }],
    }),
  ];
}

function bleedsOn(world: World, id: string): Effect[] {
  return world.effectsOn(id).filter(({ conditions }) => conditions.includes('bleed'));
}

function usualLoss({ triggers }: Effect): number {
  const { dice, modifiers } = atLevel(
    damage.in(triggers?.list[0]?.action ?? [])[0]?.amount ?? [],
    1,
  );
  return sidesOf(dice).reduce((sum, sides) => sum + (sides + 1) / 2, sumOf(modifiers));
}

/** It waits behind the turn's healing and bleeding, which decide whether anyone is still dying. */
export const afterUpkeep = defineStep('edrilia.afterUpkeep', z.string(), (world, id) => {
  if (isDying(world, id)) return [askToStabilise(world, id)];
  const fightsOn =
    world.hitPoints(id).now < 0 && world.health(id).state === 'up' && !isDiehard(world, id);
  const loss: Consequence = {
    type: 'harm',
    kind: 'damage',
    hits: [{ id, amount: 1 }],
    cause: 'fighting on',
    traits: [CONTINUOUS],
  };
  return [...(fightsOn ? [loss] : []), ...confused(world, id)];
});

export function upkeepReactions(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  const bleeds = bleedsOn(world, id);
  switch (fact.type) {
    case 'turnStarted': {
      const isUnmeasured = bleeds.some(({ triggers }) => !triggers);
      const reminder = logLine(
        `Left to you: ${world.name(id)} bleeds, and the effect has no amount.`,
        'danger',
      );
      return [
        ...(isUnmeasured ? [reminder] : []),
        ...turnsHealing(world, id),
        afterUpkeep.later(id),
      ];
    }
    case 'damaged':
      return fact.amount > 0 ? stoppingRegeneration(world, id, fact.traits) : [];
    case 'healed': {
      const isMagic = !fact.traits?.some(
        (trait) => trait === NATURAL_HEALING || trait === CONTINUOUS,
      );
      return isMagic && bleeds.length > 0
        ? [logLine(`${world.name(id)} stops bleeding.`), ...endOn(id, bleeds)]
        : [];
    }
    case 'conditionGained': {
      const [, ...lesser] = bleeds.toSorted(
        (first, second) => usualLoss(second) - usualLoss(first),
      );
      return fact.condition === 'bleed' && lesser.length > 0
        ? [logLine(`Only the worst bleed on ${world.name(id)} goes on.`), ...endOn(id, lesser)]
        : [];
    }
    default:
      return [];
  }
}
