import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { FAIL, PASS, passed } from '../../../../kernel/dice/roll';
import { impose, logLine } from '../../../../kernel/model/consequence';
import { plainEffect } from '../../../../kernel/model/effect';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { counted } from '../../../../kernel/text';
import { ENERGY_DRAINED, SCORE_IDS, scoresSpent } from '../scores';

const AGAINST = ['spells', 'necromancy'];

/** In a trigger of negative levels: a Fortitude save for each, and those that are failed stay for good. */
export const sheddingLevels = defineActionCheck('edrilia.shedLevels', z.strictObject({}), {
  words: () => ({ label: 'Saving throw', text: 'Fortitude for each level, or it is permanent' }),
  ask(_terms, visit) {
    const { world, origin, targets } = visit;
    const [levels, id] = [aimedEffect(visit)?.amount, targets[0]?.id];
    if (!levels || !id || world.health(id).state === 'dead') return {};
    const save = world.ruleset.saveRoll(world, id, 'fortitude', origin.dc, AGAINST);
    const heading = {
      title: `A Fortitude save for each negative level from ${origin.name}`,
      rule: 'saves',
      hint: 'They are due 24 hours after the spell',
      cancelLabel: 'Not yet',
      forPlayer: { title: 'Fortitude saves' },
    };
    return { question: rollQuestion(heading, ...Array.from({ length: levels }, () => save)) };
  },
  answer(_terms, visit, { rolls }) {
    const [effect, id] = [aimedEffect(visit), visit.targets[0]?.id];
    if (!effect || !id) return {};
    const kept = rolls.filter((rolled) => !passed(rolled)).length;
    const permanent = {
      ...plainEffect(counted(kept, 'permanent negative level'), { kind: 'manual' }),
      conditions: [ENERGY_DRAINED],
      amount: kept,
    };
    const shed = counted(rolls.length - kept, 'negative level');
    return {
      consequences: [
        logLine(`${visit.world.name(id)} is rid of ${shed}.`, 'plain', rolls),
        { type: 'endEffect', effectId: effect.id, bearerIds: [id] },
        ...(kept > 0 ? [impose(permanent, [id])] : []),
      ],
    };
  },
});

/** It fails for whoever has lost all of this ability score. */
export const scoreLasts = defineActionCheck(
  'edrilia.scoreLasts',
  z.strictObject({ score: z.enum(SCORE_IDS) }),
  {
    ask: ({ score }, { world, targets }) => ({
      outcomes: Object.fromEntries(
        targets.map(({ id }) => [id, scoresSpent(world, id).includes(score) ? FAIL : PASS]),
      ),
    }),
    answer: () => ({}),
  },
);
