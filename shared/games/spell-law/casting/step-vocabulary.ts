import { disturb } from '../../../actions/nodes/disturb';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import { form, toggle, whole } from '../../../kernel/forms/form';
import { HIT, MISS } from '../../../kernel/rules/combat';
import type { StepVocabulary } from '../../../kernel/rules/step-vocabulary';
import { baseAttack, elementalAttack, resistance } from '../combat/attacks';
import { THROUGH } from '../combat/flight';

const BONUS = [-200, 300] as const;

export const stepVocabulary: StepVocabulary = {
  checks: [
    {
      id: baseAttack.id,
      label: 'Base attack',
      detail: 'Its table modifies a resistance roll under it',
      terms: form({}),
      outcomes: [{ label: 'If it gets through', on: { [THROUGH]: 'full' } }],
    },
    {
      id: resistance.id,
      label: 'Resistance roll',
      detail: 'Each target’s level against the caster’s',
      terms: form({}),
      outcomes: [
        { label: 'If it fails to resist', on: { [FAIL]: 'full' } },
        { label: 'If it resists', on: { [PASS]: 'full' } },
        { label: 'Halved if it resists', on: { [FAIL]: 'full', [PASS]: 'half' } },
      ],
    },
    {
      id: elementalAttack.id,
      label: 'Elemental attack',
      detail: 'Read off its table for each target',
      terms: form({ addsMore: toggle('Remind me that a hit adds more', true) }),
      outcomes: [
        { label: 'On a hit', on: { [HIT]: 'full' } },
        { label: 'On a miss', on: { [MISS]: 'full' } },
      ],
    },
  ],
  counters: [],
  ownDcLabel: 'DC',
  idleKinds: [disturb.kind],
  trial: {
    target: form({
      level: whole('Level', 5, [1, 100]),
      resistance: whole('Resistance', 0, BONUS),
      quickness: whole('Quickness', 0, BONUS),
    }),
    note: 'Before what the attack table gives',
  },
};
