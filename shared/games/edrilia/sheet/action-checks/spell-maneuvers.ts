import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { MANEUVERS } from '../../../../features/records/maneuver-line';
import { type Roll, type Rolled, passed, FAIL, PASS } from '../../../../kernel/dice/roll';
import { type Consequence, endOn, logLine } from '../../../../kernel/model/consequence';
import type { Effect } from '../../../../kernel/model/effect';
import type { Verdict } from '../../../../kernel/model/progress';
import { fails } from '../../../../kernel/odds/chances';
import { passOr } from '../../../../kernel/odds/rolls';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import { capitalised } from '../../../../kernel/text';
import { maneuverRoll } from '../checks';
import { cmdOf, knowsManeuvers } from '../maneuver-numbers';
import { spellBonusSchema, spellModifiers } from './spell-attacks';
import { isHelpless } from '../stance';

// A manoeuvre by something that a spell has made. One roll is held against the CMD of each target.

const KEEPING_HOLD = 5;

const termsSchema = spellBonusSchema.extend({ maneuver: z.enum(MANEUVERS) });
type Terms = z.infer<typeof termsSchema>;

/** What this same area has a grip on them with. */
function gripsOn(visit: Visit, id: string): Effect[] {
  const areaId = aimedEffect(visit)?.id;
  return visit.world
    .effectsOn(id)
    .filter(
      ({ within, conditions }) => areaId && within === areaId && conditions.includes('grappled'),
    );
}

/** The total that it takes. Null if it cannot be done to this creature. */
function neededFor({ maneuver }: Terms, visit: Visit, id: string): number | null {
  const cmd = cmdOf(visit.world, id, maneuver);
  return cmd && cmd.total - (gripsOn(visit, id).length > 0 ? KEEPING_HOLD : 0);
}

/** Its scale is that of the easiest target, and its note has them all. */
function rollFor(terms: Terms, visit: Visit): Roll | null {
  const { world, origin, targets } = visit;
  const open = targets.flatMap(({ id }) => {
    const needed = neededFor(terms, visit, id);
    const caveat =
      gripsOn(visit, id).length > 0
        ? ', being held'
        : knowsManeuvers(world, id, 'cmd')
          ? ''
          : ', whose sheet has no CMD';
    return needed === null ? [] : { needed, text: `${needed} for ${world.name(id)}${caveat}` };
  });
  if (open.length === 0) return null;
  const roller = {
    rollerId: origin.sourceId,
    label: origin.name,
    modifiers: spellModifiers(visit, terms),
  };
  const roll = maneuverRoll(roller, Math.min(...open.map(({ needed }) => needed)));
  return { ...roll, note: `It takes ${open.map(({ text }) => text).join('; ')}` };
}

function verdictOn(
  terms: Terms,
  visit: Visit,
  id: string,
  rolled?: Rolled,
): { outcome: string; consequences: Consequence[] } {
  const { world, origin } = visit;
  const [needed, name] = [neededFor(terms, visit, id), world.name(id)];
  const isDecided = rolled?.natural === 20 || (rolled?.byHand && rolled.total === 0);
  const margin = isDecided
    ? Math.max(0, (rolled?.total ?? 0) - (needed ?? 0))
    : (rolled?.total ?? 0) - (needed ?? 0);
  const isBeaten =
    needed !== null && (isHelpless(world, id) || (rolled && passed(rolled) && margin >= 0));
  if (!isBeaten) {
    const text =
      needed === null
        ? `No ${terms.maneuver} works on ${name}.`
        : `${name} withstands ${origin.name}.`;
    const freed = endOn(id, gripsOn(visit, id));
    return { outcome: FAIL, consequences: [logLine(text), ...freed] };
  }
  const feet = 5 + 5 * Math.floor(Math.max(0, margin) / 5);
  const does =
    terms.maneuver === 'bull rush'
      ? `pushes ${name} back ${feet} ft`
      : `${terms.maneuver}s ${name}`;
  return { outcome: PASS, consequences: [logLine(`${origin.name} ${does}.`)] };
}

function settled(terms: Terms, visit: Visit, rolled?: Rolled): Verdict {
  const verdicts = visit.targets.map(({ id }) => ({ id, ...verdictOn(terms, visit, id, rolled) }));
  return {
    consequences: [
      ...(rolled
        ? [logLine(`${visit.origin.name} tries to ${terms.maneuver}.`, 'plain', [rolled])]
        : []),
      ...verdicts.flatMap(({ consequences }) => consequences),
    ],
    outcomes: Object.fromEntries(verdicts.map(({ id, outcome }) => [id, outcome])),
  };
}

export const spellManeuver = defineActionCheck('edrilia.spellManeuver', termsSchema, {
  words: ({ maneuver }) => ({ label: 'Attack', text: `${maneuver} against CMD` }),
  ask(terms, visit) {
    const roll = rollFor(terms, visit);
    const heading = {
      title: `${capitalised(terms.maneuver)} by ${visit.origin.name}`,
      rule: 'manoeuvres',
      cancelLabel: 'Do not try',
    };
    return roll ? { question: rollQuestion(heading, roll) } : settled(terms, visit);
  },
  answer: (terms, visit, { rolls }) => settled(terms, visit, rolls[0]),
  odds(terms, visit, onward) {
    const [roll, withstood] = [rollFor(terms, visit), fails('withstood', 'Withstood')];
    if (!roll) return withstood;
    return isHelpless(visit.world, visit.targets[0]?.id ?? '')
      ? onward(PASS)
      : passOr(roll, onward(PASS), withstood);
  },
});
