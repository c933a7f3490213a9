import { signed } from '../../../../kernel/text';
import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { writtenAbilitiesOf } from '../../../../features/sheets/fight-fields';
import type { World } from '../../../../kernel/rules/world';
import { type Roll, type Modifier } from '../../../../kernel/dice/roll';
import type { Attack } from '../../../../kernel/model/attack';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { greatestPower } from '../casters';
import { touchAttack, spellAttack } from '../checks';
import { positionOf, overrulingIn } from '../position';
import { touchRoller } from '../rollers';
import { printedModifier, modifierShift } from '../scores';
import { seesTheUnseen } from '../senses';
import { statsOf } from '../sheet';
import { seenAnyway, unseenBy } from '../sight';
import { armorClassOf, hasUncannyDodge } from '../stance';
import { applying } from '../applying';

import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { spectralReach } from '../spectral-hand';
import { attackingBy } from './spell-aiming';
import { blowsAt, LATER_BLOW } from '../base-attack';

// The attack rolls of spells: a touch, and the blow of something that a spell has made.

function hasSneakAttack(world: World, id: string): boolean {
  return writtenAbilitiesOf(world, id).some((written) => written.id === 'sneak-attack');
}

function rollToHit(visit: Visit, kind: Attack['kind'], targetId: string, touch: boolean): Roll {
  const { world, origin, results } = visit;
  const attackerId = origin.sourceId ?? '';
  const {
    modifiers,
    cover,
    isFlanking,
    note: position,
  } = positionOf(world, { attackerId, targetId, kind }, overrulingIn(results));
  const roller = touchRoller(world, attackerId, kind);
  const attacker = {
    ...roller,
    label: `At ${world.name(targetId)}`,
    modifiers: [...roller.modifiers, ...modifiers, ...seenAnyway(world, attackerId, targetId)],
  };
  const unseen = unseenBy(world, attackerId, targetId);
  const { total, denied } = armorClassOf(world, targetId, { attackerId, touch, kind, unseen });
  const canSneak = (denied !== null || isFlanking) && hasSneakAttack(world, attackerId);
  const note = [position, canSneak && `${LEFT_TO_YOU}sneak attack, if the spell deals damage`]
    .filter(Boolean)
    .join('. ');
  return { ...(touch ? touchAttack : spellAttack)(attacker, total + cover), ...(note && { note }) };
}

function withMore(roll: Roll, modifiers: Modifier[]): Roll {
  return { ...roll, modifiers: [...roll.modifiers, ...modifiers] };
}

/** A held charge can go by a spectral hand, but not a blade that a spell has made. */
function goesBySpectralHand(visit: Visit): boolean {
  const { world, origin, results } = visit;
  const held = aimedEffect(visit);
  return (
    results.isMelee === true &&
    (!held || held.marks?.isCharge === true) &&
    spectralReach(world, origin.sourceId ?? '', origin.spellLevel) !== null
  );
}

function unflanking(visit: Visit): Visit {
  const overruled = { ...overrulingIn(visit.results), flankingIs: 'no' };
  return { ...visit, results: { ...visit.results, overruled } };
}

const touchTerms = z.strictObject({
  bonus: z.strictObject({ label: z.string().max(80), value: z.int() }).optional(),
});

export const touching = defineActionCheck('edrilia.touch', touchTerms, {
  words: ({ bonus }) => ({
    label: 'Attack',
    text: bonus ? `touch attack at ${signed(bonus.value)}` : 'touch attack',
  }),
  ...attackingBy<z.infer<typeof touchTerms>>(({ bonus }, visit) => {
    const kind = visit.results.isMelee ? 'melee' : 'ranged';
    const isCarried = goesBySpectralHand(visit);
    const more = [...(bonus ? [bonus] : []), ...applying([[isCarried, 'spectral hand', 2]])];
    return {
      title: 'Touch attack',
      kind,
      threat: 20,
      isByHand: kind === 'melee' && !isCarried,
      roll: (id) =>
        withMore(rollToHit(isCarried ? unflanking(visit) : visit, kind, id, true), more),
    };
  }),
});

/** By what a spell's own attack or manoeuvre is rolled, beside its bonus. */
export const SPELL_BASES = {
  nothing: 'Nothing',
  level: 'The caster level',
  casting: 'The caster level and casting ability',
  wisdom: 'The caster’s base attack and Wisdom',
  throw: 'The caster’s own ranged attack',
};

export const spellBonusSchema = z.strictObject({
  bonus: z.int().min(-20).max(99),
  plus: z.enum(Object.keys(SPELL_BASES) as (keyof typeof SPELL_BASES)[]),
});
export type SpellBonus = z.infer<typeof spellBonusSchema>;

export function spellModifiers({ world, origin }: Visit, { bonus, plus }: SpellBonus): Modifier[] {
  const id = origin.sourceId ?? '';
  const wisdom = printedModifier(world, id, 'wisdom') + modifierShift(world, id, 'wisdom');
  return applying([
    [plus === 'level' || plus === 'casting', 'caster level', origin.casterLevel],
    [plus === 'casting', 'ability', greatestPower(world, id).modifier],
    [plus === 'wisdom', 'base attack', statsOf(world, id).baseAttack ?? 0],
    [plus === 'wisdom', 'Wisdom', wisdom],
    [true, origin.name, bonus],
  ]);
}

const strikeTerms = spellBonusSchema.extend({
  threat: z.int().min(2).max(20),
  isUnseen: z.boolean(),
  /** It has all the attacks that the caster's base attack gives. */
  isFull: z.boolean().optional(),
});

function rollToStrike(visit: Visit, terms: z.infer<typeof strikeTerms>, targetId: string): Roll {
  const {
    world,
    origin: { sourceId },
  } = visit;
  const own = spellModifiers(visit, terms);
  if (terms.plus === 'throw') return withMore(rollToHit(visit, 'ranged', targetId, false), own);
  const isUnseen = terms.isUnseen && !seesTheUnseen(world, targetId);
  const unseen = isUnseen && !hasUncannyDodge(world, targetId) ? 'unseen attacker' : null;
  const ac = armorClassOf(world, targetId, { attackerId: sourceId ?? '', kind: 'melee', unseen });
  const modifiers = [...own, ...applying([[isUnseen, 'invisible', 2]])];
  const isUntold = terms.plus === 'wisdom' && statsOf(world, sourceId ?? '').baseAttack === null;
  return {
    ...spellAttack(
      { rollerId: sourceId, label: `At ${world.name(targetId)}`, modifiers },
      ac.total,
    ),
    ...(isUntold && { note: 'The caster’s sheet has no base attack' }),
  };
}

/** Against the whole AC. */
export const striking = defineActionCheck('edrilia.strike', strikeTerms, {
  words: ({ isFull }) => ({ label: 'Attack', text: isFull ? 'full attack' : 'attack' }),
  ...attackingBy<z.infer<typeof strikeTerms>>((terms, visit) => ({
    title: 'Attack',
    kind: terms.plus === 'throw' ? 'ranged' : 'melee',
    threat: terms.threat,
    swings: terms.isFull
      ? blowsAt(statsOf(visit.world, visit.origin.sourceId ?? '').baseAttack ?? 0)
      : 1,
    roll: (id, swing) =>
      withMore(
        rollToStrike(visit, terms, id),
        applying([[swing > 0, 'later attack', -LATER_BLOW * swing]]),
      ),
  })),
});
