import { z } from 'zod';
import type { Action, ActionNode } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { OnSave } from '../language/findings';
import { type Quantity, quantitySchema } from '../language/quantity';
import { type Span, spanSchema } from '../language/span';
import { branchesOf, mapNodes } from '../language/tree';
import { check, findCheck } from '../nodes/check';
import { damage } from '../nodes/damage';
import { heal } from '../nodes/heal';
import { ifNode } from '../nodes/if';
import { onSaveOf, savingThrow } from '../nodes/saving-throw';

/** The parts of an action that a spell list has a column for. */
export interface Outline {
  /** The first amount that an ordinary target meets. */
  amount: { kind: HarmKind; quantity: Quantity; types: string[] } | null;
  lasts: Span | null;
  save: { save: string; onSave: OnSave } | null;
}

const amountSchema = z.object({
  amount: quantitySchema,
  types: z.array(z.string()).default([]),
  nonlethal: z.boolean().default(false),
});

/** Without the branches that an ordinary target never takes. */
function usualNodes(ruleset: Ruleset, action: Action): ActionNode[] {
  return action.flatMap((node) => {
    const words = node.kind === ifNode.kind ? (ifNode.in([node])[0]?.is ?? []) : [];
    const isUnusual =
      words.length > 0 && !words.some((word) => ruleset.combat.usualVictim?.includes(word));
    const branches = branchesOf(node);
    const taken = isUnusual && branches[1]?.action.length ? branches.slice(1) : branches;
    return [node, ...taken.flatMap((branch) => usualNodes(ruleset, branch.action))];
  });
}

function amountOf(node: ActionNode): Outline['amount'] {
  const temporary = quantitySchema.safeParse(node.temporary).data;
  if (temporary) return { kind: 'temporary', quantity: temporary, types: [] };
  if (node.kind !== damage.kind && node.kind !== heal.kind) return null;
  const { amount, types, nonlethal } = amountSchema.parse(node);
  return {
    kind: node.kind === heal.kind ? 'healing' : nonlethal ? 'nonlethal' : 'damage',
    quantity: amount,
    types,
  };
}

export function outlineOf(ruleset: Ruleset, action: Action): Outline {
  const nodes = usualNodes(ruleset, action);
  const [amount = null] = nodes.flatMap((node) => amountOf(node) ?? []);
  const [lasts = null] = nodes.flatMap((node) =>
    node.isAside ? [] : (spanSchema.safeParse(node.lasts).data ?? []),
  );
  const found = findCheck(savingThrow, nodes);
  return {
    amount,
    lasts,
    save: found && { save: found.terms.save, onSave: onSaveOf(found.terms, found.branches) },
  };
}

const isSame = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** The same steps with other dice, another duration or another save, wherever they had the old. */
export function withOutline(action: Action, old: Outline, changes: Partial<Outline>): Action {
  const { amount, lasts, save } = changes;
  const changed = mapNodes(action, (node) => {
    const own = amountOf(node);
    const isMain = amount && own && isSame(own.quantity, old.amount?.quantity);
    const isRetyped =
      isMain &&
      node.kind === damage.kind &&
      amount.types.length > 0 &&
      isSame(own.types, old.amount?.types);
    return {
      ...node,
      ...(isMain && { [own.kind === 'temporary' ? 'temporary' : 'amount']: amount.quantity }),
      ...(isRetyped && { types: amount.types }),
      ...(lasts !== undefined &&
        'lasts' in node &&
        !node.isAside &&
        isSame(node.lasts, old.lasts) && { lasts }),
    };
  });
  return check.changedIn(changed, ({ check: id, terms }) =>
    save && id === savingThrow.id && terms.save === old.save?.save
      ? { terms: { ...terms, save: save.save } }
      : {},
  );
}
