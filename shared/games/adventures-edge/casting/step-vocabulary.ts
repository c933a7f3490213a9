import { PASS } from '../../../kernel/dice/roll';
import { form, toggle, whole } from '../../../kernel/forms/form';
import type { StepVocabulary } from '../../../kernel/rules/step-vocabulary';
import { overcoming } from '../combat/dispelling';

const BONUS = [-20, 99] as const;

export const stepVocabulary: StepVocabulary = {
  checks: [
    {
      id: overcoming.id,
      label: 'Overcome a spell',
      detail: 'Against a spell picked as it is cast. Put it under Targets: the caster',
      terms: form({ alters: toggle('Alters it, as the GM says') }),
      outcomes: [{ label: 'On a success', on: { [PASS]: 'full' } }],
      aimsAtSpell: true,
    },
  ],
  counters: [],
  ownDcLabel: 'DL',
  trial: {
    target: form({ luck: whole('Luck', 3, BONUS), discipline: whole('Discipline', 3, BONUS) }),
    note: 'Once the spell is cast and has reached its target',
  },
};
