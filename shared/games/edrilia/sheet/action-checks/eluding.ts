import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { after, checking } from '../../../../actions/nodes/check';
import { FAIL, PASS, passed, type Roll } from '../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { lentTo } from '../lent';
import { isIncorporeal } from '../nature';
import { seesTheUnseen } from '../senses';
import { rollToCast } from './miscasting';

// A creature that is only partly here, which a spell may fail to find.

const PASSES_THROUGH = 50;

const termsSchema = z.strictObject({
  /** It is the chance of the incorporeal, and not that of a spell such as blink. */
  isBodiless: z.boolean().optional(),
});
type Terms = z.infer<typeof termsSchema>;

/** In percent. A caster who sees the ethereal can aim at it. */
export function chanceToElude(world: World, id: string, casterId: string): number {
  const chance = Math.max(0, ...lentTo(world, id, 'eludesSpells'));
  return chance > 0 && id !== casterId && !seesTheUnseen(world, casterId) ? chance : 0;
}

/** Against a spell that deals no damage. A friend's is let through. */
export function chanceToPassThrough(world: World, id: string, casterId: string): number {
  const caster = world.find('sheet', casterId);
  const isFriend = caster?.side === world.sheet(id).side;
  return isIncorporeal(world, id) && !isFriend && !(caster && isIncorporeal(world, casterId))
    ? PASSES_THROUGH
    : 0;
}

function rollsToFind({ isBodiless }: Terms, visit: Visit): { id: string; roll: Roll }[] {
  const { world, origin, targets } = visit;
  return targets.flatMap(({ id }) => {
    const chance = (isBodiless ? chanceToPassThrough : chanceToElude)(
      world,
      id,
      origin.sourceId ?? '',
    );
    const label = `At ${world.name(id)}`;
    const why = isBodiless && { note: 'It is incorporeal' };
    return chance > 0 ? { id, roll: { ...rollToCast(chance, visit), label, ...why } } : [];
  });
}

export const eluding = defineActionCheck('edrilia.eluding', termsSchema, {
  ask(terms, visit) {
    const rolls = rollsToFind(terms, visit).map(({ roll }) => roll);
    const heading = {
      title: `Does ${visit.origin.name} find its target?`,
      rule: 'landing',
      cancelLabel: 'Waive the roll',
    };
    return rolls.length > 0 ? { question: rollQuestion(heading, ...rolls) } : { outcome: PASS };
  },
  answer(terms, visit, { rolls }) {
    const { world, origin, targets } = visit;
    const tried = rollsToFind(terms, visit).flatMap(({ id }, place) =>
      rolls[place] ? { id, rolled: rolls[place] } : [],
    );
    const missed = tried.flatMap(({ id, rolled }) => (passed(rolled) ? [] : id));
    return {
      consequences: tried.map(({ id, rolled }) =>
        logLine(
          `${origin.name} ${passed(rolled) ? 'finds' : 'misses'} ${world.name(id)}.`,
          'plain',
          [rolled],
        ),
      ),
      outcomes: Object.fromEntries(
        targets.map(({ id }) => [id, missed.includes(id) ? FAIL : PASS]),
      ),
    };
  },
  cancel: () => ({ outcome: PASS }),
  odds(terms, visit, onward) {
    const own = rollsToFind(terms, visit).find(({ id }) => id === visit.targets[0]?.id);
    return own ? passOr(own.roll, onward(PASS), fails('eluded', 'Eluded')) : onward(PASS);
  },
});

export function unlessEluded(action: Action, terms: Terms = {}): ActionNode {
  return checking(eluding, terms, after(PASS, action));
}
