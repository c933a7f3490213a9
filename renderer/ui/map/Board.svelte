<script lang="ts">
  import type { BoardView } from '../../../shared/features/board/view';
  import { squareOf } from '../../../shared/features/map/grid';
  import { boundsOf, gridPath, imageUrl, squaresPath, type Box } from './drawing';
  import MapBeam from './MapBeam.svelte';
  import Token from './Token.svelte';

  interface Props {
    board: BoardView;
    /** The part in view. Without it, all of it. */
    box?: Box;
    selectedIds?: string[];
  }
  const { board, box = boundsOf(board), selectedIds = [] }: Props = $props();

  const { width, height, background } = $derived(board);
  const selected = $derived(new Set(selectedIds));
</script>

<svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label="Battle map">
  <rect class="floor" {width} {height} />
  {#if background}
    <image
      href={imageUrl(background.imageId)}
      x={background.left}
      y={background.top}
      width={background.across}
      height={background.across * background.aspect}
    />
  {/if}
  <path class="grid" d={gridPath(width, height)} />
  <path class={['walls', { sheer: background }]} d={squaresPath(board.walls.map(squareOf))} />
  {#each board.areas as { name, squares }, index (index)}
    <path class="area" d={squaresPath(squares)} data-area={name}><title>{name}</title></path>
  {/each}
  <path class="line" d={squaresPath(board.beams.flatMap(({ squares }) => squares))} />
  {#each board.beams as beam, index (index)}<MapBeam {beam} />{/each}
  {#each board.tokens as token (token.id)}<Token {token} selected={selected.has(token.id)} />{/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* A layer of its own, so that a token dragged above it does not repaint it. */
    will-change: transform;
  }

  .floor {
    fill: var(--raised);
  }

  .grid {
    stroke: var(--line-strong);
    stroke-opacity: 0.35;
    vector-effect: non-scaling-stroke;
  }

  .walls {
    fill: var(--line-strong);
  }

  .sheer {
    fill-opacity: 0.6;
  }

  .area {
    fill: var(--magic);
    fill-opacity: 0.35;
  }

  .line {
    fill: var(--magic);
    fill-opacity: 0.2;
  }
</style>
