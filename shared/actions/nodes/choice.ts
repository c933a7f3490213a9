import { z } from 'zod';
import { d } from '../../kernel/dice/notation';
import { logLine } from '../../kernel/model/consequence';
import { choiceQuestion, rollQuestion } from '../../kernel/rules/questions';
import { tableScale } from '../../kernel/rules/tables';
import { defineNode } from '../language/node-kind';
import { choicePhrases } from './choice-words';
import { optionsSchema, optionFindings } from './options';

const fields = z.object({
  /** A die picks for each target, in place of the caster. */
  byLot: z.boolean().default(false),
  branches: optionsSchema,
});

/** One of several things that a spell can do. */
export const choice = defineNode('choice', fields.shape, {
  run({ byLot, branches }, { world, origin, targets }) {
    const options = branches.map(({ label }, index) => ({ id: String(index), label }));
    const heading = {
      title: `${origin.name}: which?`,
      rule: 'landing',
      cancelLabel: 'None of them',
    };
    if (!byLot)
      return {
        question: choiceQuestion({ ...heading, forPlayer: { id: origin.sourceId } }, options),
      };
    const scale = tableScale(
      origin.name,
      options.map((option, index) => ({ ...option, from: index + 1, to: index + 1 })),
    );
    const rolls = targets.map(({ id }) => ({
      rollerId: origin.sourceId,
      label: world.name(id),
      dice: d(branches.length),
      modifiers: [],
      scale,
    }));
    return rolls.length > 0 ? { question: rollQuestion(heading, ...rolls) } : {};
  },
  answer({ byLot, branches }, { origin, targets }, { outcome, rolls }) {
    const labelOf = (id: string | null): string => branches[Number(id)]?.label ?? '';
    if (!byLot)
      return {
        consequences: [logLine(`${origin.name}: ${labelOf(outcome)}.`)],
        enters: [{ branch: Number(outcome), targets }],
      };
    const parted = branches.map((_, branch) => ({
      branch,
      targets: targets.filter((_target, place) => rolls[place]?.outcome === String(branch)),
    }));
    return {
      consequences: rolls.map((rolled) =>
        logLine(`${rolled.label}: ${labelOf(rolled.outcome)}.`, 'plain', [rolled]),
      ),
      enters: parted.filter((side) => side.targets.length > 0),
    };
  },
  words: ({ byLot, branches }, reading) =>
    choicePhrases(byLot ? 'By lot' : 'A choice', branches, reading),
  findings: optionFindings,
});
