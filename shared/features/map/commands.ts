import { z } from 'zod';
import { defineCommand, idSchema, selectionSchema } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { keyInEncounter } from '../../kernel/model/keys';
import { valuesSchema } from '../../kernel/forms/field';
import {
  type BattleMap,
  imageIdSchema,
  MAX_MAP_SIDE,
  type Square,
  squareSchema,
} from '../../kernel/model/map';
import { MAP_KINDS } from '../../kernel/model/state';
import { refuse } from '../../kernel/refusal';
import { counted } from '../../kernel/text';
import { placeOf } from '../order/order';
import { prepareAgainIfFinished } from '../players/showing';
import { keyOf, squareOf } from './grid';
import { mapForm } from './layout';
import { bodyOf, mapOf, wallsOf } from './survey';
import { freeStuckTokens, isOnGrid, makeRoom, occupied, putToken, requireMap } from './tokens';
import { spaceOf } from '../sheets/space';

export const squaresSchema = z.array(squareSchema).max(MAX_MAP_SIDE ** 2);

export function patchMap(draft: Draft, changes: Partial<BattleMap>): void {
  draft.put('map', draft.campaign.encounterId, { ...requireMap(draft), ...changes });
}

export function liftTokens(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) draft.remove('token', keyInEncounter(draft.campaign.encounterId, id));
}

/** The keys with those of these squares put in, or taken out. */
export function painted(
  map: BattleMap,
  keys: readonly number[],
  squares: readonly Square[],
  isIn: boolean,
): number[] {
  const stroke = new Set(
    squares.filter((square) => isOnGrid(map, { ...square, size: 1 })).map(keyOf),
  );
  return isIn ? [...new Set([...keys, ...stroke])] : keys.filter((key) => !stroke.has(key));
}

export const mapCommands = [
  defineCommand('setMap', {
    input: { values: valuesSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Set up the map',
    handle(draft, { values }) {
      const before = mapOf(draft);
      const { across, left, top, ...grid } = mapForm.read({
        ...before,
        ...before?.background,
        ...values,
      });
      const background = before?.background ? { ...before.background, across, left, top } : null;
      const map = { rough: [], hasFog: false, ...before, ...grid, background, walls: [] };
      const walls = (before?.walls ?? []).filter((key) =>
        isOnGrid(map, { ...squareOf(key), size: 1 }),
      );
      draft.put('map', draft.campaign.encounterId, { ...map, walls });
      if (!before) return [];
      if (map.width !== before.width || map.height !== before.height) prepareAgainIfFinished(draft);
      const cut = before.walls.length - walls.length;
      if (cut > 0)
        draft.log({ text: `The smaller grid cuts off ${counted(cut, 'square')} of wall.` });
      for (const { id } of draft.encounter.order) {
        const body = bodyOf(draft, id);
        if (body && isOnGrid(before, body) && !isOnGrid(map, body))
          makeRoom(draft, id, 'would be off the grid');
      }
      return [];
    },
  }),

  defineCommand('removeMap', {
    input: {},
    undoLabel: 'Remove the map',
    handle(draft) {
      requireMap(draft);
      liftTokens(
        draft,
        draft.encounter.order.map(({ id }) => id),
      );
      for (const kind of MAP_KINDS) draft.remove(kind, draft.campaign.encounterId);
      return [];
    },
  }),

  /** A new picture spans the grid, which grows downward if it has to. */
  defineCommand('setBackground', {
    input: {
      image: z.object({ imageId: imageIdSchema, aspect: z.number().positive() }).nullable(),
    },
    duringQuestion: 'harmless',
    undoLabel: 'Change the map’s picture',
    handle(draft, { image }) {
      const { width, height } = requireMap(draft);
      if (image) prepareAgainIfFinished(draft);
      const down = Math.min(MAX_MAP_SIDE, Math.round(width * (image?.aspect ?? 0)));
      patchMap(draft, {
        background: image && { ...image, across: width, left: 0, top: 0 },
        height: Math.max(height, down),
      });
      return [];
    },
  }),

  defineCommand('setPortrait', {
    input: { ids: selectionSchema, imageId: imageIdSchema.nullable() },
    duringQuestion: 'harmless',
    undoLabel: 'Change a portrait',
    handle(draft, { ids, imageId }) {
      for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), portraitId: imageId });
      return [];
    },
  }),

  defineCommand('paintWalls', {
    input: { squares: squaresSchema, solid: z.boolean() },
    duringQuestion: 'harmless',
    undoLabel: 'Paint walls',
    handle(draft, { squares, solid }) {
      const map = requireMap(draft);
      prepareAgainIfFinished(draft);
      // A gap left for someone hidden would show where they stand, so they give way instead.
      const inSight = draft.encounter.order.map(({ id }) => id).filter((id) => !draft.isHidden(id));
      const [walls, underfoot] = [new Set(map.walls), occupied(draft, inSight)];
      for (const square of squares) {
        if (!solid) walls.delete(keyOf(square));
        else if (isOnGrid(map, { ...square, size: 1 }) && !underfoot.has(keyOf(square)))
          walls.add(keyOf(square));
      }
      patchMap(draft, { walls: [...walls] });
      freeStuckTokens(draft);
      return [];
    },
  }),

  defineCommand('paintRough', {
    input: { squares: squaresSchema, isRough: z.boolean() },
    duringQuestion: 'harmless',
    undoLabel: 'Paint difficult terrain',
    handle(draft, { squares, isRough }) {
      const map = requireMap(draft);
      patchMap(draft, { rough: painted(map, map.rough, squares, isRough) });
      return [];
    },
  }),

  /** Sets a token down without its passing through anything. */
  defineCommand('placeToken', {
    input: { id: idSchema, at: squareSchema },
    duringQuestion: 'harmless',
    undoLabel: 'Place a token',
    handle(draft, { id, at }) {
      placeOf(draft, id);
      const body = { ...at, size: spaceOf(draft, id) };
      if (!isOnGrid(requireMap(draft), body)) refuse('invalid', 'That is off the map.');
      if (!wallsOf(draft).hasRoomFor(body)) refuse('invalid', 'There is a wall there.');
      putToken(draft, id, at);
      return [];
    },
  }),

  defineCommand('liftTokens', {
    input: { ids: selectionSchema },
    undoLabel: 'Take a token off the map',
    handle(draft, { ids }) {
      liftTokens(draft, ids);
      return [];
    },
  }),
] as const;
