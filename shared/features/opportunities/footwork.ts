import { z } from 'zod';
import type { Draft } from '../../kernel/engine/draft';
import type { Footwork } from '../../kernel/model/map';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import type { Stride } from '../map/stride';

const FRESH: Footwork = { spent: 0, steppedFrom: null, provokedIds: [], opportunities: 0 };

function allFootwork(world: World): Record<string, Footwork> {
  return world.find('footwork', world.campaign.encounterId) ?? {};
}

export function footworkOf(world: World, id: string): Footwork {
  return allFootwork(world)[id] ?? FRESH;
}

export function patchFootwork(draft: Draft, id: string, changes: Partial<Footwork>): void {
  const own = { ...footworkOf(draft, id), ...changes };
  draft.put('footwork', draft.campaign.encounterId, { ...allFootwork(draft), [id]: own });
}

export const spendMove = defineStep('spendMove', z.string(), (draft: Draft, id) => {
  patchFootwork(draft, id, { hasSpentMove: true });
  return [];
});

/** As someone's turn starts. */
export function refreshFootwork(draft: Draft, id: string): void {
  const { [id]: own, ...others } = allFootwork(draft);
  if (own) draft.put('footwork', draft.campaign.encounterId, others);
}

/** Null for a token that is only being pushed about: out of its turn, or outside a fight. */
export function strideOf(world: World, id: string | null): Stride | null {
  const { tactics } = world.ruleset.combat;
  const { activeId, interruptingId } = world.encounter;
  const isUp = world.isFighting && id !== null && (id === activeId || id === interruptingId);
  if (!tactics || !isUp || world.find('sheet', id)?.kind !== 'creature') return null;
  const { spent, hasSpentMove } = footworkOf(world, id);
  return { ...tactics.paceOf(world, id), id, spent, ...(hasSpentMove && { gaits: [] }) };
}
