import { z } from 'zod';
import { form, whole } from '../../kernel/forms/form';
import { actionSchema, type Target } from '../../kernel/model/action';
import { refuse } from '../../kernel/refusal';
import { choiceQuestion, CONFIRM } from '../../kernel/rules/questions';
import { counted } from '../../kernel/text';
import { defineNode, type NodeProgress } from '../language/node-kind';
import { quantitySchema, quantityWords, valueAt } from '../language/quantity';

const MOST_SHARED = 40;

const fields = z.object({
  /** "ray", "missile". */
  noun: z.string().min(1).max(40),
  count: quantitySchema.refine(
    (terms) => terms.every(({ dice }) => dice.length === 0),
    'It cannot be rolled',
  ),
  branches: z.tuple([z.strictObject({ action: actionSchema })]),
});
type Fields = z.infer<typeof fields>;

function countAt({ count }: Fields, casterLevel: number): number {
  return Math.max(1, Math.min(MOST_SHARED, valueAt(count, casterLevel)));
}

/** As evenly as can be, the first target first. */
function evenShares(total: number, targets: readonly Target[]): number[] {
  return targets.map(
    (_, place) => Math.floor(total / targets.length) + Number(place < total % targets.length),
  );
}

function sending(targets: readonly Target[], shares: readonly number[]): NodeProgress {
  return {
    enters: [
      {
        branch: 0,
        targets: targets.flatMap((target, place) => Array<Target>(shares[place] ?? 0).fill(target)),
      },
    ],
  };
}

/** Shares rays or missiles among the targets. Under it, a target stands once for each that is aimed at it. */
export const share = defineNode('share', fields.shape, {
  run(node, { world, origin, targets }) {
    const total = countAt(node, origin.casterLevel);
    const shares = evenShares(total, targets);
    if (targets.length <= 1) return sending(targets, shares);
    const inputs = form(
      Object.fromEntries(
        targets.map(({ id }, place) => [id, whole(world.name(id), shares[place] ?? 0, [0, total])]),
      ),
    );
    const heading = {
      title: `Share out ${counted(total, node.noun)}`,
      rule: 'landing',
      cancelLabel: 'The spell is wasted',
      forPlayer: { id: origin.sourceId, fieldKeys: targets.map(({ id }) => id) },
    };
    return { question: choiceQuestion(heading, CONFIRM, inputs) };
  },
  answer(node, { origin, targets }, { values }) {
    const [total, shares] = [
      countAt(node, origin.casterLevel),
      targets.map(({ id }) => Number(values[id] ?? 0)),
    ];
    const sum = shares.reduce((all, each) => all + each, 0);
    if (sum < 1 || sum > total)
      refuse('invalid', `That is ${counted(sum, node.noun)}, and the spell has ${total}.`);
    return sending(targets, shares);
  },
  words(node, reading) {
    const { caster } = reading;
    const number = caster
      ? counted(countAt(node, caster.casterLevel), node.noun)
      : `${node.noun}s: ${quantityWords(node.count)}`;
    return [
      { topic: 'amount', label: 'Shared out', text: number },
      ...reading.phrasesOf(node.branches[0].action),
    ];
  },
  findings: (node, survey) =>
    survey
      .of(node.branches[0].action)
      .map((found) =>
        found.is === 'damage' ? { ...found, times: countAt(node, survey.casterLevel) } : found,
      ),
  odds: ({ branches: [{ action }] }, _visit, oddsOf) => oddsOf(action),
});
