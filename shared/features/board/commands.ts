import { defineCommand, idSchema } from '../../kernel/engine/command';
import { refuse } from '../../kernel/refusal';
import { crossingAreas } from '../areas/areas';
import { crossingLines } from '../duel/ground';
import { squaresOfLine } from '../duel/line';
import { contextOf } from '../duel/running';
import { squaresSchema } from '../map/commands';
import { feetAlong, isWalkable } from '../map/movement';
import { bodyOf, wallsOf } from '../map/survey';
import { lineUp, putToken } from '../map/tokens';

export const boardCommands = [
  defineCommand('placeEveryone', {
    input: {},
    duringQuestion: 'harmless',
    undoLabel: 'Place everyone',
    handle(draft) {
      lineUp(
        draft,
        draft.living().filter((id) => !bodyOf(draft, id)),
        draft.duels.flatMap((duel) => squaresOfLine(draft, contextOf(duel)) ?? []),
      );
      return [];
    },
  }),

  /** `steps` are the squares entered, in order. */
  defineCommand('moveToken', {
    input: { id: idSchema, steps: squaresSchema.min(1) },
    resumesPlay: true,
    handle(draft, { id, steps }) {
      const { name, size } = draft.sheet(id);
      const start = bodyOf(draft, id) ?? refuse('missing', `${name} is not on the map.`);
      const path = [start, ...steps];
      if (!isWalkable(path, size, wallsOf(draft))) refuse('invalid', `${name} cannot go that way.`);
      const burns = crossingLines(draft, id, path);
      putToken(draft, id, path.at(-1) ?? start);
      draft.announce(`${name} moves ${feetAlong(path)} ft.`, [id]);
      return [...burns, ...crossingAreas(draft, id, path)];
    },
  }),
] as const;
