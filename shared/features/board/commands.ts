import { z } from 'zod';
import { defineCommand, idSchema, selectionSchema } from '../../kernel/engine/command';
import { barrierSchema, mapSchema, MAX_MAP_SIDE, squareSchema } from '../../kernel/model/map';
import { MAP_KINDS } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import { squaresOfLine } from '../duel/line';
import { contextOf } from '../duel/running';
import { switchFog } from '../fog/commands';
import { putBarriers } from '../map/barrier-commands';
import { isDrawable } from '../map/barriers';
import { liftTokens, squaresSchema } from '../map/commands';
import { gathered } from '../map/gathering';
import { MAX_BARRIERS } from '../map/layout';
import { isWalkable } from '../map/movement';
import { onGrain } from '../map/segments';
import { bodyOf, mapOf, wallsOf } from '../map/survey';
import { lineUp, occupied, putToken, requireMap } from '../map/tokens';
import { placeOf } from '../order/order';
import { prepareAgainIfFinished } from '../players/showing';
import { startMove } from './walking';
import { spaceOf } from '../sheets/space';

const side = z.int().min(2).max(MAX_MAP_SIDE);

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

  defineCommand('gatherTokens', {
    input: { ids: selectionSchema, at: squareSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Place tokens',
    handle(draft, { ids, at }) {
      for (const id of ids) placeOf(draft, id);
      // The hidden come last, so that they leave no gap.
      const hidden = (id: string): number => Number(draft.sheet(id).hidden);
      const inTurn = ids.toSorted((first, second) => hidden(first) - hidden(second));
      const spots = gathered(
        inTurn.map((id) => spaceOf(draft, id)),
        at,
        requireMap(draft),
        wallsOf(draft),
        occupied(
          draft,
          draft.presentIds.filter((id) => !ids.includes(id)),
        ),
      );
      for (const [index, id] of inTurn.entries())
        putToken(
          draft,
          id,
          spots[index] ?? refuse('unavailable', `There is no room there for ${draft.name(id)}.`),
        );
      return [];
    },
  }),

  /** A whole map, as a file gives it. The tokens and the fog of the one before mean nothing on it. */
  defineCommand('openMap', {
    input: {
      ...mapSchema.pick({ background: true }).shape,
      width: side,
      height: side,
      barriers: z.array(barrierSchema).max(MAX_BARRIERS),
    },
    undoLabel: 'Open a map',
    handle(draft, { barriers, width, height, background }) {
      const { encounterId } = draft.campaign;
      const { asksFirst = false, hasFog = false } = mapOf(draft) ?? {};
      prepareAgainIfFinished(draft);
      liftTokens(draft, draft.presentIds);
      for (const kind of MAP_KINDS) draft.remove(kind, encounterId);
      const grid = { width, height, background };
      draft.put('map', encounterId, { ...grid, walls: [], rough: [], asksFirst, hasFog });
      putBarriers(
        draft,
        barriers
          .map((barrier) => ({ ...barrier, line: onGrain(barrier.line) }))
          .filter(({ line }) => isDrawable(line)),
      );
      switchFog(draft, barriers.length > 0);
      return [];
    },
  }),

  /** `steps` are the squares entered, in order. */
  defineCommand('moveToken', {
    input: { id: idSchema, steps: squaresSchema.min(1) },
    resumesPlay: true,
    handle(draft, { id, steps }) {
      const name = draft.name(id);
      const start = bodyOf(draft, id) ?? refuse('missing', `${name} is not on the map.`);
      const path = [{ x: start.x, y: start.y }, ...steps];
      if (!isWalkable(path, start.size, wallsOf(draft)))
        refuse('invalid', `${name} cannot go that way.`);
      return startMove(draft, id, path);
    },
  }),
] as const;
