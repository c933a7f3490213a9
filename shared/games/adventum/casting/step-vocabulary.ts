import { disturb } from '../../../actions/nodes/disturb';
import { form, whole } from '../../../kernel/forms/form';
import type { StepVocabulary } from '../../../kernel/rules/step-vocabulary';

export const stepVocabulary: StepVocabulary = {
  checks: [],
  counters: [],
  ownDcLabel: 'DC',
  idleKinds: [disturb.kind],
  trial: {
    target: form({ save: whole('Attribute', 2, [-20, 20]) }),
    note: 'Once the spell is cast',
  },
};
