import type { MapView } from '../../../shared/features/board/view';
import { barrierAt } from '../../../shared/features/map/barriers';
import { centreOf, type Point } from '../../../shared/features/map/grid';
import { aim } from '../state/aim.svelte';
import { session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { type Camera, ZOOM_STEP } from './camera.svelte';
import { doorAtHand, useDoor } from './doors';
import { squareAt } from './gestures';
import type { Pen } from './pen.svelte';
import { isAreaTool, kitOf, worksOnCorners } from './tools';

// What the keys do while the map has the focus.

interface Desk {
  map: MapView;
  pen: Pen;
  camera: Camera;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In squares. */
const PICTURE_STEP = 0.02;

/** With the Move tool the first arrow picks up the selected token. Among walls, Shift takes half steps. */
function nudge({ map, pen, camera }: Desk, by: Point, isFine: boolean): void {
  const token = map.tokens.find(({ id }) => id === (aim.wanted?.casterId ?? ui.selected?.id));
  if (pen.tool === 'move' && token && !pen.isDrawing && pen.toPlace.length === 0)
    pen.press(centreOf({ ...token, size: 1 }), false, token);
  const { x, y } = pen.cursor ?? token ?? { x: map.width / 2, y: map.height / 2 };
  const step = isFine && kitOf(pen.tool) === 'Walls' && worksOnCorners(pen.tool) ? 0.5 : 1;
  const from = worksOnCorners(pen.tool)
    ? { x: Math.round(x / step) * step, y: Math.round(y / step) * step }
    : centreOf(squareAt({ x, y }));
  const to = { x: from.x + step * by.x, y: from.y + step * by.y };
  pen.moveTo(to, step < 1);
  camera.keepInView(to);
}

function shiftPicture({ fitting }: Pen, by: Point): void {
  const { left, top } = fitting.fit;
  fitting.adjust({ left: left + PICTURE_STEP * by.x, top: top + PICTURE_STEP * by.y });
}

function enter({ pen }: Desk, isShifted: boolean): (() => void) | undefined {
  const { cursor, tool } = pen;
  if (pen.isDrawing) return () => pen.release(isShifted);
  if (!cursor || session.view?.question || tool === 'fit') return undefined;
  if (tool === 'move') return pen.toPlace.length > 0 ? () => pen.click(cursor) : undefined;
  return () => {
    pen.press(cursor, isShifted);
    if (isAreaTool(tool)) pen.release(false);
  };
}

function space({ map, pen }: Desk): void {
  const door =
    pen.tool === 'move' ? doorAtHand(map) : pen.cursor && barrierAt(map.doors, pen.cursor, 0.75);
  if (pen.isDrawing) pen.turn();
  else if (door) useDoor(door);
}

/** It drops a gesture first, and then the tool. */
function escape({ pen }: Desk): void {
  const isBusy = pen.isDrawing || pen.covered !== null;
  aim.wanted?.done(null);
  if (isBusy) pen.cancel();
  else pen.take('move');
}

export function actionOf(desk: Desk, { key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const { pen, camera } = desk;
  const arrow = ARROWS[key];
  if (arrow)
    return () => (pen.tool === 'fit' ? shiftPicture(pen, arrow) : nudge(desk, arrow, shiftKey));
  if (key === 'Enter') return enter(desk, shiftKey);
  return new Map([
    [' ', () => space(desk)],
    ['Escape', () => escape(desk)],
    ['PageUp', () => ui.step(-1, false)],
    ['PageDown', () => ui.step(1, false)],
    ['+', () => camera.zoom(ZOOM_STEP)],
    ['=', () => camera.zoom(ZOOM_STEP)],
    ['-', () => camera.zoom(1 / ZOOM_STEP)],
    ['0', () => camera.fit()],
  ]).get(key);
}
