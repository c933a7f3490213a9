import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { aimedEffect } from '../../../actions/nodes/aimed-effect';
import { FAIL, PASS, passed, type Roll } from '../../../kernel/dice/roll';
import { logLine } from '../../../kernel/model/consequence';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import { dispelCheck, touchAttack } from './checks';
import { touchRoller } from './rollers';
import { armorClassOf, cannotSee, unseenBy } from './stance';

// What an action can ask of Edrilia, besides a save.

export const DISPEL_FAILS = fails('failed', 'Dispel fails');

function rollToTouch({ world, origin, results }: Visit, targetId: string): Roll {
  const id = origin.sourceId ?? '';
  const kind = results.isMelee ? 'melee' : 'ranged';
  const attacker = { ...touchRoller(world, id, kind), label: `At ${world.name(targetId)}` };
  const ac = armorClassOf(world, targetId, {
    touch: true,
    kind,
    unseen: unseenBy(world, id, targetId),
  });
  const unseen = cannotSee(world, id, targetId) && { note: 'Left to you: a 50% miss chance' };
  return { ...touchAttack(attacker, ac.total), ...unseen };
}

export const touching = defineActionCheck('edrilia.touch', z.strictObject({}), {
  words: () => ({ label: 'Attack', text: 'touch attack' }),

  ask(_terms, visit) {
    const title = `Touch attack with ${visit.origin.name}`;
    const heading = { title, rule: 'landing', cancelLabel: 'The spell is wasted' };
    return {
      question: rollQuestion(heading, ...visit.targets.map(({ id }) => rollToTouch(visit, id))),
    };
  },

  answer(_terms, { world, origin, targets }, { rolls }) {
    const attacks = rolls.map((rolled, index) => ({ rolled, id: targets[index]?.id ?? '' }));
    return {
      consequences: attacks.map(({ rolled, id }) =>
        logLine(
          `${origin.name} ${passed(rolled) ? 'hits' : 'misses'} ${world.name(id)}.`,
          'plain',
          [rolled],
        ),
      ),
      outcomes: Object.fromEntries(
        attacks.map(({ rolled, id }) => [id, passed(rolled) ? PASS : FAIL]),
      ),
    };
  },

  odds: (_terms, visit, onward) =>
    passOr(rollToTouch(visit, visit.targets[0]?.id ?? ''), onward(PASS), fails('miss', 'Miss')),
});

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
      return {
        question: rollQuestion(
          { title, rule: 'dispel', cancelLabel: 'The dispel is wasted' },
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

export const ACTION_CHECKS = [touching, dispelling];
