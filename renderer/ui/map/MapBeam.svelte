<script lang="ts">
  import type { BeamView } from '../../../shared/features/board/view';
  import Blast from '../duel/Blast.svelte';
  import Orb from '../duel/Orb.svelte';

  interface Props {
    beam: BeamView;
  }
  const { beam }: Props = $props();

  /** The orb and its blast are drawn in the stage's units, of which this many make a square. */
  const UNITS = 64;

  const { left, right, zones, zone, ending } = $derived(beam);
  const length = $derived(Math.hypot(right.x - left.x, right.y - left.y) * UNITS);
  const angle = $derived((Math.atan2(right.y - left.y, right.x - left.x) * 180) / Math.PI);
  const margin = $derived(Math.min(UNITS / 2, length / 4));
  const zoneLength = $derived((length - 2 * margin) / zones);
  const orbX = $derived(
    ending?.at ? Number(ending.at === 'right') * length : margin + (zone - 0.5) * zoneLength,
  );
</script>

<g
  class={{ 'foe-first': beam.isFoeFirst }}
  transform="translate({left.x} {left.y}) rotate({angle}) scale({1 / UNITS})"
  data-beam
>
  {#if !ending}
    <rect class="bed" x={margin - 3} y="-24" width={length - 2 * margin + 6} height="48" rx="12" />
    {#each { length: zones }, index (index)}
      <rect
        class={{ lit: zone === index + 1 }}
        x={margin + index * zoneLength + 2}
        y="-19"
        width={Math.max(1, zoneLength - 4)}
        height="38"
        rx="8"
      />
    {/each}
    <path
      class="left"
      d="M0 0H1"
      style:transform="translateX({margin}px) scaleX({orbX - margin})"
    />
    <path
      class="right"
      d="M0 0H1"
      style:transform="translateX({length - margin}px) scaleX({orbX - length + margin})"
    />
  {:else if ending.at}
    <Blast x={orbX} />
  {/if}
  <Orb x={orbX} beat={zone} tied={false} spent={ending !== null} />
</g>

<style>
  g {
    color-scheme: dark;
    pointer-events: none;
  }

  rect {
    fill: none;
    stroke: var(--magic);
    stroke-width: 2;
    opacity: 0.55;
  }

  .bed {
    fill: var(--ink);
    stroke: var(--chalk);
    opacity: 0.8;
  }

  .lit {
    fill: color-mix(in srgb, var(--magic) 30%, transparent);
    opacity: 1;
  }

  path {
    stroke: var(--left-end);
    stroke-width: 7;
    transition: transform var(--slide);
  }

  .right {
    stroke: var(--right-end);
  }
</style>
