import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { numberOf } from '../../../../actions/numbers/number-of';
import { d } from '../../../../kernel/dice/notation';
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
import { cmbOf } from '../maneuver-numbers';
import type { ScoreId } from '../conditions';
import { printedModifier, shiftsBy } from '../scores';

// A creature's own check against something that a spell has put in its way.

export const EFFORTS = {
  maneuver: 'Combat manoeuvre',
  strength: 'Strength',
  intelligence: 'Intelligence',
  'escape artist': 'Escape Artist',
  acrobatics: 'Acrobatics',
};
export type Effort = keyof typeof EFFORTS;

const termsSchema = z.strictObject({
  by: z.enum(Object.keys(EFFORTS) as Effort[]),
  /** In place of the spell's own. */
  dc: z.int().optional(),
  /** The sheet has no such skills, so this is the whole of one. Without it, the score alone counts. */
  skill: z.int().optional(),
});
export type StruggleTerms = z.infer<typeof termsSchema>;

function scoreBehind(by: Exclude<Effort, 'maneuver'>): ScoreId {
  return by === 'escape artist' || by === 'acrobatics' ? 'dexterity' : by;
}

export function effortOf(world: World, id: string, { by, skill }: StruggleTerms): Modifier[] {
  if (by === 'maneuver') return cmbOf(world, id, 'grapple').modifiers;
  const score = scoreBehind(by);
  const rule = { printed: [], shifts: shiftsBy(score), stats: ['skills'] };
  const base = [{ label: EFFORTS[by], value: skill ?? printedModifier(world, id, score) }];
  return numberOf(world, id, rule, { base }).modifiers;
}

function rollOf(terms: StruggleTerms, { world, origin }: Visit, id: string): Roll {
  const { by, dc = origin.dc, skill } = terms;
  const roller = rollerOf(world, id, ...effortOf(world, id, terms));
  // A manoeuvre is an attack roll, and so has its natural 1 and 20.
  const naturals = by === 'maneuver' ? maneuverRoll(roller, dc).scale?.overrides : [];
  const scale = passOrFail(dc, `DC ${dc}`, ['Fails', 'Succeeds'], naturals);
  const isUntrained = by !== 'maneuver' && scoreBehind(by) !== by && skill === undefined;
  return { ...roller, dice: d(20), scale, ...(isUntrained && { note: 'Add any ranks in it' }) };
}

export const struggling = defineActionCheck('edrilia.struggle', termsSchema, {
  words: ({ by, dc }, reading) => ({
    label: 'Check',
    text: `${EFFORTS[by]} against ${(dc ?? reading.dc) === null ? 'the spell’s DC' : `DC ${dc ?? reading.dc}`}`,
  }),
  ask(terms, visit) {
    const title = `${EFFORTS[terms.by]} check`;
    const heading = {
      title: `${title} against ${visit.origin.name}`,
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

/** How the bearer of an effect can get out of it. */
export interface Escape {
  /** The usual way comes first. */
  by: Effort[];
  /** In place of the spell's own. */
  dc?: number;
  /** That of a Strength check, where it is another. */
  strengthDc?: number;
  /** The DC is a CMD, which grows with the caster level. */
  addsCasterLevel?: true;
  takes: 'a move action' | 'a standard action' | 'a full round';
}
