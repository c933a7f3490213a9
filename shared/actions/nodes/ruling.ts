import { z } from 'zod';
import { form, one } from '../../kernel/forms/form';
import { idsOf } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import { choiceQuestion, CONFIRM } from '../../kernel/rules/questions';
import { defineNode } from '../language/node-kind';
import { ASKED, notesIn } from '../language/phrases';
import { listed } from '../../kernel/text';
import { optionsSchema, optionFindings } from './options';

const fields = z.object({
  question: z.string().min(1).max(120),
  /** The first is the usual answer, by which the action is described and weighed. */
  branches: optionsSchema,
});

/** Parts its targets by something that no sheet holds, such as whether one wears metal. */
export const rulingNode = defineNode('ruling', fields.shape, {
  run({ question, branches }, { world, origin, targets }) {
    const ids = [...new Set(idsOf(targets))];
    const options = branches.map(({ label }, index) => ({ id: String(index), label }));
    const heading = { title: question, rule: 'landing', cancelLabel: 'Waive it' };
    if (ids.length <= 1) {
      const hint = [origin.name, ...ids.map((id) => world.name(id))].join(' on ');
      return { question: choiceQuestion({ ...heading, hint }, options) };
    }
    const inputs = form(Object.fromEntries(ids.map((id) => [id, one(world.name(id), options)])));
    return { question: choiceQuestion({ ...heading, hint: origin.name }, CONFIRM, inputs) };
  },
  answer({ question, branches }, { world, targets }, { outcome, values }) {
    const parted = branches.map(({ label }, branch) => ({
      label,
      branch,
      targets: targets.filter(({ id }) => (values[id] ?? outcome) === String(branch)),
    }));
    const taken = parted.filter(
      (side) => side.targets.length > 0 || outcome === String(side.branch),
    );
    return {
      consequences: taken.map(({ label, targets: those }) => {
        const names = listed([...new Set(idsOf(those))].map((id) => world.name(id)));
        return logLine(`${question} ${label}${names && `, for ${names}`}.`);
      }),
      enters: taken.map(({ branch, targets: those }) => ({ branch, targets: those })),
    };
  },
  words({ question, branches: [usual, ...others] }, reading) {
    const answers = others.map(
      ({ label, action }) => `${label}: ${reading.sentenceOf(action) || 'nothing is rolled'}`,
    );
    return [
      ...reading.phrasesOf(usual?.action ?? []),
      { topic: 'note', label: ASKED, text: `${question} ${answers.join('. ')}` },
      ...others.flatMap(({ action }) => notesIn(reading.phrasesOf(action))),
    ];
  },
  findings: optionFindings,
  odds: ({ branches: [usual] }, _visit, oddsOf) => oddsOf(usual?.action ?? []),
});
