import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { PASS, passOrFail, type Roll } from '../../../../kernel/dice/roll';
import { logLine } from '../../../../kernel/model/consequence';
import { type Effect, INSTANTANEOUS, isOfKind } from '../../../../kernel/model/effect';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { rollerOf } from '../../../../kernel/rules/roller';
import { dispelCheck } from '../checks';

/** `counterBonus` is what the spell adds when it counters, and not when it ends an effect. */
const termsSchema = z.strictObject({ counterBonus: z.int().min(0).max(99) });
type Terms = z.infer<typeof termsSchema>;

export const DISPEL_FAILS = fails('failed', 'Dispel fails');

export function isCurse(effect: Effect): boolean {
  return isOfKind(effect, ['curse']);
}

/** What an instantaneous spell has left behind is no longer magic. */
export function defiesDispel(effect: Effect): boolean {
  return effect.marks?.isBeyondDispel === true || isOfKind(effect, ['curse', INSTANTANEOUS]);
}

/** Only the greater spell has a bonus to counter, and only it can end a curse. */
function isOutOfReach({ counterBonus }: Terms, effect: Effect): boolean {
  return defiesDispel(effect) && !(counterBonus > 0 && isCurse(effect));
}

/** A curse holds by its own DC. */
export function dispelDc(effect: Effect): number {
  return (isCurse(effect) ? effect.dc : undefined) ?? 11 + (effect.spell?.casterLevel ?? 0);
}

/** Null if there is nothing to roll for: the spell has ended, or is the caster's own. */
function rollToDispel(visit: Visit): Roll | null {
  const { world, origin } = visit;
  const effect = aimedEffect(visit);
  if (!effect?.spell || effect.sourceId === origin.sourceId) return null;
  const level = { label: 'caster level', value: origin.casterLevel };
  const roll = dispelCheck(rollerOf(world, origin.sourceId ?? '', level), effect.spell.casterLevel);
  if (!isCurse(effect)) return roll;
  const dc = dispelDc(effect);
  return { ...roll, scale: passOrFail(dc, `the curse’s DC ${dc}`, ['Fails', 'Dispels']) };
}

export const dispelling = defineActionCheck('edrilia.dispel', termsSchema, {
  ask(terms, visit) {
    const effect = aimedEffect(visit);
    if (effect && isOutOfReach(terms, effect))
      return {
        consequences: [logLine(`${visit.origin.name} cannot end ${effect.name}.`, 'danger')],
      };
    const roll = rollToDispel(visit);
    if (!roll) return { outcome: PASS, results: { why: 'One’s own spell needs no check' } };
    const title = `Dispelling ${effect?.spell?.name}`;
    const forPlayer = { title: 'Dispel check' };
    return {
      question: rollQuestion(
        { title, rule: 'dispel', cancelLabel: 'The dispel is wasted', forPlayer },
        roll,
      ),
    };
  },

  answer: (_terms, visit, { outcome, rolls }) =>
    outcome === PASS
      ? { outcome, rolls }
      : { consequences: [logLine(`${aimedEffect(visit)?.name} holds.`, 'plain', rolls)] },

  odds(terms, visit, onward) {
    const effect = aimedEffect(visit);
    if (!effect) return null;
    if (isOutOfReach(terms, effect)) return DISPEL_FAILS;
    const roll = rollToDispel(visit);
    return roll ? passOr(roll, onward(PASS), DISPEL_FAILS) : onward(PASS);
  },
});
