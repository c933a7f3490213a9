import { z } from 'zod';
import { findCheck } from '../../../actions/nodes/check';
import {
  attackerNames,
  type Opening,
  openingSchema,
  openingsAgainst,
  openingsTaken,
  opportunityQuestion,
  seizing,
} from '../../../features/opportunities/openings';
import type { Spell } from '../../../kernel/model/combatant';
import type { Consequence } from '../../../kernel/model/consequence';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { STRAINS } from '../sheet/checks';
import { overrulingIn, positionOf } from '../sheet/position';
import { detailsOf } from '../sheet/sheet';
import { type Cast, castSchema, toCaster } from './context';
import { touching } from '../sheet/action-checks/spell-attacks';

// Casting within a foe's reach.

const DEFENSIVELY = 'defensively';

export function touchKindOf(spell: Spell): 'melee' | 'ranged' | null {
  if (!findCheck(touching, spell.action)) return null;
  return detailsOf(spell).range === 'touch' ? 'melee' : 'ranged';
}

/** What the map does to the touch attack on each target. */
export function positionLines(world: World, attackerId: string, cast: Cast): string[] {
  const [kind, told] = [touchKindOf(cast.spell), overrulingIn(cast.position)];
  return cast.targetIds.flatMap((targetId) => {
    const note = kind && positionOf(world, { attackerId, targetId, kind }, told).note;
    return note ? `At ${world.name(targetId)}. ${note}` : [];
  });
}

function openingsFor(world: World, id: string, cast: Cast, isDefensive: boolean): Opening[] {
  return cast.swift || isDefensive ? [] : openingsAgainst(world, id);
}

export function provocationLines(
  world: World,
  id: string,
  cast: Cast,
  isDefensive: boolean,
): string[] {
  const names = attackerNames(world, openingsAgainst(world, id));
  if (!names) return [];
  if (!cast.swift && !isDefensive)
    return [`From the map: it provokes ${names}, unless it is cast defensively`];
  return touchKindOf(cast.spell) === 'ranged'
    ? [`From the map: its ranged touch attack provokes ${names}`]
    : [];
}

function begin(id: string, cast: Cast): Consequence {
  return toCaster(id, { type: 'begin', cast });
}

export const answerForCast = defineStep(
  'edrilia.answerForCast',
  z.object({ id: z.string(), cast: castSchema, openings: z.array(openingSchema) }),
  (_world, { id, cast, openings }, answer) => {
    if (answer.outcome === DEFENSIVELY)
      return [begin(id, { ...cast, strains: [STRAINS.defensive()(cast.level), ...cast.strains] })];
    const taken = openingsTaken(openings, answer);
    // The spell waits for the blows, so that a hit tests the caster's concentration.
    const waits = taken.length > 0 && !cast.held && cast.roundsLeft === 0;
    return [
      begin(id, { ...cast, held: cast.held || waits, hasProvoked: true }),
      ...seizing(taken),
      ...(waits ? [toCaster(id, { type: 'release' })] : []),
    ];
  },
  (_world, { id, cast }) => [begin(id, { ...cast, hasProvoked: true })],
);

export function beginCasting(
  world: World,
  id: string,
  cast: Cast,
  isDefensive: boolean,
): Consequence {
  const openings = openingsFor(world, id, cast, isDefensive);
  if (openings.length === 0) return begin(id, cast);
  const { dc } = STRAINS.defensive()(cast.level);
  const waysOut = [{ id: DEFENSIVELY, label: `Cast defensively, DC ${dc}` }];
  const question = opportunityQuestion(world, 'casts a spell', openings, { waysOut });
  return answerForCast.after(question, { id, cast, openings });
}
