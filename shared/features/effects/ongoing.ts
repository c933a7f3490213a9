import { JOINED } from '../../actions/damage/parts';
import { fixed, type Quantity } from '../../actions/language/quantity';
import { after, checking } from '../../actions/nodes/check';
import { damage } from '../../actions/nodes/damage';
import { end } from '../../actions/nodes/end';
import { heal } from '../../actions/nodes/heal';
import { manual } from '../../actions/nodes/manual';
import { savingThrow } from '../../actions/nodes/saving-throw';
import { type Formula, formulaSchema } from '../../kernel/dice/notation';
import { PASS } from '../../kernel/dice/roll';
import { type Input, labelled, MAX_NAME, one, optionalWhole, text } from '../../kernel/forms/form';
import { type Action, type ActionNode, originOf } from '../../kernel/model/action';
import type { HarmKind } from '../../kernel/model/combatant';
import { CONTINUOUS } from '../../kernel/model/consequence';
import type { EffectPlan, Trigger } from '../../kernel/model/effect';
import { refuse } from '../../kernel/refusal';
import { required } from '../../kernel/required';
import type { Condition, Ruleset } from '../../kernel/rules/ruleset';
import { listed, shortened } from '../../kernel/text';
import { readTypedAmounts, type TypedAmount, wordsAmong } from '../records/damage-words';

// What an effect of the GM's own does in each of its bearer's turns.

/** For a game with no rule of its own for it. As a condition it shows to the players, without its amount. */
export const BLEEDING: Condition = { id: 'bleeding', summary: 'Has an open wound' };

export interface OngoingValues {
  amount: string;
  amountKind: 'damage' | 'healing';
  when: 'turnStarted' | 'turnEnded';
  dc: number | null;
  save: string;
  reminder: string;
}

export function ongoingInputs({ saves }: Ruleset): {
  [Key in keyof OngoingValues]: Input<OngoingValues[Key]>;
} {
  const each = { section: 'Each turn' };
  return {
    amount: text('Amount', { ...each, maxLength: 40, hint: 'Such as 5 or 1d6 fire' }),
    amountKind: one('Is', labelled({ damage: 'Damage', healing: 'Healing' }), each),
    when: one(
      'At the',
      labelled({ turnStarted: 'Start of their turn', turnEnded: 'End of their turn' }),
      each,
    ),
    dc: optionalWhole('DC to end it', [0, 999], each),
    save: one('Save', saves, each),
    reminder: text('Reminder', each),
  };
}

/** The amounts in what the GM has typed, or a refusal that names the word at fault. */
export function typedAmounts(
  { combat: { damageWords } }: Ruleset,
  typed: string,
  field: string,
): TypedAmount[] {
  const amounts = readTypedAmounts(typed, damageWords);
  if (typeof amounts !== 'string') return amounts;
  if (/^[^\d]{2,}$/.test(amounts) && /^\s*\d/.test(typed) && damageWords.length > 0)
    refuse(
      'invalid',
      `“${shortened(amounts, 40)}” is no type of damage. The types are ${listed(damageWords)}.`,
      field,
    );
  const { error } = formulaSchema.safeParse(typed);
  return refuse(
    'invalid',
    error?.issues[0]?.message ?? 'Type a number or dice, such as 7 or 2d6+3.',
    field,
  );
}

/** Each amount is of all its words at once: "12 magic silver" is one blow of a magic silver weapon. */
export function typedAmountNode(
  kind: HarmKind,
  [first, ...others]: readonly TypedAmount[],
  traits: string[],
): ActionNode {
  const { formula, words } = required(first);
  if (kind === 'healing' || kind === 'temporary') {
    const amount = [fixed(formula), ...others.map((other) => fixed(other.formula))];
    return heal.of({ amount, temporary: kind === 'temporary', traits });
  }
  const part = (amount: Formula, own: string[]): { amount: Quantity; types: string[] } => ({
    amount: [fixed(amount)],
    types: own.length > 0 ? [own.join(JOINED)] : [],
  });
  return damage.of({
    ...part(formula, words),
    also: others.map((other) => part(other.formula, other.words)),
    nonlethal: kind === 'nonlethal',
    traits,
  });
}

export function ongoing(plan: EffectPlan, on: Trigger['on'], action: Action, dc = 0): EffectPlan {
  const origin = originOf(plan.name, { sourceId: plan.sourceId, dc });
  return action.length > 0 ? { ...plan, triggers: { origin, list: [{ on, action }] } } : plan;
}

export function withOngoing(ruleset: Ruleset, plan: EffectPlan, values: OngoingValues): EffectPlan {
  const { amount, amountKind, when, dc, save, reminder } = values;
  // "Acid 2d4" names its own type.
  const { words: named, rest } = wordsAmong(plan.name, ruleset.combat.damageWords);
  const amounts = amount
    ? typedAmounts(ruleset, amount, 'amount').map(({ formula, words }) => ({
        formula,
        words: words.length > 0 || rest ? words : named,
      }))
    : [];
  const action = [
    ...(amount ? [typedAmountNode(amountKind, amounts, [CONTINUOUS])] : []),
    ...(reminder ? [manual.of({ text: `${plan.name}: ${reminder}`, isUrgent: true })] : []),
    ...(dc === null
      ? []
      : [checking(savingThrow, { save, among: null, against: [] }, after(PASS, [end.of({})]))]),
  ];
  const name = amount ? shortened(`${plan.name} ${amount}`, MAX_NAME) : plan.name;
  return ongoing({ ...plan, name }, when, action, dc ?? 0);
}
