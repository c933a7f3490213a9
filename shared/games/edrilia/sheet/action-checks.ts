import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { aimedEffect } from '../../../actions/nodes/aimed-effect';
import { d } from '../../../kernel/dice/notation';
import { PASS, passed, passOrFail, type Roll } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import { logLine } from '../../../kernel/model/consequence';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import { dispelCheck, touchAttack } from './checks';
import { overrulingIn, positionOf } from './position';
import { touchRoller } from './rollers';
import { armorClassOf, concealmentOf, unseenBy } from './stance';

// What an action can ask of Edrilia, besides a save.

export const DISPEL_FAILS = fails('failed', 'Dispel fails');

function kindOf({ results }: Visit): Attack['kind'] {
  return results.isMelee ? 'melee' : 'ranged';
}

function rollToTouch(visit: Visit, targetId: string): Roll {
  const { world, origin, results } = visit;
  const [attackerId, kind] = [origin.sourceId ?? '', kindOf(visit)];
  const told = overrulingIn(results);
  const { modifiers, cover, note } = positionOf(world, { attackerId, targetId, kind }, told);
  const roller = touchRoller(world, attackerId, kind);
  const attacker = {
    ...roller,
    label: `At ${world.name(targetId)}`,
    modifiers: [...roller.modifiers, ...modifiers],
  };
  const ac = armorClassOf(world, targetId, {
    attackerId,
    touch: true,
    kind,
    unseen: unseenBy(world, attackerId, targetId),
  });
  return { ...touchAttack(attacker, ac.total + cover), ...(note && { note }) };
}

function rollToFind(visit: Visit, targetId: string): Roll | null {
  const { world, origin } = visit;
  const chance = concealmentOf(world, origin.sourceId ?? '', targetId, kindOf(visit));
  const scale = passOrFail(chance + 1, `a ${chance}% miss chance`, ['Misses', 'Hits']);
  return chance > 0
    ? {
        rollerId: origin.sourceId,
        label: `${world.name(targetId)}’s concealment`,
        dice: d(100),
        modifiers: [],
        scale,
      }
    : null;
}

/** Each ray has its own, so a target can be missed by one and hit by the next. */
export const touching = defineActionCheck('edrilia.touch', z.strictObject({}), {
  words: () => ({ label: 'Attack', text: 'touch attack' }),
  ask(_terms, visit) {
    const heading = {
      title: `Touch attack with ${visit.origin.name}`,
      rule: 'landing',
      cancelLabel: 'The spell is wasted',
    };
    const rolls = visit.targets.flatMap(({ id }) =>
      [rollToTouch(visit, id), rollToFind(visit, id) ?? []].flat(),
    );
    return { question: rollQuestion(heading, ...rolls) };
  },
  answer(_terms, { world, origin, targets }, { rolls }) {
    const left = [...rolls];
    const attacks = targets.map((target) => ({
      target,
      own: left.splice(0, left[1]?.dice[0]?.sides === 100 ? 2 : 1),
    }));
    const hits = attacks.filter(({ own }) => own.every(passed));
    return {
      consequences: attacks.map((each) => {
        const isHit = hits.includes(each);
        const detail =
          isHit && each.own[0]?.natural === 20
            ? 'Left to you: confirm a critical, and type twice the dice'
            : undefined;
        return logLine(
          `${origin.name} ${isHit ? 'hits' : 'misses'} ${world.name(each.target.id)}.`,
          'plain',
          each.own,
          detail,
        );
      }),
      outcome: PASS,
      targets: hits.map(({ target }) => target),
    };
  },
  odds(_terms, visit, onward) {
    const [id, missed] = [visit.targets[0]?.id ?? '', fails('miss', 'Miss')];
    const concealment = rollToFind(visit, id);
    return passOr(
      rollToTouch(visit, id),
      concealment ? passOr(concealment, onward(PASS), missed) : onward(PASS),
      missed,
    );
  },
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

export const ACTION_CHECKS = [touching, dispelling];
