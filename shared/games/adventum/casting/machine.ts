import { assertEvent, assign, emit, setup } from 'xstate';
import { amended, attemptIn } from '../../../features/casting/caster';
import {
  answerIn,
  ASKING,
  defineMachine,
  MACHINE_OPTIONS,
  outcome,
  outcomeIs,
  RESTING,
  yields,
  type Yielded,
} from '../../../kernel/rules/machine';
import { casterContextSchema, casterSignalSchema, type CasterContext, type Scene } from './attempt';
import * as casting from './casting';
import { release } from './performance';

const caster = setup({
  types: {} as { context: CasterContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    owesSideEffect: (scene) => attemptIn(scene).owed > 0,
    nextTwistNeedsTheGm: casting.nextTwistNeedsTheGm,
    hasTwistLeft: (scene) => attemptIn(scene).unsettled.length > 0,
  },
  actions: {
    begin: assign((scene) => {
      assertEvent(scene.event, 'begin');
      return { attempt: casting.newAttempt(scene, scene.event.intent) };
    }),
    markFailed: assign((scene) => amended(scene, casting.afterFailure(scene))),
    oweSideEffect: assign((scene) => amended(scene, { owed: attemptIn(scene).owed + 1 })),
    accrue: assign((scene) => amended(scene, casting.accrued(scene))),
    settleTwist: assign((scene) =>
      amended(scene, casting.settledTwist(scene, answerIn(scene.event).values)),
    ),
    passTwist: assign((scene) => amended(scene, casting.settledTwist(scene, {}))),
    skipTwist: assign((scene) =>
      amended(scene, { unsettled: attemptIn(scene).unsettled.slice(1) }),
    ),
    forgetAttempt: assign({ attempt: null }),

    askCastingRoll: emit(yields(casting.askCastingRoll)),
    reportRoll: emit(yields(casting.reportRoll)),
    askPrice: emit(yields(casting.askPrice)),
    forgetTheSpell: emit(yields(casting.forgetTheSpell)),
    askSideEffect: emit(yields(casting.askSideEffect)),
    reportSideEffect: emit(yields(casting.reportSideEffect)),
    askAboutTwist: emit(yields(casting.askAboutTwist)),
    release: emit(yields(release)),
  },
});

const chart = caster.createMachine({
  id: 'adventumCaster',
  options: MACHINE_OPTIONS,
  context: { attempt: null },
  initial: 'idle',
  states: {
    idle: {
      tags: RESTING,
      entry: 'forgetAttempt',
      on: { begin: { target: 'rolling', actions: 'begin' } },
    },
    rolling: {
      tags: ASKING,
      entry: 'askCastingRoll',
      on: {
        answer: [
          { guard: outcome('failure'), target: 'accruing', actions: ['reportRoll', 'markFailed'] },
          { guard: outcome('snag'), target: 'snagged', actions: 'reportRoll' },
          { target: 'accruing', actions: 'reportRoll' },
        ],
        cancel: 'idle',
      },
    },
    snagged: {
      tags: ASKING,
      entry: 'askPrice',
      on: {
        answer: [
          { guard: outcome(casting.AMNESIA), target: 'accruing', actions: 'forgetTheSpell' },
          { target: 'accruing', actions: 'oweSideEffect' },
        ],
        cancel: 'accruing',
      },
    },
    accruing: {
      always: [{ guard: 'owesSideEffect', target: 'rollingSideEffect' }, { target: 'settling' }],
    },
    rollingSideEffect: {
      tags: ASKING,
      entry: 'askSideEffect',
      on: {
        answer: { target: 'accruing', actions: ['reportSideEffect', 'accrue'] },
        cancel: 'settling',
      },
    },
    settling: {
      always: [
        { guard: 'nextTwistNeedsTheGm', target: 'consulting' },
        { guard: 'hasTwistLeft', actions: 'passTwist' },
        { target: 'idle', actions: 'release' },
      ],
    },
    consulting: {
      tags: ASKING,
      entry: 'askAboutTwist',
      on: {
        answer: { target: 'settling', actions: 'settleTwist' },
        cancel: { target: 'settling', actions: 'skipTwist' },
      },
    },
  },
});

export const casterMachine = defineMachine({
  chart,
  contextSchema: casterContextSchema,
  signalSchema: casterSignalSchema,
});
