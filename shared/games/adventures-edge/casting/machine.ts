import { assertEvent, assign, emit, or, setup } from 'xstate';
import { aimNow } from '../../../features/areas/spell-area';
import { amended, attemptIn } from '../../../features/casting/caster';
import { PASS } from '../../../kernel/dice/roll';
import { TIE } from '../../../kernel/model/question';
import { required } from '../../../kernel/required';
import {
  answerIn,
  ASKING,
  defineMachine,
  IGNORED,
  MACHINE_OPTIONS,
  outcome,
  outcomeIs,
  RESTING,
  restore,
  yields,
  type Yielded,
} from '../../../kernel/rules/machine';
import type { World } from '../../../kernel/rules/world';
import type { Mishap } from '../sheet/mishap-table';
import { detailsOf } from '../sheet/sheet';
import {
  actionsChosen,
  actionsToSpend,
  casterContextSchema,
  casterSignalSchema,
  needsRoll,
  newAttempt,
  type CasterContext,
  type Scene,
} from './attempt';
import * as casting from './casting';
import * as errant from './errant';
import * as preparing from './preparing';
import { report, reportLoss } from './preparing';

/** An instant spell is no part of the turn that is still to be taken. */
function isWaiting({ event: { world, self, type } }: Scene): boolean {
  return type === 'begin' && world.place(self)?.delaying === true;
}

const caster = setup({
  types: {} as { context: CasterContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    hasLastAction: (scene) =>
      actionsToSpend(scene) === attemptIn(scene).needed - attemptIn(scene).done,
    hasUsedActions: ({ context }) => context.actionsUsed > 0,
    hasAnAction: (scene) => actionsToSpend(scene) > 0,
    cannotFinish: casting.cannotFinish,
    needsNewTarget: casting.needsNewTarget,
    needsRoll: (scene) => needsRoll(scene.event.world, scene.event.self, attemptIn(scene)),
    mishapLeavesSpell: (scene, fate: Mishap['spell']) => preparing.mishapIn(scene).spell === fate,
    isDirected: (scene) => detailsOf(attemptIn(scene).spell).delivery === 'directed',
    isErrant: (scene) => attemptIn(scene).errant,
    wasPrepared: (scene) => attemptIn(scene).needed > 1,
    nobodyIsThatWay: (scene) => errant.victimIn(scene) === '',
  },
  actions: {
    refreshActions: assign(({ context: { attempt } }) => ({
      attempt: attempt && { ...attempt, unasked: 0 },
      actionsUsed: 0,
    })),
    giveBackActions: assign(({ context }) => ({ actionsUsed: actionsChosen(context) })),
    begin: assign(({ event }) => {
      assertEvent(event, 'begin');
      return { attempt: newAttempt(event.intent) };
    }),
    spendActions: assign((scene) => ({
      ...amended(scene, {
        done: attemptIn(scene).done + actionsToSpend(scene),
        unasked: scene.event.type === 'begin' ? 0 : actionsToSpend(scene),
      }),
      actionsUsed: scene.context.actionsUsed + (isWaiting(scene) ? 0 : actionsToSpend(scene)),
    })),
    takeBackLastAction: assign((scene) => {
      const { done, unasked } = attemptIn(scene);
      return {
        ...amended(scene, { done: done - 1, paused: true, unasked: Math.max(0, unasked - 1) }),
        actionsUsed: Math.max(0, scene.context.actionsUsed - 1),
      };
    }),
    stepBack: assign((scene) => {
      const { done, unasked } = attemptIn(scene);
      return amended(scene, { done: done - 1, unasked: unasked - 1 });
    }),
    pause: assign((scene) => amended(scene, { paused: true })),
    resume: assign((scene) => amended(scene, { paused: false })),
    markStunned: assign((scene) => amended(scene, { stunned: true })),
    mishandle: assign((scene) => {
      const { needed, mishandled } = attemptIn(scene);
      return amended(scene, { needed: needed + 1, mishandled: mishandled + 1, unasked: 0 });
    }),
    tearLoose: assign((scene) =>
      amended(scene, { errant: true, willing: false, ground: undefined }),
    ),
    followArea: assign((scene) => amended(scene, aimNow(scene.event.world, attemptIn(scene)))),
    aimAsAnswered: assign((scene) => amended(scene, casting.aimedAsAnswered(scene))),
    aimAtVictim: assign((scene) =>
      amended(scene, casting.aimedAt(scene, [errant.victimIn(scene)])),
    ),
    aimAtUnluckiest: assign((scene) =>
      amended(scene, { targetIds: [required(answerIn(scene.event).outcome)] }),
    ),
    gatherEveryoneInRange: assign((scene) =>
      amended(scene, { luckIds: errant.everyoneInRange(scene) }),
    ),
    keepTheTied: assign((scene) => amended(scene, { luckIds: errant.tiedForLowest(scene) })),
    forgetSpell: assign({ attempt: null }),

    reportProgress: emit(yields(preparing.reportProgress)),
    reportDistraction: emit(
      yields(report((who, spell) => `${who} owes a Discipline check for ${spell}.`)),
    ),
    reportDropped: emit(yields(reportLoss((who, spell) => `${who} drops ${spell}, at no cost.`))),
    reportStunned: emit(
      yields(reportLoss((who, spell) => `${who} is stunned and loses ${spell}.`, 'danger')),
    ),
    reportPause: emit(
      yields(report((who, spell) => `${who} holds ${spell}, keeping the progress.`)),
    ),
    reportMove: emit(
      yields(report((who, spell) => `${who} moves instead, and keeps ${spell} going.`)),
    ),
    reportResume: emit(yields(report((who, spell) => `${who} takes up ${spell} again.`))),
    reportArea: emit(yields(casting.reportArea)),
    reportStrayArea: emit(yields(errant.reportStrayArea)),
    reportCannotFinish: emit(yields(casting.reportCannotFinish)),
    reportSpent: emit(
      yields(report((_, spell) => `${spell} goes off at its greatest range.`, 'magic')),
    ),
    askDiscipline: emit(yields(preparing.askDiscipline)),
    reportDiscipline: emit(yields(preparing.reportDiscipline)),
    askMishap: emit(yields(preparing.askMishap)),
    sufferMishap: emit(yields(preparing.sufferMishap)),
    askNewTarget: emit(yields(casting.askNewTarget)),
    askCastingRoll: emit(yields(casting.askCastingRoll)),
    reportFumble: emit(yields(casting.reportFumble)),
    miss: emit(yields(casting.miss)),
    goOff: emit(yields(casting.goOff)),
    askDirection: emit(yields(errant.askDirection)),
    askWhoIsThatWay: emit(yields(errant.askWhoIsThatWay)),
    askWhoIsInRange: emit(yields(errant.askWhoIsInRange)),
    askLuck: emit(yields(errant.askLuck)),
    reportLuck: emit(yields(errant.reportLuck)),
  },
});

const chart = caster.createMachine({
  id: 'edgeCaster',
  options: MACHINE_OPTIONS,
  context: { attempt: null, actionsUsed: 0 },
  initial: 'idle',
  // These befall any combatant at any time, and matter only where a state takes them.
  on: { turnStarted: IGNORED, distracted: IGNORED, stunned: IGNORED, dropSpell: IGNORED },
  states: {
    idle: {
      tags: RESTING,
      entry: 'forgetSpell',
      on: {
        begin: { target: 'acting', actions: 'begin' },
        turnStarted: { guard: 'hasUsedActions', actions: 'refreshActions' },
      },
    },
    acting: {
      id: 'acting',
      always: [
        { guard: 'hasLastAction', target: 'releasing', actions: 'spendActions' },
        { guard: 'hasAnAction', target: 'preparing', actions: ['spendActions', 'reportProgress'] },
        { target: 'preparing' },
      ],
    },
    preparing: {
      tags: RESTING,
      initial: 'steady',
      states: {
        steady: {
          on: {
            turnStarted: { target: '#acting', actions: 'refreshActions' },
            resume: { target: '#acting', actions: ['resume', 'reportResume'] },
            distracted: { target: 'distracted', actions: 'reportDistraction' },
          },
        },
        // However many hits follow, one check is owed.
        distracted: {
          on: {
            turnStarted: { target: '#checkingDiscipline', actions: 'refreshActions' },
            resume: { actions: ['resume', 'reportResume'] },
          },
        },
      },
      on: {
        move: { actions: ['stepBack', 'reportMove'] },
        pause: { actions: ['pause', 'reportPause'] },
        stunned: { target: 'mishap', actions: ['markStunned', 'reportStunned'] },
        dropSpell: { target: 'idle', actions: ['reportDropped', 'giveBackActions'] },
        begin: { target: 'acting', actions: ['reportDropped', 'giveBackActions', 'begin'] },
      },
    },
    checkingDiscipline: {
      id: 'checkingDiscipline',
      tags: ASKING,
      entry: 'askDiscipline',
      on: {
        answer: [
          { guard: outcome(PASS), target: 'acting', actions: 'reportDiscipline' },
          { target: 'mishap', actions: 'reportDiscipline' },
        ],
        cancel: 'acting',
      },
    },
    mishap: {
      tags: ASKING,
      entry: 'askMishap',
      on: {
        answer: [
          {
            guard: { type: 'mishapLeavesSpell', params: 'mishandled' },
            target: 'acting',
            actions: ['sufferMishap', 'mishandle'],
          },
          {
            guard: { type: 'mishapLeavesSpell', params: 'errant' },
            target: 'errant',
            actions: ['sufferMishap', 'tearLoose', 'reportStrayArea'],
          },
          { target: 'idle', actions: 'sufferMishap' },
        ],
        cancel: { target: 'idle', actions: 'reportDropped' },
      },
    },
    releasing: {
      entry: ['reportArea', 'followArea'],
      always: [
        { guard: 'cannotFinish', target: 'holdingBack', actions: 'reportCannotFinish' },
        { guard: 'needsNewTarget', target: 'aiming' },
        { guard: 'needsRoll', target: 'attacking' },
        { target: 'idle', actions: 'goOff' },
      ],
    },
    holdingBack: {
      entry: 'takeBackLastAction',
      always: [
        { guard: 'wasPrepared', target: 'preparing', actions: 'reportPause' },
        { target: 'idle', actions: 'reportDropped' },
      ],
    },
    aiming: {
      tags: ASKING,
      entry: 'askNewTarget',
      on: { answer: { target: 'releasing', actions: 'aimAsAnswered' }, cancel: 'holdingBack' },
    },
    attacking: {
      tags: ASKING,
      entry: 'askCastingRoll',
      on: {
        answer: [
          { guard: outcome('mishap'), target: 'mishap', actions: 'reportFumble' },
          { guard: or([outcome('miss'), outcome('dodged')]), target: 'idle', actions: 'miss' },
          { target: 'idle', actions: 'goOff' },
        ],
        cancel: [{ guard: 'isErrant', target: 'idle' }, { target: 'holdingBack' }],
      },
    },
    errant: { always: [{ guard: 'isDirected', target: 'offTarget' }, { target: 'findingRange' }] },
    offTarget: {
      tags: ASKING,
      entry: 'askDirection',
      on: { answer: 'findingVictim', cancel: 'idle' },
    },
    findingVictim: {
      tags: ASKING,
      entry: 'askWhoIsThatWay',
      on: {
        answer: [
          { guard: 'nobodyIsThatWay', target: 'idle', actions: 'reportSpent' },
          { target: 'attacking', actions: 'aimAtVictim' },
        ],
        cancel: 'idle',
      },
    },
    findingRange: {
      tags: ASKING,
      entry: 'askWhoIsInRange',
      on: { answer: { target: 'rollingLuck', actions: 'gatherEveryoneInRange' }, cancel: 'idle' },
    },
    rollingLuck: {
      tags: ASKING,
      entry: 'askLuck',
      on: {
        answer: [
          {
            guard: outcome(TIE),
            target: 'rollingLuck',
            reenter: true,
            actions: ['reportLuck', 'keepTheTied'],
          },
          { target: 'idle', actions: ['reportLuck', 'aimAtUnluckiest', 'goOff'] },
        ],
        cancel: 'idle',
      },
    },
  },
});

export const casterMachine = defineMachine({
  chart,
  contextSchema: casterContextSchema,
  signalSchema: casterSignalSchema,
});

export function contextOf(world: World, id: string): CasterContext {
  return restore(casterMachine, world.casting(id)).context;
}
