import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { d } from '../../../../kernel/dice/notation';
import type { Roll } from '../../../../kernel/dice/roll';
import { asTargets, idsOf } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import type { Answer } from '../../../../kernel/model/question';
import type { Onward, Visit } from '../../../../kernel/rules/action-parts';
import { choiceQuestion, rollQuestion } from '../../../../kernel/rules/questions';

// Where a teleport comes out. Its branch is what a mishap does to the travellers.

const ARRIVALS = [
  { id: 'on', label: 'On target' },
  { id: 'off', label: 'Off target by d% of the distance' },
  { id: 'similar', label: 'In a similar place' },
  { id: 'mishap', label: 'A mishap', fails: true },
];

/** The least roll for each arrival after the first. */
const FAMILIARITY = {
  'Very familiar': [98, 100, 101],
  'Studied carefully': [95, 98, 100],
  'Seen casually': [89, 95, 99],
  'Viewed once': [77, 89, 97],
  'A false destination': [80, 81, 93],
};
type Familiarity = keyof typeof FAMILIARITY;
const familiaritySchema = z.enum(Object.keys(FAMILIARITY) as Familiarity[]);

function rolling({ origin }: Visit, familiarity: Familiarity, isAstray: boolean): Verdict {
  const outcomes = ARRIVALS.map((arrival, index) => ({
    ...arrival,
    from: FAMILIARITY[familiarity][index - 1] ?? null,
  }));
  const roll: Roll = {
    rollerId: origin.sourceId,
    label: 'Arrival',
    dice: d(isAstray ? 20 : 100),
    modifiers: isAstray ? [{ label: 'astray', value: 80 }] : [],
    scale: { target: familiarity, outcomes, overrides: [], isTable: true },
  };
  const heading = {
    title: `Where ${origin.name} leads`,
    rule: 'landing',
    cancelLabel: 'On target',
  };
  return { question: rollQuestion(heading, roll), memo: familiarity };
}

function arriving({ origin, targets, memo }: Visit, { rolls }: Answer, branches: Onward): Verdict {
  const arrival = ARRIVALS.find(({ id }) => id === rolls[0]?.outcome);
  const consequences = [
    logLine(`${origin.name}: ${arrival?.label.toLowerCase()}.`, 'plain', rolls),
  ];
  if (!arrival?.fails) return { consequences };
  const travellers = asTargets([...new Set([origin.sourceId ?? [], idsOf(targets)].flat())]);
  const performs = branches.map(({ action }) => ({ action, origin, targets: travellers }));
  return { consequences, performs, repeats: true, memo };
}

export const teleporting = defineActionCheck('edrilia.teleport', z.strictObject({}), {
  leadsToMishap: true,
  words: () => ({
    label: 'Check',
    text: 'a roll by how well the place is known, with this for each mishap',
  }),
  ask(_terms, visit) {
    if (visit.memo !== null) return rolling(visit, familiaritySchema.parse(visit.memo), true);
    const heading = {
      title: 'How well is the place known?',
      rule: 'landing',
      cancelLabel: 'On target',
    };
    const options = familiaritySchema.options.map((label) => ({ id: label, label }));
    return { question: choiceQuestion(heading, options) };
  },
  answer(_terms, visit, answer, branches) {
    if (visit.memo !== null) return arriving(visit, answer, branches);
    const familiarity = familiaritySchema.parse(answer.outcome);
    return rolling(visit, familiarity, familiarity === 'A false destination');
  },
});
