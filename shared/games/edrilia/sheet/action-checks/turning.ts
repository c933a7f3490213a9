import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { after, checking } from '../../../../actions/nodes/check';
import { damage } from '../../../../actions/nodes/damage';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { d } from '../../../../kernel/dice/notation';
import { PASS, passed, passOrFail, type Roll, type Rolled } from '../../../../kernel/dice/roll';
import type { Action, ActionNode, Target } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import type { Effect } from '../../../../kernel/model/effect';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import type { Onward, Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { banded, rowOf, tableScale } from '../../../../kernel/rules/tables';
import type { World } from '../../../../kernel/rules/world';

// Spell turning: a spell that is aimed at the bearer falls on its own caster.

export function turningOn(world: World, id: string): Effect | undefined {
  return world.effectsOn(id).find(({ marks }) => marks?.turnsSpells);
}

/** How much of a spell reaches its target and how much its caster, each from 0 to 1. */
interface Split {
  through: number;
  back: number;
  says: string;
  leaves?: string;
}

const RESONANCE = banded(
  [
    { from: 1, label: 'It drains away', says: 'drains away', through: 0, back: 0 },
    { from: 71, label: 'It strikes both', says: 'strikes both', through: 1, back: 1 },
    {
      from: 81,
      label: 'Both wards fail',
      says: 'overloads both wards',
      through: 1,
      back: 0,
      leaves: 'neither turns any spell for 1d4 minutes',
    },
    {
      from: 98,
      label: 'A rift opens',
      says: 'opens a rift',
      through: 0,
      back: 0,
      leaves: 'both are carried to another plane',
    },
  ],
  100,
);

interface Meeting {
  target: Target;
  ward: Effect;
  /** The share of the spell's levels that the ward has left to turn. */
  share: number;
  roll: Roll | null;
}

/** A spell that is only partly turned is shared out if it deals damage, and otherwise goes one way by chance. */
function rollFor({ world, origin }: Visit, id: string, share: number, onward: Onward): Roll | null {
  const roller = { rollerId: null, label: world.name(id), dice: d(100), modifiers: [] };
  if (turningOn(world, origin.sourceId ?? ''))
    return { ...roller, scale: tableScale('Two turning wards', RESONANCE) };
  if (share === 1 || onward.some(({ action }) => damage.in(action).length > 0)) return null;
  const percent = Math.round(100 * share);
  const scale = passOrFail(percent + 1, `a ${percent}% chance`, ['Turned', 'Gets through']);
  return { ...roller, scale };
}

function meetingsIn(visit: Visit, onward: Onward): Meeting[] {
  const { world, origin, targets } = visit;
  return targets.flatMap((target) => {
    const ward = target.id !== origin.sourceId && turningOn(world, target.id);
    if (!ward) return [];
    const share = Math.min(1, (ward.amount ?? 1) / (origin.spellLevel ?? 0));
    return { target, ward, share, roll: rollFor(visit, target.id, share, onward) };
  });
}

function splitOf({ share }: Meeting, rolled?: Rolled): Split {
  if (rolled?.scale?.isTable) return rowOf(RESONANCE, rolled.outcome);
  const back = rolled ? Number(!passed(rolled)) : share;
  const says =
    back === 1 ? 'is turned back' : back === 0 ? 'gets through' : 'is partly turned back';
  return { through: 1 - back, back, says };
}

function reaching(target: Target, portion: number): Target[] {
  // Rounded up, so that a third of 30 is 10.
  const percent = Math.ceil(10_000 * portion) / 100;
  return portion === 0 ? [] : [portion === 1 ? target : { ...target, percent }];
}

function turned(visit: Visit, onward: Onward, rolls: readonly Rolled[]): Verdict {
  const { world, origin, targets, results } = visit;
  const left = [...rolls];
  const met = meetingsIn(visit, onward).map((meeting) => {
    const rolled = meeting.roll ? left.shift() : undefined;
    return { ...meeting, ...splitOf(meeting, rolled), rolls: rolled ? [rolled] : [] };
  });
  const caster = { id: origin.sourceId ?? '' };
  return {
    consequences: met.flatMap(({ target, ward, says, leaves, rolls: own }) => [
      logLine(
        `${origin.name} meets ${world.name(target.id)}’s ${ward.name}, and ${says}.`,
        'magic',
        own,
        leaves && `${LEFT_TO_YOU}${leaves}`,
      ),
      { type: 'absorb', effectId: ward.id, points: origin.spellLevel ?? 0 } as const,
    ]),
    outcome: PASS,
    targets: targets.flatMap((target) => {
      const own = met.find((each) => each.target === target);
      if (!own) return target;
      return own.through > 0 ? reaching(target, own.through) : reaching(caster, own.back);
    }),
    // A spell for one creature could not take the caster as well, so that part lands by itself.
    performs: met
      .filter(({ through, back }) => through > 0 && back > 0)
      .flatMap(({ back }) =>
        onward.map(({ action }) => ({ action, origin, results, targets: reaching(caster, back) })),
      ),
  };
}

export const turning = defineActionCheck('edrilia.turning', z.strictObject({}), {
  ask(_terms, visit, onward) {
    const rolls = meetingsIn(visit, onward).flatMap(({ roll }) => roll ?? []);
    const heading = {
      title: `Is ${visit.origin.name} turned?`,
      rule: 'landing',
      cancelLabel: 'Let it through',
    };
    return rolls.length > 0
      ? { question: rollQuestion(heading, ...rolls) }
      : turned(visit, onward, []);
  },
  answer: (_terms, visit, { rolls }, onward) => turned(visit, onward, rolls),
  cancel: () => ({ outcome: PASS }),
  odds(_terms, visit, onward) {
    const [meeting] = meetingsIn({ ...visit, targets: visit.targets.slice(0, 1) }, []);
    if (!meeting) return onward(PASS);
    return meeting.roll ? null : fails('turned', 'Turned back');
  },
});

export function unlessTurned(action: Action): ActionNode {
  return checking(turning, {}, after(PASS, action));
}
