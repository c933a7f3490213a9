import { sendDownTheRoad, takeDefences } from '../actions/damage/road';
import { runAction } from '../actions/interpreter';
import { FORMER_PAYLOAD_STEPS } from '../actions/migrations/format-1';
import { triggeredBy } from '../actions/triggers';
import { takeLoopRoll } from '../duel/forming';
import { clearFinishedDuels, duelReactions, openDuel, signalDuel } from '../duel/running';
import type { Deed, Executor } from '../engine/agenda';
import type { Draft } from '../engine/draft';
import { signalMachine } from '../engine/machine';
import { seatKey } from '../engine/reader';
import type { Step } from '../engine/world';
import { freeStuckTokens, putToken } from '../map/tokens';
import type { Consequence, MachineAddress, Signal } from '../model/consequence';
import { passDowntime } from '../tracker/downtime';
import { addEffect, endEffect } from '../tracker/effects';
import { takeInitiative } from '../tracker/initiative';
import { adjustCounter } from '../tracker/numbers';
import { identify } from '../tracker/secrets';
import { saveSpell, setStats } from '../tracker/sheets';
import { advance } from '../tracker/turns';
import { stepIn, takeReadied } from '../tracker/waiting';

export const COMMON_STEPS: Step<Draft>[] = [
  advance,
  stepIn,
  takeInitiative,
  takeLoopRoll,
  runAction,
  takeDefences,
  ...FORMER_PAYLOAD_STEPS,
];

function stepNamed(draft: Draft, name: string): Step<Draft> {
  const step = [...COMMON_STEPS, ...draft.ruleset.steps].find((other) => other.name === name);
  if (!step) throw new Error(`There is no step "${name}".`);
  return step;
}

function send(draft: Draft, address: MachineAddress, signal: Signal): Consequence[] {
  const { to, id } = address;
  if (to === 'duel') return signalDuel(draft, id, signal);
  if (!draft.state.sheet.has(id)) return [];
  const machine = draft.ruleset.castingMachine;
  const stepped = signalMachine(machine, draft.casting(id), address, signal, draft);
  if (stepped) draft.put('casting', seatKey(draft.campaign.encounterId, id), stepped.snapshot);
  return stepped?.consequences ?? [];
}

function carryOut(draft: Draft, deed: Deed): Consequence[] {
  switch (deed.type) {
    case 'log':
      draft.log(deed.line);
      return [];
    case 'send':
      return send(draft, deed.address, deed.signal);
    case 'step':
      return stepNamed(draft, deed.name).run(draft, deed.data, {
        rolls: [],
        outcome: null,
        values: {},
      });
    case 'fact':
      if (deed.fact.type === 'turnStarted') {
        clearFinishedDuels(draft);
        draft.remove('trace', draft.campaign.encounterId);
      }
      if (draft.sheet(deed.fact.id).kind === 'hazard') return [];
      return [
        ...triggeredBy(draft, deed.fact),
        ...draft.ruleset.react(draft, deed.fact),
        ...duelReactions(draft, deed.fact),
      ];
    case 'harm':
      return sendDownTheRoad(draft, deed);
    case 'passTime':
      passDowntime(draft, deed.seconds);
      return [];
    case 'setStats':
      setStats(draft, deed.id, deed.values);
      return [];
    case 'writeSpell':
      saveSpell(draft, deed.id, deed.spellId, deed.values);
      return [];
    case 'count':
      adjustCounter(draft, deed.id, deed.counter, deed.by);
      return [];
    case 'addEffect':
      return addEffect(draft, deed);
    case 'endEffect': {
      const effect = draft.state.effect.get(deed.effectId);
      if (effect) endEffect(draft, effect, deed.bearerIds);
      return [];
    }
    case 'startDuel':
      return openDuel(draft, deed.terms);
    case 'shove':
      putToken(draft, deed.id, deed.to);
      freeStuckTokens(draft);
      return [];
    case 'identify':
      identify(draft, deed.id);
      return [];
    case 'overrule':
      draft.overrule();
      return [];
    case 'takeReadied':
      takeReadied(draft, deed.id, deed.triggerId);
      return [];
  }
}

/** Routes each consequence to the part of the program that knows what it means. */
export const executor: Executor = {
  carryOut,
  deliver(draft, reply, answer) {
    if (reply.to !== 'step') {
      const address = { to: reply.to, id: reply.id };
      return send(draft, address, answer ? { type: 'answer', answer } : { type: 'cancel' });
    }
    const step = stepNamed(draft, reply.name);
    return answer ? step.run(draft, reply.data, answer) : step.cancel(draft, reply.data);
  },
};
