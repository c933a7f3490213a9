import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import type { Rolled } from '../../../../kernel/dice/roll';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { type Consequence, logLine, impose } from '../../../../kernel/model/consequence';
import { plainEffect } from '../../../../kernel/model/effect';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { HOUR, counted } from '../../../../kernel/text';
import { scoreNow } from '../scores';

function lifeIn({ world, targets }: Visit): number {
  return targets.reduce((sum, { id }) => {
    const toDeath = world.hitPoints(id).now + (scoreNow(world, id, 'constitution') ?? 0);
    return sum + Math.max(0, toDeath + world.vitals(id).temporary);
  }, 0);
}

function fed(
  { world, origin }: Visit,
  id: string,
  temporary: number,
  rolls: Rolled[] = [],
): Consequence[] {
  const { name, sourceId } = origin;
  const plan = { ...plainEffect(name, { kind: 'seconds', seconds: HOUR }), sourceId };
  const text = `${name} grants ${world.name(id)} ${counted(temporary, 'temporary hit point')}.`;
  return [logLine(text, 'plain', rolls), { ...impose(plan, [id]), temporary }];
}

/** It stands before some damage and again after it, and gives the caster for an hour what the targets have lost. */
export const feeding = defineActionCheck('edrilia.feed', z.strictObject({ isAfter: z.boolean() }), {
  words: ({ isAfter }) =>
    isAfter ? { label: 'Effect', text: 'the caster gains it as temporary hit points' } : null,
  ask({ isAfter }, visit) {
    const { origin, results } = visit;
    if (!isAfter) return { results: { life: lifeIn(visit) } };
    const gained = Number(results.life) - lifeIn(visit);
    return { consequences: gained > 0 ? fed(visit, origin.sourceId ?? '', gained) : [] };
  },
  answer: () => ({}),
});

const POINTS_A_LEVEL = 5;

/** What undead gain for an hour from a ray that would give the living so many d4 of negative levels. */
export const gorging = defineActionCheck(
  'edrilia.gorge',
  z.strictObject({ dice: z.int().min(1).max(9) }),
  {
    words: ({ dice }) => ({
      label: 'Effect',
      text: `${dice}d4 × ${POINTS_A_LEVEL} temporary hit points for 1 hour`,
    }),
    ask({ dice: count }, { origin }) {
      const heading = {
        title: `Temporary hit points from ${origin.name}`,
        rule: 'damage',
        cancelLabel: 'Waive it',
      };
      const label = `${POINTS_A_LEVEL} for each point`;
      return {
        question: rollQuestion(heading, {
          rollerId: origin.sourceId,
          label,
          dice: [{ count, sides: 4 }],
          modifiers: [],
        }),
      };
    },
    answer: (_terms, visit, { rolls }) => ({
      consequences: visit.targets.flatMap(({ id }) =>
        fed(visit, id, POINTS_A_LEVEL * (rolls[0]?.total ?? 0), rolls),
      ),
    }),
  },
);
