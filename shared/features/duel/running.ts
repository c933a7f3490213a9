import type { Draft } from '../../kernel/engine/draft';
import type { Consequence, Signal } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import type { Fact } from '../../kernel/model/fact';
import type { Duel } from '../../kernel/model/state';
import { restore, signalMachine } from '../../kernel/rules/machine';
import type { World } from '../../kernel/rules/world';
import { dismissDuel } from './dismissal';
import { canDuel } from './forming';
import { duelMachine } from './machine';
import type { DuelContext, Terms } from './orb';
import type { DuelSignal } from './rules';

export function contextOf(duel: Duel): DuelContext {
  return restore(duelMachine, duel).context;
}

/** A duel's wards outlast its loop until the last blast has been dealt. */
export function isSpentWard(world: World, { end }: Effect): boolean {
  const duel = end.kind === 'duel' && world.duels.find(({ id }) => id === end.duelId);
  return duel ? contextOf(duel).ending !== null : false;
}

export function toDuel(id: string, signal: DuelSignal): Consequence {
  return { type: 'send', address: { to: 'duel', id }, signal };
}

export function signalDuel(draft: Draft, id: string, signal: Signal): Consequence[] {
  const duel = draft.state.duel.get(id);
  const stepped = duel && signalMachine(duelMachine, duel, { to: 'duel', id }, signal, draft);
  if (!stepped) return [];
  draft.patch('duel', id, { ...stepped.snapshot, over: stepped.done });
  return stepped.consequences;
}

export function openDuel(draft: Draft, terms: Terms): Consequence[] {
  const duellistIds = [terms.leftId, terms.rightId];
  if (!duellistIds.every((id) => canDuel(draft, id))) return [];
  const id = draft.newId('duel');
  const { value, context } = restore(duelMachine, undefined);
  const { encounterId } = draft.campaign;
  const duel = { id, encounterId, duellistIds, over: false, value, context: { ...context } };
  draft.put('duel', id, duel);
  return signalDuel(draft, id, { type: 'form', terms });
}

export function clearFinishedDuels(draft: Draft): void {
  for (const { id, over } of draft.duels) if (over) dismissDuel(draft, id);
}

/** A party member can die elsewhere while a fight is paused. That loop just ends. */
export function breakOffOrphanedDuels(world: World): Consequence[] {
  const isDead = (id: string): boolean => world.health(id).state === 'dead';
  return world.duels
    .filter(({ over, duellistIds }) => !over && duellistIds.some(isDead))
    .map(({ id }) => toDuel(id, { type: 'breakOff' }));
}

export function duelReactions(world: World, fact: Fact): Consequence[] {
  const duel = world.duelOf(fact.id);
  if (!duel) return [];
  if (fact.type === 'turnStarted' || fact.type === 'died') {
    return [toDuel(duel.id, { type: fact.type })];
  }
  if (fact.type === 'damaged' && fact.amount > 0) {
    return [toDuel(duel.id, { type: 'hit', id: fact.id, amount: fact.amount })];
  }
  return [];
}
