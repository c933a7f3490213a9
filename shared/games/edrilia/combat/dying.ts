import { z } from 'zod';
import { rollerWith } from '../../../actions/numbers/number-of';
import { PASS } from '../../../kernel/dice/roll';
import { count, logLine, type Consequence } from '../../../kernel/model/consequence';
import type { Fact } from '../../../kernel/model/fact';
import type { Health } from '../../../kernel/model/status';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { stabiliseCheck } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { COUNTERS } from '../sheet/pools';
import { statsOf } from '../sheet/sheet';

function isStable(world: World, id: string): boolean {
  const depth = -world.vitals(id).hp;
  return world.counter(id, COUNTERS.stableAt) === depth || world.hasCondition(id, 'stable');
}

export function health(world: World, id: string): Health {
  const { hp, nonlethal, temporary } = world.vitals(id);
  const { body, constitution } = statsOf(world, id);
  if (body !== 'living')
    return hp > 0 ? { state: 'up', label: null } : { state: 'dead', label: 'Destroyed' };
  if (hp <= -constitution) return { state: 'dead', label: 'Dead' };
  if (hp < 0) return { state: 'down', label: isStable(world, id) ? 'Stable' : 'Dying' };
  if (nonlethal > hp + temporary) return { state: 'down', label: 'Unconscious' };
  if (hp === 0) return { state: 'up', label: 'Disabled' };
  return { state: 'up', label: nonlethal === hp + temporary ? 'Staggered' : null };
}

export function isDying(world: World, id: string): boolean {
  return world.vitals(id).hp < 0 && world.health(id).state === 'down' && !isStable(world, id);
}

/** The depth of the wound is stored, not a flag, so that a new wound undoes it by itself. */
export function stabilise(world: World, id: string): Consequence {
  return count(id, COUNTERS.stableAt, -world.vitals(id).hp - world.counter(id, COUNTERS.stableAt));
}

export const takeStabiliseCheck = defineStep(
  'edrilia.takeStabiliseCheck',
  z.string(),
  (world, id, { outcome, rolls }) =>
    outcome === PASS
      ? [stabilise(world, id), logLine(`${world.name(id)} stabilises.`, 'plain', rolls)]
      : [{ type: 'harm', kind: 'damage', hits: [{ id, amount: 1 }], cause: 'blood loss', rolls }],
);

function askToStabilise(world: World, id: string): Consequence {
  const situation = [{ label: 'below zero', value: world.vitals(id).hp }];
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
  if (fact.type === 'turnStarted') return isDying(world, id) ? [askToStabilise(world, id)] : [];
  if (fact.type === 'healed' && isDying(world, id)) {
    return [stabilise(world, id), logLine(`The healing stabilises ${world.name(id)}.`)];
  }
  const stableAt = world.counter(id, COUNTERS.stableAt);
  const hasMoved = stableAt > 0 && stableAt !== -world.vitals(id).hp;
  return hasMoved ? [count(id, COUNTERS.stableAt, -stableAt)] : [];
}
