import { crossingLines } from '../../duel/ground';
import { squaresOfLine } from '../../duel/line';
import { contextOf } from '../../duel/running';
import type { Draft } from '../../engine/draft';
import { seatKey } from '../../engine/reader';
import { keyOf, squareOf, touches } from '../../map/grid';
import { mapForm } from '../../map/layout';
import { feetAlong, isWalkable } from '../../map/movement';
import { bodyOf, mapOf, wallsOf } from '../../map/survey';
import {
  freeStuckTokens,
  isOnGrid,
  lineUp,
  makeRoom,
  occupied,
  putToken,
  requireMap,
} from '../../map/tokens';
import { MAX_MAP_SIDE, type BattleMap } from '../../model/map';
import { refuse } from '../../refusal';
import { counted } from '../../text';
import { placeOf } from '../../tracker/order';
import { prepareAgainIfFinished } from '../../tracker/showing';
import type { Handlers } from './handler';

function patchMap(draft: Draft, changes: Partial<BattleMap>): void {
  draft.put('map', draft.campaign.encounterId, { ...requireMap(draft), ...changes });
}

function lift(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) draft.remove('token', seatKey(draft.campaign.encounterId, id));
}

export const mapHandlers = {
  setMap(draft, { values }) {
    const before = mapOf(draft);
    const { across, left, top, ...grid } = mapForm.read({
      ...before,
      ...before?.background,
      ...values,
    });
    const background = before?.background ? { ...before.background, across, left, top } : null;
    const map = { ...grid, background, walls: [] };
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

  removeMap(draft) {
    requireMap(draft);
    lift(
      draft,
      draft.encounter.order.map(({ id }) => id),
    );
    draft.remove('map', draft.campaign.encounterId);
    draft.remove('trace', draft.campaign.encounterId);
    return [];
  },

  /** A new picture spans the grid, which grows downward if it has to. */
  setBackground(draft, { image }) {
    const { width, height } = requireMap(draft);
    if (image) prepareAgainIfFinished(draft);
    const down = Math.min(MAX_MAP_SIDE, Math.round(width * (image?.aspect ?? 0)));
    patchMap(draft, {
      background: image && { ...image, across: width, left: 0, top: 0 },
      height: Math.max(height, down),
    });
    return [];
  },

  paintWalls(draft, { squares, solid }) {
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

  placeToken(draft, { id, at }) {
    placeOf(draft, id);
    const body = { ...at, size: draft.sheet(id).size };
    if (!isOnGrid(requireMap(draft), body)) refuse('invalid', 'That is off the map.');
    if (touches(body, wallsOf(draft))) refuse('invalid', 'There is a wall there.');
    putToken(draft, id, at);
    return [];
  },

  placeEveryone(draft) {
    lineUp(
      draft,
      draft.living().filter((id) => !bodyOf(draft, id)),
      draft.duels.flatMap((duel) => squaresOfLine(draft, contextOf(duel)) ?? []),
    );
    return [];
  },

  liftTokens(draft, { ids }) {
    lift(draft, ids);
    return [];
  },

  moveToken(draft, { id, steps }) {
    const { name, size } = draft.sheet(id);
    const start = bodyOf(draft, id) ?? refuse('missing', `${name} is not on the map.`);
    const path = [start, ...steps];
    if (!isWalkable(path, size, wallsOf(draft))) refuse('invalid', `${name} cannot go that way.`);
    const burns = crossingLines(draft, id, path);
    putToken(draft, id, path.at(-1) ?? start);
    draft.announce(`${name} moves ${feetAlong(path)} ft.`, [id]);
    return burns;
  },

  setPortrait(draft, { ids, imageId }) {
    for (const id of ids) draft.put('sheet', id, { ...draft.sheet(id), portraitId: imageId });
    return [];
  },
} satisfies Partial<Handlers>;
