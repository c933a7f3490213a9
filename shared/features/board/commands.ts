import { z } from 'zod';
import { defineCommand, idSchema } from '../../kernel/engine/command';
import { barrierSchema, mapSchema, MAX_MAP_SIDE } from '../../kernel/model/map';
import { MAP_KINDS } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import { squaresOfLine } from '../duel/line';
import { contextOf } from '../duel/running';
import { switchFog } from '../fog/commands';
import { putBarriers } from '../map/barrier-commands';
import { isDrawable } from '../map/barriers';
import { liftTokens, squaresSchema } from '../map/commands';
import { MAX_BARRIERS } from '../map/layout';
import { isWalkable } from '../map/movement';
import { onGrain } from '../map/segments';
import { bodyOf, mapOf, wallsOf } from '../map/survey';
import { lineUp } from '../map/tokens';
import { prepareAgainIfFinished } from '../players/showing';
import { startMove } from './walking';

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

  /** A whole map, as a file gives it. The tokens and the fog of the one before mean nothing on it. */
  defineCommand('openMap', {
    input: {
      ...mapSchema.pick({ background: true }).shape,
      width: side,
      height: side,
      barriers: z.array(barrierSchema).max(MAX_BARRIERS),
    },
    undoLabel: 'Open a map',
    handle(draft, { barriers, ...grid }) {
      const { encounterId } = draft.campaign;
      const { asksFirst = false, hasFog = false } = mapOf(draft) ?? {};
      prepareAgainIfFinished(draft);
      liftTokens(draft, draft.presentIds);
      for (const kind of MAP_KINDS) draft.remove(kind, encounterId);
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
      const { name, size } = draft.sheet(id);
      const start = bodyOf(draft, id) ?? refuse('missing', `${name} is not on the map.`);
      const path = [{ x: start.x, y: start.y }, ...steps];
      if (!isWalkable(path, size, wallsOf(draft))) refuse('invalid', `${name} cannot go that way.`);
      return startMove(draft, id, path);
    },
  }),
] as const;
