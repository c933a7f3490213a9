<script lang="ts">
  import { CELLS_A_SQUARE } from '../../../shared/features/fog/cells';
  import type { Runs } from '../../../shared/kernel/model/map';
  import { OPAQUE, paintFog, SHEER } from './fog-pixels';

  // One pixel for each cell. Stretching that over the map is what softens its edges, at no cost.

  interface Props {
    seen: Runs;
    lit: Runs;
    width: number;
    height: number;
    /** The GM sees through it. */
    isSheer: boolean;
  }
  const { seen, lit, width, height, isSheer }: Props = $props();

  const across = $derived(width * CELLS_A_SQUARE);
  const down = $derived(height * CELLS_A_SQUARE);
  const image = $derived(new ImageData(across, down));

  function paint(canvas: HTMLCanvasElement): void {
    paintFog(image, seen, lit, isSheer ? SHEER : OPAQUE);
    canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  }
</script>

<canvas width={across} height={down} data-fog {@attach paint}></canvas>

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
    will-change: transform;
  }
</style>
