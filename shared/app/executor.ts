import { tellHealth, watchingHealth } from '../actions/damage/life';
import { sendDownTheRoad, takeDefences } from '../actions/damage/road';
import { easeNonlethal } from '../actions/damage/wounds';
import { FORMER_PAYLOAD_STEPS } from '../actions/migrations/format-1';
import { runAction } from '../actions/running/interpreter';
import { triggeredBy } from '../actions/running/triggers';
import { abilityReactions } from '../features/abilities/uses';
import { AREA_STEPS, auraReactions, crossingAreas } from '../features/areas/areas';
import { laidOut } from '../features/areas/centred';
import { answerForMove, walkOn } from '../features/board/walking';
import { passDowntime } from '../features/downtime/downtime';
import { takeLoopRoll } from '../features/duel/forming';
import { clearFinishedDuels, duelReactions, openDuel, signalDuel } from '../features/duel/running';
import { absorb, addEffect, endEffect } from '../features/effects/effects';
import { retime } from '../features/effects/retiming';
import { freeStuckTokens, putToken } from '../features/map/tokens';
import { refreshFootwork, spendMove } from '../features/opportunities/footwork';
import { finishDeed, interruptDeed, seizeOpening } from '../features/opportunities/openings';
import { identify } from '../features/players/secrets';
import { summonCreatures } from '../features/roster/summoning';
import { adjustCounter } from '../features/sheets/edit-numbers';
import { saveSpell, setStats } from '../features/sheets/sheets';
import { takeInitiative } from '../features/turns/initiative';
import { advance } from '../features/turns/turns';
import { stepIn, takeReadied } from '../features/turns/waiting';
import type { Executor, ImmediateConsequence } from '../kernel/engine/agenda';
import type { Draft } from '../kernel/engine/draft';
import { keyInEncounter } from '../kernel/model/keys';
import type { Consequence, MachineAddress, Signal } from '../kernel/model/consequence';
import { signalMachine } from '../kernel/rules/machine';
import type { Step } from '../kernel/rules/step';
import { oncePer } from '../kernel/once';
import type { Ruleset } from '../kernel/rules/ruleset';

export const COMMON_STEPS: Step<Draft>[] = [
  advance,
  stepIn,
  takeInitiative,
  takeLoopRoll,
  runAction,
  takeDefences,
  ...AREA_STEPS,
  answerForMove,
  walkOn,
  seizeOpening,
  interruptDeed,
  finishDeed,
  spendMove,
  retime,
  ...FORMER_PAYLOAD_STEPS,
];

const stepsOf = oncePer(
  ({ steps }: Ruleset) =>
    new Map([...COMMON_STEPS, ...steps].map((step): [string, Step<Draft>] => [step.name, step])),
);

function stepNamed(draft: Draft, name: string): Step<Draft> {
  const step = stepsOf(draft.ruleset).get(name);
  if (!step) throw new Error(`There is no step "${name}".`);
  return step;
}

function send(draft: Draft, address: MachineAddress, signal: Signal): Consequence[] {
  const { to, id } = address;
  if (to === 'duel') return signalDuel(draft, id, signal);
  if (!draft.state.sheet.has(id)) return [];
  const machine = draft.ruleset.castingMachine;
  const stepped = signalMachine(machine, draft.casting(id), address, signal, draft);
  if (stepped)
    draft.put('casting', keyInEncounter(draft.campaign.encounterId, id), stepped.snapshot);
  return stepped?.consequences ?? [];
}

function carryOut(draft: Draft, consequence: ImmediateConsequence): Consequence[] {
  switch (consequence.type) {
    case 'log':
      draft.log(consequence.line);
      return [];
    case 'send':
      return send(draft, consequence.address, consequence.signal);
    case 'step':
      return stepNamed(draft, consequence.name).run(draft, consequence.data, {
        rolls: [],
        outcome: null,
        values: {},
      });
    case 'fact':
      if (consequence.fact.type === 'turnStarted') {
        clearFinishedDuels(draft);
        refreshFootwork(draft, consequence.fact.id);
        draft.remove('trace', draft.campaign.encounterId);
      }
      if (draft.sheet(consequence.fact.id).kind === 'hazard') return [];
      return [
        ...triggeredBy(draft, consequence.fact),
        ...auraReactions(draft, consequence.fact),
        ...abilityReactions(draft, consequence.fact),
        ...draft.ruleset.react(draft, consequence.fact),
        ...duelReactions(draft, consequence.fact),
      ];
    case 'harm':
      return sendDownTheRoad(draft, consequence);
    case 'ease':
      return easeNonlethal(draft, consequence.id, consequence.nonlethal);
    case 'absorb':
      absorb(draft, consequence.effectId, consequence.points);
      return [];
    case 'summon':
      return summonCreatures(draft, consequence);
    case 'passTime':
      return passDowntime(draft, consequence.seconds);
    case 'setStats':
      setStats(draft, consequence.id, consequence.values);
      return [];
    case 'writeSpell':
      saveSpell(draft, consequence.id, consequence.spellId, consequence.values);
      return [];
    case 'count': {
      const { id, counter, by, bearsOnHealth } = consequence;
      return watchingHealth(draft, bearsOnHealth ? [id] : [], () =>
        adjustCounter(draft, id, counter, by),
      );
    }
    case 'addEffect':
      return addEffect(draft, laidOut(draft, consequence));
    case 'endEffect': {
      const effect = draft.state.effect.get(consequence.effectId);
      if (effect) endEffect(draft, effect, consequence.bearerIds);
      return [];
    }
    case 'startDuel':
      return openDuel(draft, consequence.terms);
    case 'shove':
      putToken(draft, consequence.id, consequence.to);
      freeStuckTokens(draft);
      return crossingAreas(draft, consequence.id, [consequence.to]);
    case 'identify':
      identify(draft, consequence.id);
      return [];
    case 'overrule':
      draft.overrule();
      return [];
    case 'takeReadied':
      takeReadied(draft, consequence.id, consequence.triggerId);
      return [];
  }
}

/** Routes each consequence to the part of the program that knows what it means. */
export const executor: Executor = {
  carryOut: (draft, consequence) =>
    draft.onlooker?.seeConsequence(draft, consequence, () => carryOut(draft, consequence)) ??
    carryOut(draft, consequence),
  tellHealth,
  deliver(draft, reply, answer) {
    if (answer) draft.onlooker?.seeAnswer(draft, reply, answer);
    if (reply.to !== 'step') {
      const address = { to: reply.to, id: reply.id };
      return send(draft, address, answer ? { type: 'answer', answer } : { type: 'cancel' });
    }
    const step = stepNamed(draft, reply.name);
    return answer ? step.run(draft, reply.data, answer) : step.cancel(draft, reply.data);
  },
};
