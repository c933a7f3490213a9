import { z } from 'zod';
import { lasting } from '../../../actions/language/span';
import { endOf } from '../../../features/effects/effects';
import { lift, marked } from '../../../features/effects/marks';
import { aRoundLater, retime } from '../../../features/effects/retiming';
import { d } from '../../../kernel/dice/notation';
import { passed, type Rolled } from '../../../kernel/dice/roll';
import { type Consequence, CONTINUOUS, logLine } from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import type { Fact } from '../../../kernel/model/fact';
import { byAge } from '../../../kernel/model/state';
import { offer, type Offer } from '../../../kernel/rules/offer';
import { rollQuestion } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';

import { greatestPower, powerFor } from '../sheet/casters';
import { type Cause, concentrationCheck, STRAINS } from '../sheet/checks';
import { type Concentration, lentBy } from '../sheet/lent';
import { concentrationRoller } from '../sheet/rollers';

// A spell that lasts while its caster keeps their mind on it.

interface Upkeep extends Concentration {
  casterId: string;
  /** The effect that says so on the caster. */
  sign: Effect;
}

function upkeepOf(world: World, casterId: string): Upkeep | null {
  const signs = marked(world, casterId, 'concentratesOn');
  const [[sign], [concentration]] = [signs, lentBy(signs, 'concentratesOn')];
  return sign && concentration ? { ...concentration, casterId, sign } : null;
}

/** An older effect of the same name is of an earlier casting. */
function keptUp(world: World, { casterId, spell, sign }: Upkeep): Effect[] {
  return world.effects.filter(
    ({ id, name, sourceId }) => sourceId === casterId && name === spell && byAge(id, sign.id) > 0,
  );
}

const outlastingSchema = z.object({ spell: z.string(), effectIds: z.array(z.string()) });
type Outlasting = z.infer<typeof outlastingSchema>;

function goingOn(
  world: World,
  { spell, effectIds }: Outlasting,
  rounds: number,
  rolls: Rolled[] = [],
): Consequence[] {
  const end = endOf(world, lasting(rounds, 'rounds'));
  return [
    logLine(`${spell} goes on for ${counted(rounds, 'round')}.`, 'plain', rolls),
    ...effectIds.map((effectId) => retime.later({ effectId, end })),
  ];
}

export const takeTail = defineStep(
  'edrilia.takeTail',
  outlastingSchema,
  (world, tail, { rolls }) => goingOn(world, tail, Math.max(1, rolls[0]?.total ?? 1), rolls),
  (world, tail) => goingOn(world, tail, 1),
);

function windingDown(world: World, upkeep: Upkeep): Consequence[] {
  const { casterId, spell, tail: rounds, isTailRolled, holdsTimer } = upkeep;
  const effects = keptUp(world, upkeep);
  if (holdsTimer || effects.length === 0) return [];
  if (rounds === 0) return [logLine(`${spell} ends.`), ...lift(effects)];
  const tail = { spell, effectIds: effects.map(({ id }) => id) };
  if (!isTailRolled) return goingOn(world, tail, rounds);
  const heading = { title: `How long ${spell} goes on`, rule: 'effects', cancelLabel: 'One round' };
  const roll = { rollerId: casterId, label: 'Rounds', dice: d(rounds), modifiers: [] };
  return [takeTail.after(rollQuestion(heading, roll), tail)];
}

export function stopConcentrating(world: World, id: string): Consequence[] {
  const upkeep = upkeepOf(world, id);
  if (!upkeep) return [];
  return [
    logLine(`${world.name(id)} stops concentrating on ${upkeep.spell}.`),
    ...lift([upkeep.sign]),
    ...windingDown(world, upkeep),
  ];
}

export function isConcentrating(world: World, id: string): boolean {
  return upkeepOf(world, id) !== null;
}

export function concentrationOffers(world: World, id: string): Offer[] {
  const upkeep = upkeepOf(world, id);
  if (!upkeep) return [];
  const heading = {
    id: 'stop-concentrating',
    kind: 'turn',
    label: 'Stop concentrating',
    detail: `Keeping up ${upkeep.spell} takes a standard action each turn`,
    effectId: upkeep.sign.id,
    endsEffect: true,
  } as const;
  return [offer(heading, () => stopConcentrating(world, id))];
}

export const keepConcentrating = defineStep(
  'edrilia.keepConcentrating',
  z.string(),
  (world, id, { rolls }) =>
    rolls.every(passed)
      ? [logLine(`${world.name(id)} holds concentration.`, 'plain', rolls)]
      : [
          logLine(`${world.name(id)} loses concentration.`, 'danger', rolls),
          ...stopConcentrating(world, id),
        ],
);

function tested(world: World, upkeep: Upkeep, cause: Cause): Consequence[] {
  const { casterId: id, spell: name, level } = upkeep;
  if (world.incapacity(id) || keptUp(world, upkeep).length === 0) return [];
  const spell = world.sheet(id).spells.find((known) => known.name === name);
  const power = spell ? powerFor(world, id, spell) : greatestPower(world, id);
  const { dc, why } = cause(level);
  const heading = {
    title: 'Concentration',
    rule: 'concentration',
    hint: `A failure lets go of ${name}`,
    cancelLabel: 'Waive the check',
  };
  const roll = concentrationCheck(concentrationRoller(world, id, power), dc, `DC ${dc} (${why})`);
  return [keepConcentrating.after(rollQuestion(heading, roll), id)];
}

/** Each turn of concentration puts a held timer off by a round. */
function afterTurn(world: World, upkeep: Upkeep): Consequence[] {
  const effects = keptUp(world, upkeep);
  if (effects.length === 0) return lift([upkeep.sign]);
  return upkeep.holdsTimer
    ? effects.map(({ id, end }) => retime.later({ effectId: id, end: aRoundLater(world, end) }))
    : [];
}

export function concentrationReactions(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  const upkeep = upkeepOf(world, id);
  if (!upkeep) return [];
  switch (fact.type) {
    case 'turnEnded':
      return afterTurn(world, upkeep);
    case 'damaged': {
      const cause = fact.traits.includes(CONTINUOUS) ? STRAINS.continuous : STRAINS.injured;
      return fact.amount > 0 ? tested(world, upkeep, cause(fact.amount)) : [];
    }
    case 'disturbed':
      return tested(world, upkeep, STRAINS.spell(fact.dc));
    case 'conditionGained':
      return world.incapacity(id) ? stopConcentrating(world, id) : [];
    case 'dropped':
    case 'duelStarted':
    case 'rested':
      return stopConcentrating(world, id);
    default:
      return [];
  }
}
