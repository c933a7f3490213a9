import type { Ruleset } from '../../kernel/rules/ruleset';
import { amountForms } from './amount-forms';
import { checkForms } from './check-forms';
import { lastingForms } from './lasting-forms';
import type { StepForm } from './step-form';
import { targetingForms } from './targeting-forms';
import { tellingForms } from './telling-forms';

const known = new WeakMap<Ruleset, StepForm[]>();

/** The steps that a game offers, in the order that the editor lists them. */
export function stepFormsOf(ruleset: Ruleset): StepForm[] {
  const forms = known.get(ruleset) ?? [
    ...amountForms(ruleset),
    ...checkForms(ruleset),
    ...lastingForms(ruleset),
    ...targetingForms(ruleset),
    ...tellingForms().filter(({ id }) => !ruleset.stepVocabulary.idleKinds?.includes(id)),
  ];
  known.set(ruleset, forms);
  return forms;
}
