<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BoardView, Sight } from '../../../shared/features/board/view';
  import { TILE_SQUARES } from '../../../shared/features/fog/tiles';
  import { squareOf } from '../../../shared/features/map/grid';
  import Barriers from './Barriers.svelte';
  import { type Box, frameOf, gridPath, imageUrl, projectionOf, squaresPath } from './drawing';
  import Fog from './Fog.svelte';
  import MapBeam from './MapBeam.svelte';
  import Patch from './Patch.svelte';
  import Stroke from './Stroke.svelte';
  import Tokens from './Tokens.svelte';

  // The map is a sheet of layers. Panning slides it and paints nothing, and a change paints one layer.

  interface Props {
    board: BoardView;
    /** The part in view. Without it, all that is known. */
    box?: Box;
    selectedIds?: string[];
    /** What the players see, as a hint on a board that has no fog of its own. */
    sight?: Sight | null;
    /** What is being worked on, and so has to stand out from the picture. */
    stressed?: 'walls' | 'grid' | null;
    /** Drawn on top, in squares. It is given the pixels to a square. */
    children?: Snippet<[number]>;
  }
  const {
    board,
    box = frameOf(board),
    selectedIds = [],
    sight = null,
    stressed = null,
    children,
  }: Props = $props();

  /** Tiles overlap by this much, or a hairline would show between them. */
  const SEAM = 0.02;

  const { width, height, background, fog, walls, rough, barriers, doors, areas, beams, tokens } =
    $derived(board);
  let view = $state({ width: 0, height: 0 });
  const { x, y, scale } = $derived(projectionOf(box, view));
  const viewBox = $derived(`0 0 ${width} ${height}`);
  const { seen, lit } = $derived(fog ?? sight ?? { seen: null, lit: null });
  const isPictured = $derived(background !== null || Boolean(fog?.tiles.length));
  const rubble = $derived(
    rough
      .map(squareOf)
      .map(
        ({ x, y }) =>
          `M${x + 0.2} ${y + 0.45}l.13 -.2l.13 .2M${x + 0.54} ${y + 0.8}l.13 -.2l.13 .2`,
      )
      .join(''),
  );
</script>

{#snippet standing()}
  <path class="solid" d={squaresPath(walls.map(squareOf))} />
  <Barriers {barriers} {scale} isFaint={isPictured && stressed !== 'walls'} />
{/snippet}

<div class={['board', { fog }]} bind:clientWidth={view.width} bind:clientHeight={view.height}>
  <div
    class={['sheet', { isPictured }]}
    style:width="{width * scale}px"
    style:height="{height * scale}px"
    style:transform="translate({x}px, {y}px)"
  >
    <svg {viewBox} class="ground" role="img" aria-label="Battle map">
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
      {#each fog?.tiles ?? [] as tile (`${tile.x} ${tile.y}`)}
        <image
          href={imageUrl(`tile-${tile.x}-${tile.y}-${tile.version}`)}
          x={tile.x}
          y={tile.y}
          width={TILE_SQUARES + SEAM}
          height={TILE_SQUARES + SEAM}
        />
      {/each}
      <path class={['grid', { stressed: stressed === 'grid' }]} d={gridPath(width, height)} />
      <path class="rough" d={squaresPath(rough.map(squareOf))} />
      <g opacity="0.7"><Stroke d={rubble} tint="wall" width={1} /></g>
      {#if !fog}{@render standing()}{/if}
    </svg>
    {#if seen && lit}<Fog {seen} {lit} {width} {height} isSheer={!fog} />{/if}
    <svg {viewBox} aria-hidden="true">
      <!-- Over the fog, whose edge lies along them. -->
      {#if fog}{@render standing()}{/if}
      {#each areas as { name, squares }, index (index)}<Patch
          {squares}
          {name}
          tint="magic"
        />{/each}
      <Barriers barriers={doors} {scale} />
      <Patch squares={beams.flatMap(({ squares }) => squares)} tint="magic" dashes="5 4" />
      {#each beams as beam, index (index)}<MapBeam {beam} />{/each}
      <Tokens {tokens} {doors} {selectedIds} {scale} />
    </svg>
    {#if children}<svg {viewBox} class="above" aria-hidden="true">
        {@render children(scale)}
      </svg>{/if}
  </div>
</div>

<style>
  .board {
    --ink: #0b0c12;
    --chalk: #fff;
    position: absolute;
    inset: 0;
    contain: strict;
    border-radius: var(--radius);
  }

  .fog {
    background: var(--ink);
  }

  .sheet,
  svg {
    position: absolute;
    will-change: transform;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  /* Nothing may show past the fog's edge. */
  .fog .ground {
    clip-path: inset(1px);
  }

  .above {
    pointer-events: none;
  }

  .floor {
    fill: var(--raised);
  }

  .fog .floor {
    fill: light-dark(#e6e2d6, #3a3f57);
  }

  .fog .isPictured .floor {
    fill: var(--ink);
  }

  .grid {
    stroke: var(--line-strong);
    stroke-opacity: 0.35;
    vector-effect: non-scaling-stroke;
  }

  .isPictured .grid {
    stroke-opacity: 0.22;
  }

  .isPictured .stressed {
    stroke: #f0f;
    stroke-opacity: 0.9;
  }

  .rough {
    fill: #8a6a3a;
    fill-opacity: 0.35;
  }

  .solid {
    fill: var(--line-strong);
  }

  .isPictured .solid {
    fill-opacity: 0.6;
  }
</style>
