import type { Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';
import { listedUpTo } from '../../kernel/text';
import { remainingText } from '../effects/effects';
import { hasComeUp, indexOf } from '../order/order';

export interface ClockLane {
  key: string;
  who: string;
  text: string;
  kind: 'spell' | 'effect';
  /** In rounds from the top of the current one. */
  end: number;
}

export interface SpellClockView {
  firstRound: number;
  /** How far the current round has got, from 0 to 1. */
  now: number;
  lanes: ClockLane[];
}

function currentRound(world: World): number {
  return world.isFighting ? world.encounter.round : 1;
}

/** How far into a round a place comes. One that is not in the order comes at its end. */
function fractionAt(world: World, id: string | null, past = 0): number {
  const index = indexOf(world, id);
  return index < 0 ? 1 : (index + past) / world.encounter.order.length;
}

function countText(world: World, id: string | null): string {
  const initiative = world.encounter.order[indexOf(world, id)]?.initiative ?? null;
  return initiative === null ? '' : ` on ${initiative}`;
}

function spellLanes(world: World, id: string): ClockLane[] {
  const pending = world.ruleset.pendingSpell(world, id);
  if (!pending) return [];
  const lane = { key: id, who: world.name(id), kind: 'spell' } as const;
  if (pending.turnsLeft === 0) {
    const end = fractionAt(world, world.encounter.activeId, 1);
    return [{ ...lane, text: `${pending.name} lands this turn`, end }];
  }
  const rounds = pending.turnsLeft - (hasComeUp(world, id) ? 0 : 1);
  const when = `in round ${currentRound(world) + rounds}${countText(world, id)}`;
  return [{ ...lane, text: `${pending.name} lands ${when}`, end: rounds + fractionAt(world, id) }];
}

function effectLanes(world: World, { id, name, bearerIds, end }: Effect): ClockLane[] {
  const names = bearerIds
    .filter((bearer) => world.isPresent(bearer))
    .map((bearer) => world.name(bearer));
  if (names.length === 0) return [];
  const who = listedUpTo(2, names);
  const lane = { key: id, who, kind: 'effect' } as const;
  if (end.kind === 'clock') {
    const rounds = Math.ceil((end.at - world.clock) / world.ruleset.secondsPerRound);
    return [{ ...lane, text: `${name}, ${remainingText(world, end)} left`, end: rounds }];
  }
  if (end.kind !== 'turn') return [];
  const when = world.isFighting
    ? `in round ${currentRound(world) + end.roundsLeft}${countText(world, end.anchorId)}`
    : `after ${remainingText(world, end)}`;
  const fraction = fractionAt(world, end.anchorId, end.edge === 'end' ? 1 : 0);
  return [{ ...lane, text: `${name} ends ${when}`, end: end.roundsLeft + fraction }];
}

export function spellClockView(world: World, poisedIds: readonly string[]): SpellClockView {
  const { activeId } = world.encounter;
  const lanes = [
    ...poisedIds.flatMap((id) => spellLanes(world, id)),
    ...world.effects.flatMap((effect) => effectLanes(world, effect)),
  ];
  return {
    firstRound: currentRound(world),
    now: activeId ? fractionAt(world, activeId) : 0,
    lanes: lanes.sort((first, second) => first.end - second.end),
  };
}
