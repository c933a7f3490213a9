import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { numberOf } from '../../../../actions/numbers/number-of';
import {
  FAIL,
  type Modifier,
  PASS,
  passed,
  passOrFail,
  type Roll,
} from '../../../../kernel/dice/roll';
import { forPlayers, logLine } from '../../../../kernel/model/consequence';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { rollerOf } from '../../../../kernel/rules/roller';
import type { World } from '../../../../kernel/rules/world';
import { maneuverRoll } from '../checks';
import { slipperinessOf } from '../slippery';
import { cmbOf } from '../maneuver-numbers';
import type { ScoreId } from '../conditions';
import { printedModifier, shiftsBy } from '../scores';
import { type Effort, effortSchema } from '../lent';

// A creature's own check against something that a spell has put in its way.

export const EFFORTS: Record<Effort, string> = {
  maneuver: 'Combat manoeuvre',
  strength: 'Strength',
  intelligence: 'Intelligence',
  'escape artist': 'Escape Artist',
};

const termsSchema = z.strictObject({
  by: effortSchema,
  /** In place of the spell's own. */
  dc: z.int().optional(),
  /** The sheet has no Escape Artist, so this is the whole of it. Without it, Dexterity alone counts. */
  skill: z.int().optional(),
});
type Terms = z.infer<typeof termsSchema>;

function abilityCheck(world: World, id: string, score: ScoreId, base: Modifier): Modifier[] {
  const rule = { printed: [], shifts: shiftsBy(score), stats: ['skills'] };
  return numberOf(world, id, rule, { base: [base] }).modifiers;
}

function effortOf(world: World, id: string, { by, skill }: Terms): Modifier[] {
  const grease = world.hasCondition(id, 'grappled') ? slipperinessOf(world, id) : [];
  if (by === 'maneuver') return cmbOf(world, id, 'grapple', grease).modifiers;
  const score = by === 'escape artist' ? 'dexterity' : by;
  const base = { label: EFFORTS[by], value: skill ?? printedModifier(world, id, score) };
  const skilled = by === 'escape artist' ? slipperinessOf(world, id) : [];
  return [...abilityCheck(world, id, score, base), ...skilled];
}

/** Only a manoeuvre is decided by a natural 1 or 20. */
function rollOf(terms: Terms, { world, origin }: Visit, id: string): Roll {
  const { by, dc = origin.dc } = terms;
  const roll = maneuverRoll(rollerOf(world, id, ...effortOf(world, id, terms)), dc);
  const naturals = by === 'maneuver' ? roll.scale?.overrides : [];
  return { ...roll, scale: passOrFail(dc, `DC ${dc}`, ['Fails', 'Succeeds'], naturals) };
}

export const struggling = defineActionCheck('edrilia.struggle', termsSchema, {
  words: ({ by, dc }, reading) => ({
    label: 'Check',
    text: `${EFFORTS[by]} against ${(dc ?? reading.dc) === null ? 'the spell’s DC' : `DC ${dc ?? reading.dc}`}`,
  }),
  ask(terms, visit) {
    const title = `${EFFORTS[terms.by]} check`;
    const heading = {
      title: `${title}${visit.origin.name && ` against ${visit.origin.name}`}`,
      rule: 'manoeuvres',
      cancelLabel: 'Waive the check',
      forPlayer: { title },
    };
    const rolls = visit.targets.map(({ id }) => rollOf(terms, visit, id));
    return rolls.length > 0 ? { question: rollQuestion(heading, ...rolls) } : {};
  },
  answer: (_terms, _visit, { rolls }) => ({
    consequences: rolls.map((rolled) =>
      forPlayers(
        logLine(`${rolled.label} ${passed(rolled) ? 'makes' : 'fails'} the check.`, 'plain', [
          rolled,
        ]),
        [rolled.rollerId ?? ''],
      ),
    ),
    outcomes: Object.fromEntries(
      rolls.map((rolled) => [rolled.rollerId ?? '', passed(rolled) ? PASS : FAIL]),
    ),
  }),
});
