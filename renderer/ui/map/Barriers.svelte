<script lang="ts">
  import type { Barrier, Segment } from '../../../shared/kernel/model/map';
  import { segmentsPath } from './drawing';
  import Stroke from './Stroke.svelte';

  interface Props {
    barriers: readonly Barrier[];
    scale: number;
    /** A picture shows its own walls, which these then only trace. */
    isFaint?: boolean;
  }
  const { barriers, scale, isFaint = false }: Props = $props();

  const AJAR = Math.PI / 3;

  const linesOf = (kind: Barrier['kind'], isOpen = false): Segment[] =>
    barriers
      .filter((barrier) => barrier.kind === kind && Boolean(barrier.isOpen) === isOpen)
      .map(({ line }) => line);

  /** The leaf of an open door, turned on its first end. A wide gate's is cut short. */
  function swung([x1, y1, x2, y2]: Segment): Segment {
    const length = Math.min(0.8, Math.hypot(x2 - x1, y2 - y1));
    const angle = Math.atan2(y2 - y1, x2 - x1) - AJAR;
    return [x1, y1, x1 + length * Math.cos(angle), y1 + length * Math.sin(angle)];
  }

  const thick = $derived(Math.min(9, Math.max(2.5, 0.16 * scale)));
  const walls = $derived(segmentsPath(linesOf('wall')));
  const open = $derived(linesOf('door', true));
</script>

<g opacity={isFaint ? 0.45 : 1}>
  <Stroke d={walls} tint="wall" width={isFaint ? 1 : thick / 2.5} />
</g>
<Stroke d={segmentsPath(linesOf('window'))} tint="window" width={thick / 2} dashes="7 2" />
<Stroke d={segmentsPath(linesOf('secret'))} tint="secret" width={thick} dashes="3 3" />
<Stroke d={segmentsPath(linesOf('door'))} tint="door" width={thick} />
<Stroke d={segmentsPath(open)} tint="open" width={1} dashes="2 3" />
<Stroke d={segmentsPath(open.map(swung))} tint="open" width={thick / 2} />
