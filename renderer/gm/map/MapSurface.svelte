<script lang="ts">
  import type { MapView } from '../../../shared/features/board/view';
  import { centreOf, type Point } from '../../../shared/features/map/grid';
  import Board from '../../ui/map/Board.svelte';
  import { squaresPath } from '../../ui/map/drawing';
  import Token from '../../ui/map/Token.svelte';
  import { session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import type { Camera } from './camera.svelte';
  import { squareAt } from './gestures';
  import type { Pen } from './pen.svelte';

  interface Props {
    map: MapView;
    pen: Pen;
    camera: Camera;
  }
  const { map, pen, camera }: Props = $props();

  const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  const ZOOM_STEP = 1.25;

  const { box } = $derived(camera);
  const { sketch, cursor } = $derived(pen);
  let size = $state({ width: 1, height: 1 });
  const pixelsPerSquare = $derived(Math.min(size.width / box.width, size.height / box.height));
  let overlay: SVGSVGElement;
  let panningFrom: Point | null = null;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      overlay.getScreenCTM()?.inverse(),
    );
    return { x, y };
  }

  function onpointerdown(event: PointerEvent): void {
    overlay.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    const token = (event.ctrlKey || event.metaKey) && pen.tokenAt(point);
    if (token) ui.toggle(token.id);
    else if (event.button !== 0 || !pen.press(point)) panningFrom = point;
  }

  function onpointermove(event: PointerEvent): void {
    const point = pointOf(event);
    if (panningFrom) camera.panBy(panningFrom.x - point.x, panningFrom.y - point.y);
    else if (pen.isDrawing || pen.tool !== 'Move' || pen.toPlace) pen.moveTo(point);
  }

  function onpointerup({ shiftKey }: PointerEvent): void {
    if (!panningFrom) pen.release(shiftKey);
    panningFrom = null;
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(ZOOM_STEP ** (-event.deltaY / 100), pointOf(event));
  }

  /** With the Move tool the first arrow picks up the selected token. */
  function nudge(by: Point): void {
    const token = map.tokens.find(({ id }) => id === ui.selected?.id);
    if (pen.tool === 'Move' && token && !pen.isDrawing) pen.press(centreOf({ ...token, size: 1 }));
    const from = centreOf(squareAt(pen.cursor ?? token ?? { x: map.width / 2, y: map.height / 2 }));
    const to = { x: from.x + by.x, y: from.y + by.y };
    pen.moveTo(to);
    camera.keepInView(to);
  }

  function actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const arrow = ARROWS[key];
    const canPress = cursor && (pen.tool !== 'Move' || pen.toPlace) && !session.view?.question;
    if (arrow) return () => nudge(arrow);
    if (key === 'Enter' && pen.isDrawing) return () => pen.release(shiftKey);
    if (key === 'Enter' && canPress)
      return () => pen.press(cursor) && pen.tool === 'Burst' && pen.release(false);
    return new Map([
      [' ', () => pen.turn()],
      ['Escape', () => pen.cancel()],
      ['PageUp', () => ui.step(-1, false)],
      ['PageDown', () => ui.step(1, false)],
      ['+', () => camera.zoom(ZOOM_STEP)],
      ['=', () => camera.zoom(ZOOM_STEP)],
      ['-', () => camera.zoom(1 / ZOOM_STEP)],
      ['0', () => camera.fit()],
    ]).get(key);
  }

  function onkeydown(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
</script>

<!-- The role tells screen readers to hand over the arrow keys, which the checker does not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['surface', { aiming: pen.tool !== 'Move' || pen.toPlace }]}
  role="application"
  aria-label="Map surface"
  tabindex="0"
  bind:clientWidth={size.width}
  bind:clientHeight={size.height}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => pen.cancel()}
  {onwheel}
  {onkeydown}
>
  <Board board={map} {box} selectedIds={ui.ids} />
  <svg bind:this={overlay} viewBox="{box.x} {box.y} {box.width} {box.height}" aria-hidden="true">
    <path class="trace" d={squaresPath(map.trace)} />
    {#if cursor && (pen.tool !== 'Move' || pen.toPlace)}
      <path class="cursor" d={squaresPath([squareAt(cursor)])} />
    {/if}
    {#if sketch}
      <path class={sketch.look} d={squaresPath(sketch.squares)} />
      {#if sketch.line}<polyline
          points={sketch.line.map(({ x, y }) => `${x},${y}`).join(' ')}
        />{/if}
      {#if sketch.ghost}<Token token={sketch.ghost} ghost />{/if}
      {const end = $derived(sketch.line?.at(-1) ?? cursor)}
      {#if sketch.label && end}
        <text
          transform="translate({end.x} {end.y - (sketch.ghost?.size ?? 1) / 2}) scale({1 /
            pixelsPerSquare})"
          y="-6"
        >
          {sketch.label}
        </text>
      {/if}
    {/if}
  </svg>
  <p class="unseen" aria-live="polite">{sketch?.label}</p>
</div>

<style>
  .surface {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-radius: var(--radius);
    cursor: grab;
    outline-offset: -2px;
    touch-action: none;
    user-select: none;
  }

  .aiming {
    cursor: crosshair;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  path {
    fill: var(--gold-fill);
    fill-opacity: 0.22;
  }

  .trace,
  .barred {
    fill: var(--danger);
  }

  .area {
    fill-opacity: 0.4;
  }

  .wall,
  .floor {
    fill: var(--line-strong);
    fill-opacity: 1;
  }

  .floor {
    fill: var(--raised);
  }

  .cursor,
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  text {
    fill: var(--text);
    font-size: 15px;
    font-weight: 700;
    stroke: var(--page);
    stroke-linejoin: round;
    stroke-width: 5;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
