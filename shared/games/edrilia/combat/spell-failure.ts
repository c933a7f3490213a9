import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { after, checking } from '../../../actions/nodes/check';
import { d } from '../../../kernel/dice/notation';
import { FAIL, PASS, passed, passOrFail, type Roll } from '../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../kernel/model/action';
import { logLine } from '../../../kernel/model/consequence';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { lentTo } from '../sheet/lent';

// What makes a spell fail outright, whether it is cast or comes from an item.

const DEAF_FAILURE = 20;

function failureRoll({ world, origin }: Visit, percent: number): Roll {
  const scale = passOrFail(percent + 1, `a ${percent}% chance of failure`, ['Miscast', 'Cast']);
  return { ...rollerOf(world, origin.sourceId ?? ''), dice: d(100), scale };
}

export const deafness = defineActionCheck('edrilia.deafness', z.strictObject({}), {
  ask: (_terms, visit) => ({
    question: rollQuestion(
      {
        title: `Casting ${visit.origin.name} while deafened`,
        rule: 'conditions',
        cancelLabel: 'Waive the roll',
      },
      failureRoll(visit, DEAF_FAILURE),
    ),
  }),
  answer: (_terms, { origin }, { outcome, rolls }) =>
    outcome === PASS
      ? { outcome, consequences: [logLine(`${origin.name} is spoken right.`, 'plain', rolls)] }
      : { consequences: [logLine(`${origin.name} is misspoken, and lost.`, 'danger', rolls)] },
  cancel: () => ({ outcome: PASS }),
  odds: (_terms, visit, onward) =>
    passOr(failureRoll(visit, DEAF_FAILURE), onward(PASS), fails('miscast', 'Miscast')),
});

export function unlessMisspoken(world: World, id: string, action: Action): Action {
  return world.hasCondition(id, 'deafened')
    ? [checking(deafness, {}, after(PASS, action))]
    : action;
}

/** In percent. A caster who sees the ethereal can aim at it. */
export function chanceToElude(world: World, id: string, casterId: string): number {
  const chance = Math.max(0, ...lentTo(world, id, 'eludesSpells'));
  return chance > 0 && id !== casterId && lentTo(world, casterId, 'sees').length === 0 ? chance : 0;
}

function rollsToFind(visit: Visit): { id: string; roll: Roll }[] {
  const { world, origin, targets } = visit;
  return targets.flatMap(({ id }) => {
    const chance = chanceToElude(world, id, origin.sourceId ?? '');
    const label = `At ${world.name(id)}`;
    return chance > 0 ? { id, roll: { ...failureRoll(visit, chance), label } } : [];
  });
}

export const eluding = defineActionCheck('edrilia.eluding', z.strictObject({}), {
  ask(_terms, visit) {
    const rolls = rollsToFind(visit).map(({ roll }) => roll);
    const heading = {
      title: `Does ${visit.origin.name} find its target?`,
      rule: 'landing',
      cancelLabel: 'Waive the roll',
    };
    return rolls.length > 0 ? { question: rollQuestion(heading, ...rolls) } : { outcome: PASS };
  },
  answer(_terms, visit, { rolls }) {
    const { world, origin, targets } = visit;
    const tried = rollsToFind(visit).flatMap(({ id }, place) =>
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
  odds(_terms, visit, onward) {
    const own = rollsToFind(visit).find(({ id }) => id === visit.targets[0]?.id);
    return own ? passOr(own.roll, onward(PASS), fails('eluded', 'Eluded')) : onward(PASS);
  },
});

export function unlessEluded(action: Action): ActionNode {
  return checking(eluding, {}, after(PASS, action));
}
