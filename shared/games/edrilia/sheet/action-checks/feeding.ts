import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { logLine, impose } from '../../../../kernel/model/consequence';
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

/** It stands before some damage and again after it, and gives the caster for an hour what the targets have lost. */
export const feeding = defineActionCheck('edrilia.feed', z.strictObject({ isAfter: z.boolean() }), {
  words: ({ isAfter }) =>
    isAfter ? { label: 'Effect', text: 'the caster gains it as temporary hit points' } : null,
  ask({ isAfter }, visit) {
    const { world, origin, results } = visit;
    if (!isAfter) return { results: { life: lifeIn(visit) } };
    const [id, temporary] = [origin.sourceId ?? '', Number(results.life) - lifeIn(visit)];
    if (!(temporary > 0)) return {};
    const plan = { ...plainEffect(origin.name, { kind: 'seconds', seconds: HOUR }), sourceId: id };
    return {
      consequences: [
        logLine(
          `${origin.name} grants ${world.name(id)} ${counted(temporary, 'temporary hit point')}.`,
        ),
        { ...impose(plan, [id]), temporary },
      ],
    };
  },
  answer: () => ({}),
});
