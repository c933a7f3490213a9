import {
  form,
  hiddenIf,
  labelled,
  list,
  one,
  toggle,
  without,
  worded,
} from '../../kernel/forms/form';
import { CONTINUOUS, MAGICAL } from '../../kernel/model/consequence';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { Quantity } from '../language/quantity';
import { quantityText } from '../language/quantity-text';
import { damage } from '../nodes/damage';
import { heal } from '../nodes/heal';
import { tallyNode } from '../nodes/tally';
import { MORE, quantityIn, quantityInput } from './inputs';
import { stepForm, type StepForm } from './step-form';

interface Part {
  amount: Quantity;
  types: string[];
}

interface TypedPart {
  amount: string;
  type: string;
  secondType: string;
}

function shownPart({ amount, types: [type = '', secondType = ''] }: Part): TypedPart {
  return { amount: quantityText(amount), type, secondType };
}

function writtenPart({ amount, type, secondType }: TypedPart, key: string): Part {
  return {
    amount: quantityIn(amount, key),
    types: [...new Set([type, secondType])].filter(Boolean),
  };
}

const ROLLINGS = labelled({
  once: 'Once for all targets',
  each: 'For each target or ray',
  summed: 'For each missile, as one hit',
});

function damageForm({ combat: { damageWords } }: Ruleset): StepForm {
  const types = [{ id: '', label: 'None' }, ...worded(damageWords)];
  const isUntyped = damageWords.length === 0;
  const part = {
    amount: quantityInput('Amount', '1d6'),
    type: one('Type', types),
    secondType: one('Half of it is', types, hiddenIf('type', '')),
  };
  const inputs = form({
    ...part,
    rolled: one('Rolled', ROLLINGS),
    nonlethal: toggle('Nonlethal', false, MORE),
    magical: toggle('Magical', true, MORE),
    recurs: toggle('Comes again each round', false, MORE),
    also: list(
      'In the same hit',
      'further amount',
      without(form(part), { type: isUntyped, secondType: isUntyped }),
      { ...MORE, maxItems: 5 },
    ),
  });
  return stepForm(damage, {
    label: 'Damage',
    detail: 'Takes hit points',
    form: without(inputs, { type: isUntyped, secondType: isUntyped }),
    show: (node) => ({
      ...shownPart(node),
      rolled: node.rolled,
      nonlethal: node.nonlethal,
      magical: node.traits.includes(MAGICAL),
      recurs: node.traits.includes(CONTINUOUS),
      also: node.also.map(shownPart),
    }),
    write: (typed) => ({
      ...writtenPart(typed, 'amount'),
      rolled: typed.rolled,
      nonlethal: typed.nonlethal,
      traits: [...(typed.magical ? [MAGICAL] : []), ...(typed.recurs ? [CONTINUOUS] : [])],
      also: typed.also.map((each, index) => writtenPart(each, `also.${index}.amount`)),
    }),
  });
}

function healingForm(): StepForm {
  return stepForm(heal, {
    label: 'Healing',
    detail: 'Gives hit points back, or temporary ones',
    form: form({
      amount: quantityInput('Amount', '1d8'),
      temporary: toggle('Temporary hit points'),
    }),
    show: ({ amount, temporary }) => ({ amount: quantityText(amount), temporary }),
    write: ({ amount, temporary }) => ({ amount: quantityIn(amount, 'amount'), temporary }),
  });
}

function tallyForm({ stepVocabulary: { counters } }: Ruleset): StepForm {
  return stepForm(tallyNode, {
    label: 'Other harm',
    detail: `Deals or cures harm such as ${counters[0]?.label}`,
    form: form({
      amount: quantityInput('Amount', '1d4'),
      counter: one('Of', counters),
      restores: toggle('Cures it'),
    }),
    show: ({ amount, counter, restores }) => ({ amount: quantityText(amount), counter, restores }),
    write: ({ amount, counter, restores }) => ({
      amount: quantityIn(amount, 'amount'),
      counter,
      noun: counters.find(({ id }) => id === counter)?.label ?? '',
      restores,
    }),
  });
}

export function amountForms(ruleset: Ruleset): StepForm[] {
  const hasCounters = ruleset.stepVocabulary.counters.length > 0;
  return [damageForm(ruleset), healingForm(), ...(hasCounters ? [tallyForm(ruleset)] : [])];
}
