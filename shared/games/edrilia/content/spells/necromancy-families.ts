import { checking, after } from '../../../../actions/nodes/check';
import type { Test } from '../../../../actions/nodes/if';
import { PASS } from '../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { SCORES } from '../../sheet/conditions';
import { FED_BY_DEATH } from '../../sheet/nature';
import { curing } from '../../sheet/action-checks/remedies';
import { SCORE_IDS } from '../../sheet/scores';
import type { Save } from '../../sheet/sheet';
import {
  atDc,
  bonus,
  choose,
  ends,
  field,
  gm,
  halves,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  mend,
  negates,
  only,
  partial,
  saps,
  touch,
  upTo,
} from './steps';

// What several spells of necromancy share, and those that are too long for a row.

export const EASILY_SCARED: Test = { is: ['living'], hitDiceAtMost: 5 };

export function terror(condition: string, kinds?: string[]): ActionNode {
  return partial('will', {
    fail: [lasts({ conditions: [condition], ...(kinds && { kinds }) })],
    pass: [leaves('shaken', '1 round')],
  });
}

/** More fatigue would otherwise add up to exhaustion. */
export const unlessTired = (...steps: Action): ActionNode =>
  only({ has: ['fatigued', 'exhausted'] }, [], steps);

/** Names those who are spared, so that the spell's summary and report give what it does to undead. */
export const onUndead = (...steps: Action): ActionNode => only('living or construct', [], steps);

/** The mindless get no save. */
export const unlessMindless = (...steps: Action): ActionNode =>
  only('mindless', steps, [negates('will', ...steps)]);

const wounds = (amount: string): ActionNode => halves('will', [hurt(amount, 'negative')]);

export const inflict = (amount: string): ActionNode =>
  only({ is: FED_BY_DEATH }, [mend(amount)], [touch(wounds(amount))]);

export const massInflict = (amount: string): ActionNode =>
  upTo('1 per level', only({ is: FED_BY_DEATH }, [mend(amount)], [wounds(amount)]));

export const deadly = (failed: string, saved: string): ActionNode =>
  partial('fortitude', { fail: [hurt(failed)], pass: [hurt(saved)] });

export const cull = (save: Save): ActionNode =>
  hitDice('1d4 per level max 20', negates(save, kills()));

/** It lies in wait for any length of time, so it has no timer. */
export function symbol(...steps: Action): Action {
  return [
    field({ appeared: steps, entered: steps }),
    gm(
      'once it is triggered, put inside whoever comes within 60 ft, except the caster and the attuned, and end it after # minutes',
      '10 per level',
    ),
  ];
}

export const hitPointLimit = (): ActionNode =>
  gm(
    'it takes the nearest first, and is spent once it has affected 150 hit points of creatures in all',
  );

export function curse(): ActionNode {
  const kinds = ['curse'];
  const scores = SCORE_IDS.map((score): [string, Action] => [
    `−6 ${SCORES[score]}`,
    [lasts({ kinds, bonuses: [bonus(-6, 'untyped', score)] })],
  ]);
  const lot = choose({ 'Loses the turn': [leaves('dazed', '1 round')], 'Acts as usual': [] }, true);
  return choose({
    '−4 on attacks, saves and checks': [
      lasts({ kinds, bonuses: [bonus(-4, 'untyped', 'attack', 'saves', 'skills')] }),
    ],
    ...Object.fromEntries(scores),
    'Half its turns lost': [lasts({ kinds, on: { turnStarted: [lot] } })],
    'Another curse': [lasts({ kinds })],
  });
}

export function disease(): ActionNode {
  const caught = (name: string, dc: number, often: string, ...bout: Action): [string, Action] => {
    const streak = (saved: boolean): ActionNode =>
      checking(curing, { key: name, needed: 2, saved }, after(PASS, [ends()]));
    const daily = atDc(
      dc,
      partial('fortitude', { pass: [streak(true)], fail: [streak(false), ...bout] }),
    );
    const course =
      often === 'day'
        ? [lasts({ name, kinds: ['disease'], on: { rested: [daily] } })]
        : [
            lasts({ name, kinds: ['disease'] }),
            gm(
              `${name.toLowerCase()} strikes again each ${often} unless a DC ${dc} Fortitude save is made; two saves in a row cure it`,
            ),
          ];
    return [name, [...bout, ...course]];
  };
  return choose(
    Object.fromEntries([
      caught(
        'Blinding sickness',
        16,
        'day',
        saps('1d4', 'strength'),
        gm('a loss of 3 or more Strength blinds for good unless another save is made'),
      ),
      caught(
        'Bubonic plague',
        17,
        'day',
        saps('1d4', 'constitution'),
        saps('1', 'charisma'),
        leaves('fatigued', 'ever'),
      ),
      caught('Cackle fever', 16, 'day', saps('1d6', 'wisdom')),
      caught('Filth fever', 12, 'day', saps('1d3', 'dexterity'), saps('1d3', 'constitution')),
      caught('Leprosy', 20, 'week', saps('1d2', 'charisma')),
      caught('Mindfire', 12, 'day', saps('1d4', 'intelligence')),
      caught('Red ache', 15, 'day', saps('1d6', 'strength')),
      caught('Shakes', 13, 'day', saps('1d8', 'dexterity')),
      caught(
        'Slimy doom',
        14,
        'day',
        saps('1d4', 'constitution'),
        gm('1 point of the Constitution damage is drain unless another save is made'),
      ),
    ]),
  );
}

export function eyebite(): Action {
  const long = '10 minutes per level';
  return [
    leaves('sickened', long),
    only({ hitDiceAtMost: 9 }, [
      leaves('panicked', '1d4 rounds'),
      leaves('shaken', long),
      only({ hitDiceAtMost: 4 }, [
        lasts({ name: 'Comatose', conditions: ['unconscious'], for: long }),
      ]),
    ]),
  ];
}
