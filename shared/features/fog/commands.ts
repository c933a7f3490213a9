import { z } from 'zod';
import { defineCommand } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { painted, patchMap, squaresSchema } from '../map/commands';
import { requireMap } from '../map/tokens';
import { cellsLess, cellsOfSquares, NO_CELLS } from './cells';
import { fogOf, meet } from './fog';

/** Whoever is in an order that the players are looking at has been seen already. */
export function switchFog(draft: Draft, isOn: boolean): void {
  if (draft.shownEncounterId === draft.campaign.encounterId)
    meet(
      draft,
      draft.presentIds.filter((id) => !draft.isHidden(id)),
    );
  patchMap(draft, { hasFog: isOn });
}

export const fogCommands = [
  defineCommand('setFog', {
    input: { isOn: z.boolean() },
    duringQuestion: 'harmless',
    undoLabel: 'Switch the fog',
    handle(draft, { isOn }) {
      switchFog(draft, isOn);
      return [];
    },
  }),

  /** Hiding squares also makes the players forget them. */
  defineCommand('paintFog', {
    input: { squares: squaresSchema, as: z.enum(['revealed', 'veiled', 'bySight']) },
    duringQuestion: 'harmless',
    undoLabel: 'Reveal or hide part of the map',
    handle(draft, { squares, as }) {
      const [map, fog] = [requireMap(draft), fogOf(draft)];
      const veiled = painted(map, fog.veiled, squares, as === 'veiled');
      draft.put('fog', draft.campaign.encounterId, {
        ...fog,
        revealed: painted(map, fog.revealed, squares, as === 'revealed'),
        veiled,
        seen: cellsLess(fog.seen, cellsOfSquares(veiled)),
      });
      return [];
    },
  }),

  defineCommand('forgetSeen', {
    input: {},
    duringQuestion: 'harmless',
    undoLabel: 'Forget what was seen',
    handle(draft) {
      requireMap(draft);
      draft.put('fog', draft.campaign.encounterId, { ...fogOf(draft), seen: NO_CELLS });
      return [];
    },
  }),
] as const;
