import { and, assertEvent, assign, emit, setup } from 'xstate';
import { FAIL } from '../../kernel/dice/roll';
import { TIE } from '../../kernel/model/question';
import { required } from '../../kernel/required';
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
} from '../../kernel/rules/machine';
import { askWhoIsInTheBurst, burst } from './burst';
import * as detonation from './detonation';
import * as line from './line';
import {
  duelContextSchema,
  endOf,
  opposite,
  pushed,
  reached,
  trackOf,
  type DuelContext,
  type End,
  type Ending,
  type Push,
} from './orb';
import * as rules from './rules';
import type { Scene } from './rules';
import { duelSettings } from './settings';

function ending(kind: Ending['kind'], at: End | null): Pick<DuelContext, 'ending'> {
  return { ending: { kind, at, damage: null, feet: null, prevented: 0, impact: 0 } };
}

function contestPush({ context, event }: Scene): Push {
  const { outcome, rolls } = answerIn(event);
  const [left, right] = rolls;
  const toward = outcome === TIE ? null : opposite(endOf(context, required(outcome)));
  return { toward, why: 'contest', totals: left && right ? [left.total, right.total] : null };
}

const duel = setup({
  types: {} as { context: DuelContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    lineCanHurt: ({ context, event }) =>
      context.level > 0 && line.bystanders(event.world, context).length > 0,
    someoneIsHelpless: (scene) => rules.helplessEnds(scene).length > 0,
    victimIsHelpless: (scene) => rules.helplessEnds(scene).includes(required(scene.context.struck)),
    tiesAreRolledAgain: ({ event }) =>
      duelSettings.read(event.world.houseRules).duelTie === 'again',
    orbHasArrived: ({ context }) => reached(context) !== null,
    bothAreDead: (scene) => rules.deadEnds(scene).length === 2,
    wallIsInTheWay: (scene) => detonation.feetPrevented(scene) > 0,
  },
  actions: {
    takeTerms: assign(({ event }) => {
      assertEvent(event, 'form');
      return { ...event.terms, ...trackOf(duelSettings.read(event.world.houseRules)) };
    }),
    noteVictim: assign(({ context, event }) => {
      assertEvent(event, 'hit');
      return { struck: endOf(context, event.id) };
    }),
    pushByContest: assign((scene) => pushed(scene.context, contestPush(scene))),
    pushTowardHelpless: assign((scene) => {
      const [toward = null, both] = rules.helplessEnds(scene);
      return pushed(scene.context, { toward: both ? null : toward, why: 'helpless', totals: null });
    }),
    pushTowardVictim: assign(({ context }) =>
      pushed(context, { toward: context.struck, why: 'hit', totals: null }),
    ),
    pushByHand: assign(({ context, event }) => {
      assertEvent(event, 'move');
      return pushed(context, { toward: event.toward, why: 'hand', totals: null });
    }),
    markDetonation: assign(({ context }) => ending('detonation', reached(context))),
    markBurst: assign((scene) => ending('burst', required(rules.deadEnds(scene)[0]))),
    markFizzle: assign(() => ending('fizzle', null)),
    noteDamage: assign((scene) => ({
      ending: { ...required(scene.context.ending), damage: detonation.rolledDamage(scene) },
    })),
    noteImpact: assign((scene) => ({
      ending: { ...required(scene.context.ending), impact: detonation.rolledDamage(scene) },
    })),
    noteKnockback: assign((scene) => {
      const prevented = detonation.feetPrevented(scene);
      const feet = detonation.knockbackFeet(scene) - prevented;
      return { ending: { ...required(scene.context.ending), feet, prevented } };
    }),

    lockDuellists: emit(yields(rules.lockDuellists)),
    askWhoIsOnTheLine: emit(yields(line.askWhoIsOnTheLine)),
    burnTheLine: emit(yields(line.burnTheLine)),
    askContest: emit(yields(rules.askContest)),
    reportPush: emit(yields(rules.reportPush)),
    askConcentration: emit(yields(rules.askConcentration)),
    reportHold: emit(yields(rules.reportHold)),
    askDetonation: emit(yields(detonation.askDetonation)),
    dealDetonation: emit(
      yields((scene) => detonation.hurtLoser(scene, 'the detonation', ...line.FORCE)),
    ),
    askKnockback: emit(yields(detonation.askKnockback)),
    throwLoser: emit(yields(detonation.throwLoser)),
    askCollision: emit(yields(detonation.askCollision)),
    dealCollision: emit(yields((scene) => detonation.hurtLoser(scene, 'the wall', 'bludgeoning'))),
    askWhoIsInTheBurst: emit(yields(askWhoIsInTheBurst)),
    burst: emit(yields(burst)),
    reportFizzle: emit(yields((scene) => [rules.announce(scene, 'The loop gutters out.')])),
    dropWards: emit(yields(rules.dropWards)),
  },
});

const chart = duel.createMachine({
  id: 'duel',
  options: MACHINE_OPTIONS,
  context: {
    leftId: '',
    rightId: '',
    level: 0,
    cause: '',
    zones: 0,
    pushesToWin: 0,
    offset: 0,
    pushes: [],
    struck: null,
    ending: null,
  },
  initial: 'unformed',
  // Only a locked duel heeds what befalls its duellists.
  on: { turnStarted: IGNORED, hit: IGNORED, died: IGNORED },
  states: {
    unformed: { on: { form: { target: 'forming', actions: ['takeTerms', 'lockDuellists'] } } },
    forming: { always: [{ guard: 'lineCanHurt', target: 'drawingLine' }, { target: 'locked' }] },
    drawingLine: {
      tags: ASKING,
      entry: 'askWhoIsOnTheLine',
      on: { answer: { target: 'locked', actions: 'burnTheLine' }, cancel: 'locked' },
    },
    locked: {
      tags: RESTING,
      on: {
        turnStarted: [
          { guard: 'someoneIsHelpless', target: 'pushed', actions: 'pushTowardHelpless' },
          { target: 'contesting' },
        ],
        hit: { target: 'shaken', actions: 'noteVictim' },
        move: { target: 'pushed', actions: 'pushByHand' },
        died: [{ guard: 'bothAreDead', target: 'fizzling' }, { target: 'bursting' }],
        breakOff: 'fizzling',
      },
    },
    contesting: {
      tags: ASKING,
      entry: 'askContest',
      on: {
        answer: [
          {
            guard: and([outcome(TIE), 'tiesAreRolledAgain']),
            target: 'contesting',
            reenter: true,
            actions: ['pushByContest', 'reportPush'],
          },
          { target: 'pushed', actions: 'pushByContest' },
        ],
        cancel: 'locked',
      },
    },
    shaken: {
      always: [
        { guard: 'victimIsHelpless', target: 'pushed', actions: 'pushTowardVictim' },
        { target: 'concentrating' },
      ],
    },
    concentrating: {
      tags: ASKING,
      entry: 'askConcentration',
      on: {
        answer: [
          {
            guard: outcome(FAIL),
            target: 'pushed',
            actions: 'pushTowardVictim',
          },
          { target: 'locked', actions: 'reportHold' },
        ],
        cancel: 'locked',
      },
    },
    pushed: {
      entry: 'reportPush',
      always: [{ guard: 'orbHasArrived', target: 'detonating' }, { target: 'locked' }],
    },
    // From here on the duel hears of no death, so a death by the detonation causes no burst.
    detonating: {
      tags: ASKING,
      entry: ['markDetonation', 'askDetonation'],
      on: {
        answer: { target: 'knockingBack', actions: ['noteDamage', 'dealDetonation'] },
        cancel: 'over',
      },
    },
    knockingBack: {
      tags: ASKING,
      entry: 'askKnockback',
      on: {
        answer: [
          {
            guard: 'wallIsInTheWay',
            target: 'colliding',
            actions: ['noteKnockback', 'throwLoser'],
          },
          { target: 'over', actions: ['noteKnockback', 'throwLoser'] },
        ],
        cancel: 'over',
      },
    },
    colliding: {
      tags: ASKING,
      entry: 'askCollision',
      on: { answer: { target: 'over', actions: ['noteImpact', 'dealCollision'] }, cancel: 'over' },
    },
    bursting: {
      tags: ASKING,
      entry: ['markBurst', 'askWhoIsInTheBurst'],
      on: { answer: { target: 'over', actions: 'burst' }, cancel: 'over' },
    },
    fizzling: { entry: ['markFizzle', 'reportFizzle'], always: 'over' },
    over: { type: 'final', tags: RESTING, entry: 'dropWards' },
  },
});

export const duelMachine = defineMachine({
  chart,
  contextSchema: duelContextSchema,
  signalSchema: rules.duelSignalSchema,
});
