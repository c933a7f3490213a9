import { formulaIn } from '../../kernel/dice/notation';
import { initialValues, type Presentation, type Values } from '../../kernel/forms/field';
import {
  form,
  type Form,
  type Input,
  labelled,
  list,
  one,
  optionalWhole,
  whole,
  worded,
} from '../../kernel/forms/form';
import type { Action } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import type { Bonus } from '../../kernel/model/effect';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { fixed, points, type Quantity } from '../language/quantity';
import { TIME_UNITS, type TimeUnit } from '../language/span';
import { branchesOf } from '../language/tree';
import { kindOf } from '../nodes';
import { area } from '../nodes/area';
import { check } from '../nodes/check';
import { effect } from '../nodes/effect';
import { manual } from '../nodes/manual';
import { summon } from '../nodes/summon';
import { amountNode, type Blow } from './blow';
import { checkedAction } from './validation';

// The short form is the quick way to write a spell's action: dice, a duration and a condition.
// The keys and defaults of its fields are part of the format.

export const AMOUNT_KINDS = labelled<HarmKind>({
  damage: 'Damage',
  healing: 'Healing',
  nonlethal: 'Nonlethal damage',
  temporary: 'Temporary hit points',
});

export function bonusForm(ruleset: Pick<Ruleset, 'bonusStats' | 'bonusTypes'>): Form<Bonus> {
  return form({
    stat: one('To', ruleset.bonusStats),
    value: whole('Amount', 1, [-99, 99]),
    type: one('Type', ruleset.bonusTypes),
  });
}

export function durationInputs(more: Presentation): {
  length: Input<number | null>;
  unit: Input<TimeUnit>;
} {
  return { length: optionalWhole('Lasts', [1, 9999], more), unit: one('Unit', TIME_UNITS, more) };
}

/** What a spell's effect puts on those who bear it. */
export function grantInputs(
  game: Pick<Ruleset, 'conditions' | 'bonusStats' | 'bonusTypes'>,
  more: Presentation,
): { condition: Input<string>; bonuses: Input<Bonus[]> } {
  const conditions = [{ id: '', label: 'None' }, ...worded(game.conditions.map(({ id }) => id))];
  return {
    condition: one('Condition', conditions, more),
    bonuses: list('Modifiers', 'modifier', bonusForm(game), more),
  };
}

interface ShortValues {
  amount: string;
  amountKind: HarmKind;
  length: number | null;
  unit: TimeUnit;
  condition: string;
  bonuses: Bonus[];
}

export type ShortFormKey = keyof ShortValues;

/** Those of its fields that say something unless they are blank. */
export const SHORT_FORM_KEYS = ['amount', 'length', 'condition', 'bonuses'];

/** How a game makes the typed numbers grow with level, if it does, and counts the rounds. */
interface Writing {
  amount?(typed: Quantity[number]): Quantity;
  /** What the game knows of the damage besides its dice. */
  damage?: Parameters<typeof amountNode>[2];
  length?(typed: Quantity[number]): Quantity;
  countsOwnTurns?: boolean;
}

export function writeBlow(short: ShortValues, writing: Writing = {}): Blow {
  const { amountKind, length, unit, condition, bonuses } = short;
  const formula = formulaIn(short.amount);
  const amount = formula && (writing.amount?.(fixed(formula)) ?? [fixed(formula)]);
  const amounts = amount ? [amountNode(amountKind, amount, writing.damage)] : [];
  if (length === null && !condition && bonuses.length === 0) return { amounts, effects: [] };
  const temporary = amountKind === 'temporary' ? amount : null;
  const lasting = effect.of({
    conditions: condition ? [condition] : [],
    bonuses,
    lasts:
      length === null
        ? null
        : { length: writing.length?.(points(length)) ?? [points(length)], unit },
    countsOwnTurns: writing.countsOwnTurns ?? false,
    temporary,
  });
  return { amounts: temporary ? [] : amounts, effects: [lasting] };
}

/** Whether an action would be wasted with nobody to reach. A bare timer would not, and nor would an area. */
export function actsOnTargets(action: Action): boolean {
  return action.some((node) => {
    if (node.kind === area.kind || node.kind === summon.kind || node.who === 'self') return false;
    const under = branchesOf(node).flatMap((branch) => branch.action);
    const guardsNote = node.kind === check.kind && manual.in(under).length > 0;
    return (
      kindOf(node).applies?.(node) ||
      guardsNote ||
      actsOnTargets(under) ||
      (node.kind === effect.kind && under.length > 0)
    );
  });
}

/**
 * The tree that a spell's values give as `action`, if they do. A short form that says anything
 * comes first, so that typing dice always does what it seems to.
 */
export function ownAction(ruleset: Ruleset, values: Values): Action | null {
  if (values.action === undefined || values.action === null) return null;
  const [read, blank] = [ruleset.spellForm.read(values), initialValues(ruleset.spellForm.fields)];
  const isSame = (first: unknown, second: unknown): boolean =>
    JSON.stringify(first) === JSON.stringify(second);
  if (!ruleset.shortForm.keys.every((key) => isSame(read[key], blank[key]))) return null;
  const action = checkedAction(ruleset, values.action);
  return isSame(action, ruleset.shortForm.write(values)) ? null : action;
}

/** What the spell that these values describe does. */
export function actionOf(ruleset: Ruleset, values: Values): Action {
  return ownAction(ruleset, values) ?? ruleset.shortForm.write(values);
}
