import { checking } from '../../../../../actions/nodes/check';
import { DEAD } from '../../../../../kernel/engine/reader';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { reviving } from '../../../sheet/action-checks/remedies';
import { restoring, type RestoringTerms } from '../../../sheet/action-checks/restoring';
import { savingAgain } from '../../../sheet/action-checks/saving-again';
import { SCORES } from '../../../sheet/conditions';
import { FED_BY_DEATH } from '../../../sheet/nature';
import { ENERGY_DRAINED, SCORE_IDS } from '../../../sheet/scores';
import {
  choose,
  gm,
  halves,
  hurt,
  leaves,
  mend,
  negativeLevels,
  only,
  restores,
  rids,
  ridsOfKinds,
  saps,
  touch,
  upTo,
} from '../words';

// The conjurations that heal, restore and raise.

/** Positive energy does nothing for a construct. */
function lifeEnergy(onTheLiving: Action, onUndead: Action): ActionNode {
  return only({ is: FED_BY_DEATH }, onUndead, [only('construct', [], onTheLiving)]);
}

const sears = (amount: string): ActionNode => halves('will', [hurt(amount, 'positive')]);

export function cure(amount: string): ActionNode {
  return lifeEnergy([mend(amount)], [touch(sears(amount))]);
}

export function massCure(amount: string): ActionNode {
  return upTo('1 per level', lifeEnergy([mend(amount)], [sears(amount)]));
}

const WEARINESS = ['fatigued', 'exhausted'];
const AILMENTS = [
  'blinded',
  'confused',
  'dazed',
  'dazzled',
  'deafened',
  ...WEARINESS,
  'nauseated',
  'sickened',
  'stunned',
];

export function fullHealing(amount: string, reach: 'touch' | 'afar'): ActionNode {
  const harm = [halves('will', [hurt(amount, 'positive', { spares: true })])];
  return lifeEnergy(
    [
      mend(amount),
      rids(AILMENTS, 'damage'),
      ridsOfKinds('poison', 'disease', 'feeblemind', 'insanity'),
    ],
    reach === 'touch' ? [touch(harm)] : harm,
  );
}

const undoesOne = (of: RestoringTerms['of']): ActionNode =>
  checking(restoring, { of, isAll: false });
const undoesAll = (of: RestoringTerms['of']): ActionNode =>
  checking(restoring, { of, isAll: true });

export function lesserRestoration(): ActionNode {
  const scores = SCORE_IDS.map((score): [string, Action] => [
    `${SCORES[score]} damage`,
    [restores('1d4', score)],
  ]);
  return upTo(
    '1',
    choose({
      ...Object.fromEntries(scores),
      'A magical penalty': [undoesOne('magical penalties')],
    }),
    only(
      { has: ['exhausted'] },
      [rids(WEARINESS), { ...leaves('fatigued', 'ever'), summary: 'then leaves it fatigued' }],
      [rids(['fatigued'])],
    ),
  );
}

export function restoration(): ActionNode {
  return upTo(
    '1',
    rids(WEARINESS, 'damage'),
    undoesOne('ability drain'),
    undoesOne('negative levels'),
    undoesOne('magical penalties'),
  );
}

export function greaterRestoration(): ActionNode {
  return upTo(
    '1',
    rids([...WEARINESS, ENERGY_DRAINED, 'confused'], 'damage', 'drain'),
    ridsOfKinds('insanity', 'feeblemind'),
    undoesAll('magical penalties'),
  );
}

export function regeneration(): ActionNode {
  return only('living', [
    mend('4d8 + 1 per level max 35'),
    rids(WEARINESS),
    undoesAll('nonlethal damage'),
    gm('lost limbs rejoin in 1 round, or regrow in 2d10'),
  ]);
}

export function removeParalysis(): ActionNode {
  const conditions = ['paralyzed', 'staggered'];
  return choose({
    'One creature': [upTo('1', rids(conditions))],
    'Two to four': [upTo('4', checking(savingAgain, { conditions, bonuses: [4, 4, 2] }))],
  });
}

/** Whoever would die of losing those levels loses Constitution instead. */
function ordeal(levels: number): ActionNode {
  return only(
    { hitDiceAtMost: levels },
    [saps('2', 'constitution', 'drain')],
    [negativeLevels(`${levels}`, 'ever')],
  );
}

/** `barred` are the types that cannot return. */
export function raising(isWhole: boolean, barred: string, levelsLost = 0): ActionNode {
  const returns = [
    isWhole ? rids([DEAD, ...(levelsLost ? [] : [ENERGY_DRAINED])], 'damage') : rids([DEAD]),
    undoesAll('deadly losses'),
    ridsOfKinds('poison', 'disease'),
    ...(levelsLost ? [ordeal(levelsLost)] : []),
    checking(reviving, { isWhole }),
  ];
  return upTo('1', only({ has: [DEAD] }, [only(barred, [], returns)]));
}

export function breathOfLife(amount: string): ActionNode {
  const revival = [
    gm('undo this if it died of a death effect, or more than a round ago'),
    mend(amount, { revives: true }),
    only({ has: [DEAD] }, [], [negativeLevels('1', '1 day')]),
  ];
  return only({ has: [DEAD] }, [only('living', revival)], [cure(amount)]);
}
