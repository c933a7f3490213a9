import { and, assertEvent, assign, emit, setup } from 'xstate';
import { amended, attemptIn } from '../../../features/casting/caster';
import { required } from '../../../kernel/required';
import {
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
import { FUMBLE } from '../sheet/checks';
import type { Failure } from '../sheet/failure-tables';
import * as aiming from './aiming';
import {
  AT_REST,
  casterContextSchema,
  casterSignalSchema,
  doneIfCastNow,
  isByItem,
  pace,
  roundsGivenBack,
  roundsLeft,
  roundsPlanned,
  roundsUsed,
  type Attempt,
  type CasterContext,
  type Scene,
} from './attempt';
import * as casting from './casting';
import { report } from './casting';
import { checksOwed, type HurdleName } from './hurdles';

function roundsThisTurn(scene: Scene): number {
  return Math.min(roundsLeft(attemptIn(scene)), pace(scene.event.world, scene.event.self));
}

const caster = setup({
  types: {} as { context: CasterContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    isByItem: ({ event }) => event.type === 'begin' && isByItem(event.attempt),
    hasShelvedSpell: ({ context }) => context.shelved !== null,
    isHeld: (scene) => attemptIn(scene).held,
    reachesCastingRound: (scene) => roundsThisTurn(scene) === roundsLeft(attemptIn(scene)),
    needsNewTarget: aiming.needsNewTarget,
    owes: (scene, check: Attempt['checks'][number]) => attemptIn(scene).checks[0] === check,
    stumblesAt: (scene, hurdle: HurdleName) => casting.failureAfter(scene, hurdle) !== null,
    failureLeavesSpell: (scene, fate: Failure['spell']) => casting.failureIn(scene).spell === fate,
    canWaitARound: (scene) => scene.event.world.isFighting && scene.context.shelved === null,
  },
  actions: {
    begin: assign(({ event }) => {
      assertEvent(event, 'begin');
      return { attempt: event.attempt };
    }),
    shelve: assign(({ context }) => ({ shelved: context.attempt })),
    unshelve: assign(({ context }) => ({ attempt: context.shelved, shelved: null })),
    forgetSpell: assign({ attempt: null }),
    spendRounds: assign((scene) =>
      amended(scene, { done: attemptIn(scene).done + roundsThisTurn(scene) }),
    ),
    hold: assign((scene) => amended(scene, { held: true, workedThisTurn: true })),
    holdThisTurn: assign((scene) => amended(scene, { held: true, workedThisTurn: false })),
    castNow: assign((scene) => {
      assertEvent(scene.event, 'castNow');
      const { world, self, said, ground = attemptIn(scene).ground } = scene.event;
      const done = doneIfCastNow(world, self, attemptIn(scene));
      return amended(scene, { said, done, ...(ground && { ground }) });
    }),
    aimAsAnswered: assign((scene) =>
      amended(scene, { said: aiming.aimedAsAnswered(scene), ground: undefined }),
    ),
    followArea: assign((scene) =>
      amended(scene, aiming.followedArea(scene.event.world, attemptIn(scene))),
    ),
    useTheRound: assign((scene) => ({
      ...roundsUsed(scene),
      ...amended(scene, {
        checks: checksOwed(scene.event.world, scene.event.self, attemptIn(scene)),
      }),
    })),
    takeTheLateRound: assign((scene) => roundsUsed(scene)),
    giveBackTheRound: assign((scene) => roundsGivenBack(scene)),
    passCheck: assign((scene) => amended(scene, { checks: attemptIn(scene).checks.slice(1) })),
    noteFailure: assign((scene, hurdle: HurdleName) =>
      amended(scene, { failure: required(casting.failureAfter(scene, hurdle)), shaken: true }),
    ),
    lengthen: assign((scene) =>
      amended(scene, { extraLevels: casting.masteryResult(scene).levels ?? 0 }),
    ),

    reportProgress: emit(
      yields(
        report(
          (who, attempt) =>
            `${who} prepares ${attempt.spell.name}: ${attempt.done} of ${roundsPlanned(attempt)}.`,
          'prepares',
        ),
      ),
    ),
    reportHeld: emit(yields(report((who, { spell }) => `${who} holds ${spell.name}.`))),
    reportDropped: emit(
      yields(report((who, { spell }) => `${who} loses ${spell.name}, but no PP.`, 'stops casting')),
    ),
    reportPassed: emit(yields(report((who, { spell }) => `${who} keeps hold of ${spell.name}.`))),
    reportSlip: emit(yields(report((who, { spell }) => `${spell.name} slips from ${who}.`))),
    reportArea: emit(yields(aiming.reportArea)),
    askNewTarget: emit(yields(aiming.askNewTarget('Hold the spell'))),
    askLateTarget: emit(yields(aiming.askNewTarget('Drop the spell'))),
    askSilent: emit(yields(casting.askSilent)),
    askRisk: emit(yields(casting.askRisk)),
    askMastery: emit(yields(casting.askMastery)),
    reportMastery: emit(yields(casting.reportMastery)),
    askCastingRoll: emit(yields(casting.askCastingRoll)),
    askFailure: emit(yields(casting.askFailure)),
    suffer: emit(yields(casting.suffer)),
    strainForARound: emit(yields(casting.strainForARound)),
    pay: emit(yields(casting.pay)),
    goOff: emit(yields(casting.goOff)),
  },
});

function leaves(params: Failure['spell']): {
  type: 'failureLeavesSpell';
  params: Failure['spell'];
} {
  return { type: 'failureLeavesSpell', params };
}

/** The way from a roll to the failure table. */
function stumblingAt(params: HurdleName): {
  guard: { type: 'stumblesAt'; params: HurdleName };
  target: 'failing';
  actions: ['reportSlip', { type: 'noteFailure'; params: HurdleName }];
} {
  return {
    guard: { type: 'stumblesAt', params },
    target: 'failing',
    actions: ['reportSlip', { type: 'noteFailure', params }],
  };
}

const chart = caster.createMachine({
  id: 'lawCaster',
  options: MACHINE_OPTIONS,
  context: AT_REST,
  initial: 'idle',
  // These befall any combatant at any time, and matter only to a spell that is waiting.
  on: { turnStarted: IGNORED, dropSpell: IGNORED },
  states: {
    idle: { tags: RESTING, on: { begin: { target: 'working', actions: 'begin' } } },
    working: {
      always: [
        { guard: and(['reachesCastingRound', 'needsNewTarget']), target: 'aiming' },
        {
          guard: 'reachesCastingRound',
          target: 'releasing',
          actions: ['spendRounds', 'reportArea', 'followArea'],
        },
        { target: 'preparing', actions: ['spendRounds', 'reportProgress'] },
      ],
    },
    preparing: {
      tags: RESTING,
      on: {
        turnStarted: [
          { guard: 'isHeld', actions: ['holdThisTurn', 'reportHeld'] },
          { target: 'working' },
        ],
        hold: { actions: ['hold', 'reportHeld'] },
        castNow: { target: 'releasing', actions: 'castNow' },
        dropSpell: { target: 'finished', actions: 'reportDropped' },
        begin: [
          { guard: 'isByItem', target: 'working', actions: ['shelve', 'begin'] },
          { target: 'working', actions: ['reportDropped', 'begin'] },
        ],
      },
    },
    aiming: {
      tags: ASKING,
      entry: 'askNewTarget',
      on: {
        answer: { target: 'releasing', actions: ['aimAsAnswered', 'spendRounds'] },
        cancel: { target: 'preparing', actions: ['holdThisTurn', 'reportHeld'] },
      },
    },
    releasing: { entry: 'useTheRound', always: 'checking' },
    checking: {
      always: [
        { guard: { type: 'owes', params: 'silent' }, target: 'keepingSilent' },
        { guard: { type: 'owes', params: 'risk' }, target: 'risking' },
        { guard: { type: 'owes', params: 'mastery' }, target: 'mastering' },
        { target: 'attacking' },
      ],
    },
    keepingSilent: {
      tags: ASKING,
      entry: ['passCheck', 'askSilent'],
      on: {
        answer: [
          stumblingAt('silent'),
          { guard: outcome('no-effect'), target: 'finished', actions: 'reportDropped' },
          { target: 'checking', actions: 'reportPassed' },
        ],
        cancel: 'checking',
      },
    },
    risking: {
      tags: ASKING,
      entry: ['passCheck', 'askRisk'],
      on: {
        answer: [stumblingAt('risk'), { target: 'checking', actions: 'reportPassed' }],
        cancel: 'checking',
      },
    },
    mastering: {
      tags: ASKING,
      entry: ['passCheck', 'askMastery'],
      on: {
        answer: [
          stumblingAt('mastery'),
          { target: 'checking', actions: ['reportMastery', 'lengthen'] },
        ],
        cancel: 'checking',
      },
    },
    attacking: {
      tags: ASKING,
      entry: 'askCastingRoll',
      on: {
        answer: [
          stumblingAt('casting'),
          { guard: outcome(FUMBLE), target: 'finished', actions: 'reportDropped' },
          { target: 'finished', actions: 'goOff' },
        ],
        cancel: { target: 'finished', actions: ['reportDropped', 'giveBackTheRound'] },
      },
    },
    failing: {
      tags: ASKING,
      entry: 'askFailure',
      on: {
        answer: [
          { guard: leaves('off'), target: 'attacking', actions: 'suffer' },
          { guard: leaves('delayed'), target: 'slipping', actions: 'suffer' },
          { guard: leaves('lost'), target: 'finished', actions: 'suffer' },
          { target: 'finished', actions: ['pay', 'suffer'] },
        ],
        cancel: { target: 'finished', actions: 'reportDropped' },
      },
    },
    slipping: {
      always: [{ guard: 'canWaitARound', target: 'delayed' }, { target: 'attacking' }],
    },
    delayed: {
      tags: RESTING,
      on: {
        turnStarted: [
          { guard: 'needsNewTarget', target: 'aimingLate' },
          {
            target: 'attacking',
            actions: ['reportArea', 'followArea', 'takeTheLateRound', 'strainForARound'],
          },
        ],
        dropSpell: { target: 'finished', actions: 'reportDropped' },
        begin: { target: 'working', actions: ['reportDropped', 'begin'] },
      },
    },
    aimingLate: {
      tags: ASKING,
      entry: 'askLateTarget',
      on: {
        answer: {
          target: 'attacking',
          actions: ['aimAsAnswered', 'takeTheLateRound', 'strainForARound'],
        },
        cancel: { target: 'finished', actions: 'reportDropped' },
      },
    },
    finished: {
      always: [
        { guard: 'hasShelvedSpell', target: 'preparing', actions: 'unshelve' },
        { target: 'idle', actions: 'forgetSpell' },
      ],
    },
  },
});

export const casterMachine = defineMachine({
  chart,
  contextSchema: casterContextSchema,
  signalSchema: casterSignalSchema,
});
