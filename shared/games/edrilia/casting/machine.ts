import { assertEvent, assign, emit, setup } from 'xstate';
import { PASS } from '../../../kernel/dice/roll';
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
  yields,
  type Yielded,
} from '../../../kernel/rules/machine';
import * as casting from './casting';
import {
  AT_REST,
  casterContextSchema,
  casterSignalSchema,
  castIn,
  watchIn,
  type CasterContext,
  type Scene,
} from './context';
import * as countering from './countering';
import { IDENTIFY, SKIP_TO_DISPEL } from './countering';

const caster = setup({
  types: {} as { context: CasterContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    hasUsedActions: ({ context }) => context.usedStandard || context.usedSwift,
    isStrained: (scene) => castIn(scene).strains.length > 0,
    isDeclared: (scene) => castIn(scene).declared,
    isHeld: (scene) => castIn(scene).held,
    isLastRound: (scene) => castIn(scene).roundsLeft <= 1,
    isSwift: ({ event }) => event.type === 'begin' && event.cast.swift,
    isStillReadied: ({ context }) => context.watch !== null,
    takesTime: casting.takesTime,
    concentrationFails: casting.concentrationFails,
    hasSomethingToCounter: countering.hasSomethingToCounter,
    hasACounter: (scene) => countering.countersAtHand(scene).length > 0,
    choseSureCounter: (scene) => Boolean(countering.chosenCounter(scene)?.grounds),
    choseDispel: (scene) => countering.chosenCounter(scene) !== undefined,
  },
  actions: {
    refreshActions: assign({ usedStandard: false, usedSwift: false }),
    begin: assign(({ event }) => {
      assertEvent(event, 'begin');
      return { cast: event.cast, [event.cast.swift ? 'usedSwift' : 'usedStandard']: true };
    }),
    markDeclared: assign((scene) => ({ cast: { ...castIn(scene), declared: true } })),
    countRound: assign((scene) => ({
      cast: { ...castIn(scene), roundsLeft: castIn(scene).roundsLeft - 1 },
    })),
    noteStrains: assign((scene) => {
      assertEvent(scene.event, 'strained');
      return { cast: { ...castIn(scene), strains: scene.event.strains } };
    }),
    forgetSpell: assign({ cast: null }),
    watchOpponent: assign(({ event }) => {
      assertEvent(event, 'ready');
      return { watch: countering.newWatch(event.opponentId), usedStandard: true };
    }),
    noteGeometry: assign((scene) => ({
      watch: { ...watchIn(scene), ...countering.geometryIn(scene), identified: false },
    })),
    noteIdentity: assign((scene) => ({
      watch: { ...watchIn(scene), identified: answerIn(scene.event).outcome === PASS },
    })),
    noteDispel: assign((scene) => ({
      watch: { ...watchIn(scene), dispel: required(countering.chosenCounter(scene)).spell },
    })),
    stopWatching: assign({ watch: null }),

    reportStart: emit(yields(casting.reportStart)),
    declare: emit(yields(casting.declare)),
    askConcentration: emit(yields(casting.askConcentration)),
    reportConcentration: emit(yields(casting.reportConcentration)),
    reportLoss: emit(yields(casting.reportLoss)),
    reportLanding: emit(yields(casting.reportLanding)),
    land: emit(yields(casting.landSpell)),
    standWatch: emit(yields(countering.standWatch)),
    reportLapse: emit(yields(countering.reportLapse)),
    offerToCounter: emit(yields(countering.offerToCounter)),
    askToIdentify: emit(yields(countering.askToIdentify)),
    reportIdentifying: emit(yields(countering.reportIdentifying)),
    reportNoCounter: emit(yields(countering.reportNoCounter)),
    askForCounter: emit(yields(countering.askForCounter)),
    spendCounter: emit(yields(countering.spendCounter)),
    negate: emit(yields(countering.negate)),
    askDispelCheck: emit(yields(countering.askDispelCheck)),
    resolveDispel: emit(yields(countering.resolveDispel)),
  },
});

const chart = caster.createMachine({
  id: 'edriliaCaster',
  options: MACHINE_OPTIONS,
  context: AT_REST,
  initial: 'idle',
  // These come from the fight, and the spell or the watch that they concern may be over by then.
  on: {
    turnStarted: IGNORED,
    opponentCasts: IGNORED,
    strained: IGNORED,
    countered: IGNORED,
    giveUp: IGNORED,
    proceed: IGNORED,
    release: IGNORED,
  },
  states: {
    idle: {
      tags: RESTING,
      entry: 'stopWatching',
      on: {
        begin: 'starting',
        ready: { target: 'readied', actions: ['watchOpponent', 'standWatch'] },
        turnStarted: { guard: 'hasUsedActions', actions: 'refreshActions' },
      },
    },

    starting: {
      entry: ['begin', 'reportStart'],
      always: [{ guard: 'isStrained', target: 'concentrating' }, { target: 'declaring' }],
    },
    concentrating: {
      tags: ASKING,
      entry: 'askConcentration',
      on: {
        answer: [
          { guard: 'concentrationFails', target: 'spent', actions: 'reportConcentration' },
          { target: 'steadied', actions: 'reportConcentration' },
        ],
        cancel: 'steadied',
      },
    },
    steadied: { always: [{ guard: 'isDeclared', target: 'casting' }, { target: 'declaring' }] },
    declaring: {
      entry: ['markDeclared', 'declare'],
      on: {
        countered: 'spent',
        proceed: [
          { guard: 'takesTime', target: 'casting' },
          { target: 'spent', actions: 'land' },
        ],
      },
    },
    casting: {
      tags: RESTING,
      entry: 'stopWatching',
      on: {
        turnStarted: [
          {
            guard: 'isLastRound',
            target: 'spent',
            actions: ['refreshActions', 'reportLanding', 'land'],
          },
          { actions: 'countRound' },
        ],
        release: { guard: 'isHeld', target: 'spent', actions: ['reportLanding', 'land'] },
        strained: { target: 'concentrating', actions: 'noteStrains' },
        countered: 'spent',
        giveUp: { target: 'spent', actions: 'reportLoss' },
        begin: { target: 'starting', actions: 'reportLoss' },
        ready: {
          target: 'readied',
          actions: ['reportLoss', 'forgetSpell', 'watchOpponent', 'standWatch'],
        },
      },
    },
    spent: {
      entry: 'forgetSpell',
      always: [{ guard: 'isStillReadied', target: 'readied' }, { target: 'idle' }],
    },

    readied: {
      tags: RESTING,
      on: {
        opponentCasts: { guard: 'hasSomethingToCounter', target: 'offered' },
        turnStarted: { target: 'idle', actions: ['refreshActions', 'reportLapse'] },
        giveUp: { target: 'idle', actions: 'reportLapse' },
        ready: { actions: ['watchOpponent', 'standWatch'] },
        begin: [
          { guard: 'isSwift', target: 'starting' },
          { target: 'starting', actions: ['reportLapse', 'stopWatching'] },
        ],
      },
    },
    offered: {
      tags: ASKING,
      entry: 'offerToCounter',
      on: {
        answer: [
          { guard: outcome(IDENTIFY), target: 'identifying', actions: 'noteGeometry' },
          { guard: outcome(SKIP_TO_DISPEL), target: 'weighing', actions: 'noteGeometry' },
          { target: 'readied' },
        ],
        cancel: 'readied',
      },
    },
    identifying: {
      tags: ASKING,
      entry: 'askToIdentify',
      on: {
        answer: { target: 'weighing', actions: ['noteIdentity', 'reportIdentifying'] },
        cancel: 'readied',
      },
    },
    weighing: {
      always: [
        { guard: 'hasACounter', target: 'choosing' },
        { target: 'idle', actions: 'reportNoCounter' },
      ],
    },
    choosing: {
      tags: ASKING,
      entry: 'askForCounter',
      on: {
        answer: [
          { guard: 'choseSureCounter', target: 'idle', actions: ['spendCounter', 'negate'] },
          { guard: 'choseDispel', target: 'dispelling', actions: ['spendCounter', 'noteDispel'] },
          { target: 'readied' },
        ],
        cancel: 'readied',
      },
    },
    dispelling: {
      tags: ASKING,
      entry: 'askDispelCheck',
      on: { answer: { target: 'idle', actions: 'resolveDispel' }, cancel: 'idle' },
    },
  },
});

export const casterMachine = defineMachine({
  chart,
  contextSchema: casterContextSchema,
  signalSchema: casterSignalSchema,
});
