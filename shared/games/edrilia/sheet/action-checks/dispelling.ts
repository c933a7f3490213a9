import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { PASS, type Roll } from '../../../../kernel/dice/roll';
import { logLine } from '../../../../kernel/model/consequence';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { rollerOf } from '../../../../kernel/rules/roller';
import { dispelCheck } from '../checks';

export const DISPEL_FAILS = fails('failed', 'Dispel fails');

/** Null if there is nothing to roll for: the spell has ended, or is the caster's own. */
function rollToDispel(visit: Visit): Roll | null {
  const { world, origin } = visit;
  const effect = aimedEffect(visit);
  if (!effect?.spell || effect.sourceId === origin.sourceId) return null;
  const level = { label: 'caster level', value: origin.casterLevel };
  return dispelCheck(rollerOf(world, origin.sourceId ?? '', level), effect.spell.casterLevel);
}

/** `counterBonus` is what the spell adds when it counters, and not when it ends an effect. */
export const dispelling = defineActionCheck(
  'edrilia.dispel',
  z.strictObject({ counterBonus: z.int().min(0).max(99) }),
  {
    ask(_terms, visit) {
      const roll = rollToDispel(visit);
      if (!roll) return { outcome: PASS, results: { why: 'One’s own spell needs no check' } };
      const title = `Dispelling ${aimedEffect(visit)?.spell?.name}`;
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

    odds(_terms, visit, onward) {
      if (!aimedEffect(visit)) return null;
      const roll = rollToDispel(visit);
      return roll ? passOr(roll, onward(PASS), DISPEL_FAILS) : onward(PASS);
    },
  },
);
