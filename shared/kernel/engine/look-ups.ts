import type { Effect } from '../model/effect';
import type { Place } from '../model/encounter';
import { byAge, type Duel } from '../model/state';
import { oncePer } from '../once';
import type { World } from '../rules/world';
import { atWork } from './suspension';

/** Look-ups that would otherwise scan a table once for each row. */
export interface Index {
  /** Where each combatant of the open encounter stands in its order. */
  positions: ReadonlyMap<string, number>;
  effects: Effect[];
  effectsByBearer: ReadonlyMap<string, Effect[]>;
  duels: Duel[];
}

const positionsIn = oncePer((order: readonly Place[]): Index['positions'] => {
  const positions = new Map<string, number>();
  order.forEach(({ id, vacated }, position) => vacated || positions.set(id, position));
  return positions;
});

function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

function byBearer(effects: readonly Effect[], former?: Index): Index['effectsByBearer'] {
  const lists = new Map<string, Effect[]>();
  for (const effect of effects)
    for (const id of effect.bearerIds) lists.set(id, [...(lists.get(id) ?? []), effect]);
  // What is worked out from a list is kept for as long as it is the very same one.
  for (const [id, borne] of lists) {
    const [before, list] = [former?.effectsByBearer.get(id), atWork(borne)];
    lists.set(id, before && isSameList(before, list) ? before : list);
  }
  return lists;
}

function oldestFirst<Item extends { id: string }>(items: Item[]): Item[] {
  return items.sort((first, second) => byAge(first.id, second.id));
}

export function indexOf({ state, campaign, encounter }: World, former?: Index): Index {
  const positions = positionsIn(encounter.order);
  const duels = oldestFirst(
    [...state.duel.values()].filter(({ encounterId }) => encounterId === campaign.encounterId),
  );
  const isInPlay = ({ bearerIds, end, area }: Effect): boolean => {
    if (end.kind === 'duel') return duels.some(({ id }) => id === end.duelId);
    if (area?.encounterId) return area.encounterId === campaign.encounterId;
    return bearerIds.some((id) => positions.has(id) || state.sheet.get(id)?.side === 'party');
  };
  const effects = oldestFirst([...state.effect.values()].filter(isInPlay));
  return { positions, effects, effectsByBearer: byBearer(effects, former), duels };
}
