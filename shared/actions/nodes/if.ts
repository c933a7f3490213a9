import { z } from 'zod';
import { type Action, type ActionNode, actionSchema } from '../../kernel/model/action';
import type { World } from '../../kernel/rules/world';
import { defineNode } from '../language/node-kind';

const fields = z.object({
  /** Holds for a creature that is any of these, such as "undead". Empty holds for all. */
  is: z.array(z.string().max(80)).max(20).default([]),
  hitDiceAtMost: z.int().min(0).max(999).nullable().default(null),
  /** For those of whom it holds, and for the rest. */
  branches: z.tuple([
    z.strictObject({ action: actionSchema }),
    z.strictObject({ action: actionSchema }),
  ]),
});
type Fields = z.infer<typeof fields>;

function holds({ is, hitDiceAtMost }: Fields, world: World, id: string): boolean {
  const nature = world.ruleset.combat.natureOf?.(world, id);
  if (!nature) return false;
  const isOfKind = is.length === 0 || is.some((word) => nature.words.includes(word));
  return isOfKind && nature.hitDice <= (hitDiceAtMost ?? Infinity);
}

/** Parts its targets by what kind of creature each is. */
export const ifNode = defineNode('if', fields.shape, {
  fault: (_node, { name, combat }) => (combat.natureOf ? null : `${name} has no kinds of creature`),
  run(node, { world, targets }) {
    const parted = [true, false].map((wanted, branch) => ({
      branch,
      targets: targets.filter(({ id }) => holds(node, world, id) === wanted),
    }));
    return { enters: parted.filter((side) => side.targets.length > 0) };
  },
  words({ is, hitDiceAtMost, branches: [those, rest] }, reading) {
    const whom = [is.join(' or '), hitDiceAtMost !== null && `up to ${hitDiceAtMost} Hit Dice`]
      .filter(Boolean)
      .join(' of ');
    const does = reading.sentenceOf(those.action) || 'nothing';
    // An exception to what an action usually does is for the book, and would crowd a single line.
    const topic = rest.action.length > 0 ? 'note' : 'effect';
    return [
      ...reading.phrasesOf(rest.action),
      { topic, label: 'By kind', text: `${whom}: ${does}` },
    ];
  },
  odds: (node, { world, targets: [first] }, oddsOf) =>
    oddsOf(node.branches[first && holds(node, world, first.id) ? 0 : 1].action),
});

export function when(
  test: Partial<Omit<Fields, 'branches'>>,
  action: Action,
  otherwise: Action = [],
): ActionNode {
  return ifNode.of({ ...test, branches: [{ action }, { action: otherwise }] });
}
