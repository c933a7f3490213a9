import { PASS } from '../../../kernel/dice/roll';
import { form, labelled, many, one, text, toggle, whole, worded } from '../../../kernel/forms/form';
import type { StepVocabulary } from '../../../kernel/rules/step-vocabulary';
import { immunity, spellResistance } from '../sheet/action-checks/resisting';
import { SCORES } from '../sheet/conditions';
import { stabilising } from '../sheet/dying';
import { SCORE_COUNTERS, SCORE_IDS } from '../sheet/scores';
import { SAVES } from '../sheet/sheet';
import { MANEUVERS } from '../../../features/records/maneuver-line';
import { arming, WEAPON_SORTS } from '../sheet/action-checks/arming';
import { concentrating } from '../sheet/action-checks/concentrating';
import { dispelling } from '../sheet/action-checks/dispelling';
import { lifting, reviving } from '../sheet/action-checks/remedies';
import { SPELL_BASES, touching, striking } from '../sheet/action-checks/spell-attacks';
import { spellManeuver } from '../sheet/action-checks/spell-maneuvers';

const BONUS = [-20, 99] as const;
const IMMUNITIES = [
  'poison',
  'disease',
  'sleep',
  'paralysis',
  'fear',
  'death',
  'mind-affecting',
  'magic missile',
];
const LIFTED = ['poison', 'disease', 'curse', 'enchantment', 'transmutation'];
const SPELL_BONUS = { bonus: whole('Bonus', 0, BONUS), plus: one('Plus', labelled(SPELL_BASES)) };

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
      id: striking.id,
      label: 'Attack',
      detail: 'By something that the spell makes, against the whole AC',
      terms: form({
        ...SPELL_BONUS,
        threat: whole('Threatens from', 20, [2, 20]),
        isUnseen: toggle('It is invisible'),
      }),
      outcomes: [{ label: 'On a hit', on: { [PASS]: 'full' } }],
    },
    {
      id: spellManeuver.id,
      label: 'Manoeuvre',
      detail: 'One roll, against the CMD of each target',
      terms: form({ maneuver: one('Manoeuvre', worded(MANEUVERS)), ...SPELL_BONUS }),
      outcomes: [{ label: 'On a success', on: { [PASS]: 'full' } }],
    },
    {
      id: arming.id,
      label: 'On a weapon',
      detail: 'The lasting effects under it count for that weapon alone',
      terms: form({ sort: one('Which', labelled(WEAPON_SORTS)) }),
      outcomes: [{ label: 'On that weapon', on: { [PASS]: 'full' } }],
    },
    {
      id: spellResistance.id,
      label: 'Unless resisted',
      detail: 'For one part of a spell that otherwise ignores spell resistance',
      terms: form({ isHarmless: toggle('Allies do not resist') }),
      outcomes: [{ label: 'If it gets through', on: { [PASS]: 'full' } }],
    },
    {
      id: lifting.id,
      label: 'Lift an affliction',
      detail: 'A caster level check against each one',
      terms: form({
        kinds: many('Of these kinds', worded(LIFTED), { initial: ['poison'], required: true }),
        isByLevel: toggle('Against 11 + its caster level, and not its DC'),
      }),
      outcomes: [],
    },
    {
      id: reviving.id,
      label: 'Raise',
      detail: 'Put it under a test for the condition Dead',
      terms: form({ isWhole: toggle('With all hit points, and not 1 a Hit Die') }),
      outcomes: [],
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
      id: concentrating.id,
      label: 'Concentrate',
      detail: 'The effects after it hang on concentration. Put it first, under Targets: the caster',
      terms: form({
        tail: whole('Rounds that they outlast it', 0, [0, 99]),
        isTailRolled: toggle('That is a die of so many sides'),
        holdsTimer: toggle('Their own time runs only afterwards'),
      }),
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
