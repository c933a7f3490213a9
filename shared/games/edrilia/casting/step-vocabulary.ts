import { PASS } from '../../../kernel/dice/roll';
import { form, many, text, toggle, whole, worded } from '../../../kernel/forms/form';
import type { StepVocabulary } from '../../../kernel/rules/step-vocabulary';
import { immunity } from '../combat/warding';
import { dispelling, touching } from '../sheet/action-checks';
import { SCORES } from '../sheet/conditions';
import { stabilising } from '../sheet/dying';
import { SCORE_COUNTERS, SCORE_IDS } from '../sheet/scores';
import { SAVES } from '../sheet/sheet';

const BONUS = [-20, 99] as const;
const IMMUNITIES = ['poison', 'disease', 'sleep', 'paralysis', 'fear', 'death', 'mind-affecting'];

export const stepVocabulary: StepVocabulary = {
  checks: [
    {
      id: touching.id,
      label: 'Touch attack',
      detail: 'Melee if the spell’s range is touch, and otherwise ranged',
      terms: form({}),
      outcomes: [{ label: 'On a hit', on: { [PASS]: 'full' } }],
    },
    {
      id: immunity.id,
      label: 'Unless immune',
      detail: 'For one part of a spell. Descriptors do the same for all of it',
      terms: form({ to: many('To', worded(IMMUNITIES), { initial: ['poison'], required: true }) }),
      outcomes: [{ label: 'If not immune', on: { [PASS]: 'full' } }],
    },
    {
      id: stabilising.id,
      label: 'Stabilise',
      detail: 'Stops a creature’s dying',
      terms: form({ undoes: toggle('Starts it dying again instead') }),
      outcomes: [],
    },
    {
      id: dispelling.id,
      label: 'Dispel check',
      detail: 'Against a spell picked as it is cast. Put it under Targets: the caster',
      terms: form({ counterBonus: whole('Bonus when it counters', 0, [0, 99]) }),
      outcomes: [{ label: 'On a success', on: { [PASS]: 'full' } }],
      aimsAtSpell: true,
    },
  ],
  counters: SCORE_IDS.flatMap((score) => [
    { id: SCORE_COUNTERS.damaged(score), label: `${SCORES[score]} damage` },
    { id: SCORE_COUNTERS.drained(score), label: `${SCORES[score]} drain` },
  ]),
  trial: {
    caster: form({ touchAttack: whole('Touch attack', 4, BONUS) }),
    target: form({
      fortitude: whole(SAVES.fortitude, 3, BONUS),
      reflex: whole(SAVES.reflex, 3, BONUS),
      will: whole(SAVES.will, 3, BONUS),
      touchAc: whole('Touch AC', 12, [0, 99]),
      characterLevel: whole('Hit Dice', 4, [1, 40]),
      creatureType: text('Alignment and type'),
    }),
    note: 'Before spell resistance and concentration',
  },
};
