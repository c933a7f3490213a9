<script lang="ts">
  import type { BoardView, MapView } from '../../../shared/features/board/view';
  import type { Point } from '../../../shared/features/map/grid';
  import Board from '../../ui/map/Board.svelte';
  import { projectionOf } from '../../ui/map/drawing';
  import Patch from '../../ui/map/Patch.svelte';
  import { ui } from '../state/ui.svelte';
  import { type Camera, ZOOM_STEP } from './camera.svelte';
  import { labelSpotOf } from './gestures';
  import { actionOf } from './map-keys';
  import type { Pen } from './pen.svelte';
  import Sketching from './Sketching.svelte';
  import { kitOf } from './tools';

  interface Props {
    map: MapView;
    /** The players' board, while the GM previews it. */
    preview: BoardView | null;
    pen: Pen;
    camera: Camera;
  }
  const { map, preview, pen, camera }: Props = $props();

  /** In pixels. A press that strays no further is a click. */
  const CLICK_SLACK = 4;

  const { sketch, cursor, tool } = $derived(pen);
  const { trace, sight } = $derived(map);
  const stressed = $derived(tool === 'fit' ? 'grid' : kitOf(tool) === 'Walls' ? 'walls' : null);
  let size = $state({ width: 1, height: 1 });
  const { x, y, scale } = $derived(projectionOf(camera.box, size));
  let surface: HTMLElement;
  let pan: { last: Point; isClick: boolean } | null = null;

  /** Above what it speaks of, and never cut off by the map's edge. */
  const tag = $derived.by(() => {
    const at = (sketch && labelSpotOf(sketch)) ?? cursor;
    if (!at || !sketch?.label || pen.covered) return 'scale(0)';
    const [left, top] = [Math.round(x + at.x * scale), Math.round(y + at.y * scale)];
    return `translate(clamp(0px, ${left}px - 50%, ${size.width}px - 100%), clamp(0px, ${top - 12}px - 100%, ${size.height}px - 100%))`;
  });

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return { x: (clientX - left - x) / scale, y: (clientY - top - y) / scale };
  }

  function onpointerdown(event: PointerEvent): void {
    surface.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    const token = (event.ctrlKey || event.metaKey) && pen.tokenAt(point);
    if (token) ui.toggle(token.id);
    else if (event.button !== 0 || !pen.press(point, event.shiftKey))
      pan = { last: { x: event.clientX, y: event.clientY }, isClick: event.button === 0 };
  }

  function onpointermove(event: PointerEvent): void {
    if (!pan) return pen.moveTo(pointOf(event), event.shiftKey);
    const [dx, dy] = [pan.last.x - event.clientX, pan.last.y - event.clientY];
    if (pan.isClick && Math.hypot(dx, dy) <= CLICK_SLACK) return;
    camera.panBy(dx / scale, dy / scale);
    pan = { last: { x: event.clientX, y: event.clientY }, isClick: false };
  }

  function onpointerup(event: PointerEvent): void {
    if (pan?.isClick) pen.click(pointOf(event));
    else if (!pan && pen.isDrawing) pen.release(event.shiftKey);
    pan = null;
  }

  function onwheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(ZOOM_STEP ** (-event.deltaY / 100), pointOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    const action = isModified ? undefined : actionOf({ map, pen, camera }, event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
</script>

<!-- The role tells screen readers to hand over the arrow keys, which the checker does not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['surface', { aiming: tool !== 'move' || pen.toPlace.length > 0, pointing: pen.door }]}
  role="application"
  aria-label="Map surface"
  tabindex="0"
  bind:this={surface}
  bind:clientWidth={size.width}
  bind:clientHeight={size.height}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointerleave={() => pen.leave()}
  onpointercancel={() => pen.cancel()}
  {onwheel}
  {onkeydown}
>
  <Board
    board={preview ?? map}
    box={camera.box}
    selectedIds={ui.ids}
    sight={stressed ? null : sight}
    {stressed}
  >
    <Patch squares={trace} tint="danger" dashes="6 4" />
    <Sketching {pen} {scale} />
  </Board>
  <p class="tag" aria-live="polite" style:transform={tag}>{sketch?.label}</p>
</div>

<style>
  .surface {
    position: relative;
    flex: 1;
    contain: strict;
    border-radius: var(--radius);
    cursor: grab;
    outline-offset: 0;
    touch-action: none;
    user-select: none;
  }

  .aiming {
    cursor: crosshair;
  }

  .pointing {
    cursor: pointer;
  }

  .tag {
    position: absolute;
    padding: 1px 8px;
    border: 1px solid #fff8;
    border-radius: var(--radius);
    background: #0b0c12;
    color: #fff;
    font-weight: 600;
    pointer-events: none;
    will-change: transform;
  }
</style>
