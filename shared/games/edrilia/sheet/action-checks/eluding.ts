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
import { rollToCast } from './miscasting';

// A creature that is only partly here, which a spell may fail to find.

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
    return chance > 0 ? { id, roll: { ...rollToCast(chance, visit), label } } : [];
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
