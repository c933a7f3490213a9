import { assign, emit, setup } from 'xstate';
import { required } from '../../../../kernel/required';
import {
  ASKING,
  defineMachine,
  MACHINE_OPTIONS,
  outcome,
  outcomeIs,
  RESTING,
  yields,
  type Yielded,
} from '../../../../kernel/rules/machine';
import { contextSchema, signalSchema, type ParryContext, type Scene } from './context';
import * as rules from './rules';

const parry = setup({
  types: {} as { context: ParryContext; events: Scene['event']; emitted: Yielded },
  guards: {
    outcomeIs,
    aTargetCanParry: (scene) => rules.nextParrier(scene) !== undefined,
  },
  actions: {
    pickThem: assign((scene) => ({
      askedIds: [...scene.context.askedIds, required(rules.nextParrier(scene))],
    })),
    turnItAway: assign((scene) => ({ targetIds: rules.withoutTheParrier(scene) })),
    aimItAnew: assign((scene) => ({ targetIds: rules.withTheNewTarget(scene) })),

    offerParry: emit(yields(rules.offerParry)),
    askParryRoll: emit(yields(rules.askParryRoll)),
    askWhereItGoes: emit(yields(rules.askWhereItGoes)),
    reportRedirecting: emit(yields(rules.report((spell) => `turns ${spell} on another`))),
    reportDeflecting: emit(yields(rules.report((spell) => `channels ${spell} harmlessly away`))),
    reportFailing: emit(yields(rules.report((spell) => `fails to parry ${spell}`))),
    absorb: emit(yields(rules.absorb)),
    spendTheRound: emit(yields(rules.spendTheRound)),
    sufferCritical: emit(yields(rules.sufferCritical)),
  },
});

const chart = parry.createMachine({
  id: 'lawParry',
  options: MACHINE_OPTIONS,
  context: {
    spell: { casterId: '', name: '', level: 1, casterLevel: 1, realm: 'essence' },
    targetIds: [],
    askedIds: [],
  },
  initial: 'flying',
  states: {
    flying: {
      tags: RESTING,
      on: {
        proceed: [
          { guard: 'aTargetCanParry', target: 'offered', actions: 'pickThem' },
          { target: 'arrived' },
        ],
      },
    },
    offered: {
      tags: ASKING,
      entry: 'offerParry',
      on: {
        answer: [{ guard: outcome(rules.PARRY), target: 'parrying' }, { target: 'flying' }],
        cancel: 'flying',
      },
    },
    parrying: {
      tags: ASKING,
      entry: 'askParryRoll',
      on: {
        answer: [
          {
            guard: outcome('redirect'),
            target: 'redirecting',
            actions: ['reportRedirecting', 'spendTheRound'],
          },
          {
            guard: outcome('absorb'),
            target: 'flying',
            actions: ['absorb', 'spendTheRound', 'turnItAway'],
          },
          {
            guard: outcome('deflect'),
            target: 'flying',
            actions: ['reportDeflecting', 'spendTheRound', 'turnItAway'],
          },
          { guard: outcome('fail'), target: 'flying', actions: ['reportFailing', 'spendTheRound'] },
          { target: 'flying', actions: ['reportFailing', 'spendTheRound', 'sufferCritical'] },
        ],
        cancel: 'flying',
      },
    },
    redirecting: {
      tags: ASKING,
      entry: 'askWhereItGoes',
      on: {
        answer: { target: 'flying', actions: ['turnItAway', 'aimItAnew'] },
        cancel: { target: 'flying', actions: 'turnItAway' },
      },
    },
    arrived: { type: 'final' },
  },
});

/** One attack spell in flight, while each of its targets has a chance to parry it. */
export const parryMachine = defineMachine({ chart, contextSchema, signalSchema });
