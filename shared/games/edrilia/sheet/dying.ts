import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { rollerWith } from '../../../actions/numbers/number-of';
import { PASS } from '../../../kernel/dice/roll';
import {
  type Consequence,
  CONTINUOUS,
  count,
  endOn,
  impose,
  logLine,
} from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import type { Fact } from '../../../kernel/model/fact';
import type { Health } from '../../../kernel/model/status';
import { required } from '../../../kernel/required';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { stabiliseCheck } from './checks';
import { levelOf, profileOf } from './nature';
import { NUMBERS } from './numbers';
import { COUNTERS } from './pools';
import { hasCombatFeat } from './combat-feats';
import { negativeLevels, scoreNow, scoresSpent } from './scores';

/** The name of this counter is stored, so it is part of the format. It counts the turn that is missed, and the one that ends the lapse. */
export const REGENERATION_STOPPED = 'regenerationStopped';

export function isRegenerating(world: World, id: string): boolean {
  return (
    profileOf(world, id).regeneration !== null && world.counter(id, REGENERATION_STOPPED) === 0
  );
}

export function isDiehard(world: World, id: string): boolean {
  return hasCombatFeat(world, id, 'diehard');
}

function isFerocious(world: World, id: string): boolean {
  return profileOf(world, id).qualities.includes('ferocity');
}

function isStable(world: World, id: string): boolean {
  const depth = -world.vitals(id).hp;
  return (
    (depth > 0 && world.counter(id, COUNTERS.stableAt) === depth) ||
    world.hasCondition(id, 'stable') ||
    (world.hitPoints(id).now < 0 && isDiehard(world, id))
  );
}

const DEAD_BODY: Health = { state: 'dead', label: 'Dead' };
const DISABLED: Health = { state: 'up', label: 'Disabled' };

export function health(world: World, id: string): Health {
  const { nonlethal, temporary } = world.vitals(id);
  const { now: hp } = world.hitPoints(id);
  const { body, words } = profileOf(world, id);
  if (body !== 'living' || words.includes('swarm'))
    return hp > 0
      ? { state: 'up', label: null }
      : { state: 'dead', label: body === 'living' ? 'Dispersed' : 'Destroyed' };
  const [spent, levels] = [scoresSpent(world, id), negativeLevels(world, id)];
  if (
    spent.includes('constitution') ||
    (levels > 0 && levels >= (levelOf(world.sheet(id)) ?? Infinity))
  )
    return DEAD_BODY;
  if (hp < 0) {
    const regenerates = isRegenerating(world, id);
    if (hp <= -required(scoreNow(world, id, 'constitution')) && !regenerates) return DEAD_BODY;
    const isAwake = spent.length === 0 && nonlethal === 0;
    if (isAwake && isDiehard(world, id)) return DISABLED;
    if (isAwake && isFerocious(world, id)) return { state: 'up', label: 'Staggered' };
    return {
      state: 'down',
      label: regenerates ? 'Regenerating' : isStable(world, id) ? 'Stable' : 'Dying',
    };
  }
  if (nonlethal > hp + temporary || spent.length > 0)
    return { state: 'down', label: 'Unconscious' };
  if (hp === 0) return DISABLED;
  return { state: 'up', label: nonlethal === hp + temporary ? 'Staggered' : null };
}

export function isDying(world: World, id: string): boolean {
  return (
    world.hitPoints(id).now < 0 &&
    world.health(id).state === 'down' &&
    !isStable(world, id) &&
    !isRegenerating(world, id)
  );
}

/** Whether wounds or a condition leave it one action a turn. */
export function isStaggered(world: World, id: string): boolean {
  const { nonlethal, temporary } = world.vitals(id);
  const { now } = world.hitPoints(id);
  return (
    now <= 0 ||
    nonlethal === now + temporary ||
    ['staggered', 'disabled'].some((each) => world.hasCondition(id, each))
  );
}

function isDisabled(world: World, id: string): boolean {
  const { state, label } = world.health(id);
  return state === 'up' && (label === DISABLED.label || world.hasCondition(id, 'disabled'));
}

/** It looks again once the action is over, since one that healed costs nothing. */
export const payForEffort = defineStep('edrilia.payForEffort', z.string(), (world, id) =>
  isDisabled(world, id)
    ? [
        {
          type: 'harm',
          kind: 'damage',
          hits: [{ id, amount: 1 }],
          cause: 'acting while disabled',
          traits: [CONTINUOUS],
        },
      ]
    : [],
);

export function exertion(world: World, id: string): Consequence[] {
  return isDisabled(world, id) ? [payForEffort.later(id)] : [];
}

/** The depth of the wound is stored, not a flag, so that a new wound undoes it by itself. */
export function stabilise(world: World, id: string): Consequence {
  // Wounds that only a loss of Constitution makes deadly have no depth to store.
  if (world.vitals(id).hp >= 0)
    return impose({ ...plainEffect('Stable', { kind: 'rest' }), conditions: ['stable'] }, [id]);
  return count(id, COUNTERS.stableAt, -world.vitals(id).hp - world.counter(id, COUNTERS.stableAt));
}

export const takeStabiliseCheck = defineStep(
  'edrilia.takeStabiliseCheck',
  z.string(),
  (world, id, { outcome, rolls }) =>
    outcome === PASS
      ? [stabilise(world, id), logLine(`${world.name(id)} stabilises.`, 'plain', rolls)]
      : [
          {
            type: 'harm',
            kind: 'damage',
            hits: [{ id, amount: 1 }],
            cause: 'blood loss',
            traits: [CONTINUOUS],
            rolls,
          },
        ],
);

export function askToStabilise(world: World, id: string): Consequence {
  const situation = [{ label: 'below zero', value: world.hitPoints(id).now }];
  const check = stabiliseCheck(rollerWith(world, id, NUMBERS.constitutionCheck, { situation }));
  const heading = {
    title: `${world.name(id)} is dying`,
    rule: 'dying',
    hint: 'A failure costs 1 hit point',
    cancelLabel: 'Waive the check',
  };
  return takeStabiliseCheck.after(rollQuestion(heading, check), id);
}

/** Any healing stops the bleeding, and any new wound starts it again. */
export function dyingReactions(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  if (fact.type === 'healed' && isDying(world, id)) {
    return [stabilise(world, id), logLine(`The healing stabilises ${world.name(id)}.`)];
  }
  const stableAt = world.counter(id, COUNTERS.stableAt);
  const hasMoved = stableAt > 0 && stableAt !== -world.vitals(id).hp;
  return hasMoved ? [count(id, COUNTERS.stableAt, -stableAt)] : [];
}

/** The stable start dying again, and those who are dying already lose a hit point. */
function reopening(world: World, id: string): Consequence[] {
  if (isDying(world, id)) {
    const hits = [{ id, amount: 1 }];
    return [{ type: 'harm', kind: 'damage', hits, cause: 'blood loss', traits: [CONTINUOUS] }];
  }
  if (!isStable(world, id)) return [logLine(`${world.name(id)} is not lying stable.`)];
  const steadying = world.effectsOn(id).filter(({ conditions }) => conditions.includes('stable'));
  return [
    logLine(`${world.name(id)} is dying again.`, 'danger'),
    count(id, COUNTERS.stableAt, -world.counter(id, COUNTERS.stableAt)),
    ...endOn(id, steadying),
  ];
}

/** Stops a creature's dying or, with `undoes`, starts it again. */
export const stabilising = defineActionCheck(
  'edrilia.stabilise',
  z.strictObject({ undoes: z.boolean() }),
  {
    words: ({ undoes }) => ({
      label: 'Effect',
      text: undoes
        ? 'the stable start dying again, and the dying take 1 damage'
        : 'stabilises the dying',
    }),
    ask: ({ undoes }, { world, targets }) => ({
      consequences: targets.flatMap(({ id }) => {
        const name = world.name(id);
        if (!undoes)
          return isDying(world, id)
            ? [stabilise(world, id), logLine(`${name} is stabilised.`)]
            : logLine(`${name} is not dying.`);
        return reopening(world, id);
      }),
    }),
    answer: () => ({}),
  },
);
