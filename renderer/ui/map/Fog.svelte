<script lang="ts">
  import { CELLS_A_SQUARE } from '../../../shared/features/fog/cells';
  import type { Runs } from '../../../shared/kernel/model/map';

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

  const [across, down] = $derived([width * CELLS_A_SQUARE, height * CELLS_A_SQUARE]);

  function paint(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    const shadeAllBut = (cells: Runs, opacity: number): void => {
      context.fillStyle = `rgb(11 12 18 / ${opacity})`;
      for (let y = 0; y < down; y += 1) {
        const edges = [0, ...(cells[y] ?? []), across];
        for (let at = 0; at < edges.length; at += 2) {
          const [from = 0, to = 0] = [edges[at], edges[at + 1]];
          context.fillRect(from, y, to - from, 1);
        }
      }
    };
    context.clearRect(0, 0, across, down);
    shadeAllBut(seen, isSheer ? 0.28 : 1);
    // The picture ends in steps at the last cell seen, so the dark reaches a little over them.
    if (!isSheer)
      for (const [x, y] of [
        [0.5, 0.5],
        [-0.5, -0.5],
      ] as const)
        context.drawImage(canvas, x, y);
    shadeAllBut(lit, isSheer ? 0.2 : 0.55);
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
