<script lang="ts">
  import { type Tint, TINTS } from './tints';

  // A bright line in a dark casing. One of the two stands out on any picture.

  interface Props {
    d: string;
    tint: Tint;
    /** In pixels. */
    width?: number;
    dashes?: string | undefined;
  }
  const { d, tint, width = 2, dashes }: Props = $props();
</script>

{#if d}
  <path {d} class="casing" stroke-width={width + 2.5} />
  <path {d} stroke={TINTS[tint]} stroke-width={width} stroke-dasharray={dashes} />
{/if}

<style>
  path {
    fill: none;
    pointer-events: none;
    stroke-linecap: square;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .casing {
    stroke: var(--ink);
  }

  [stroke-dasharray] {
    stroke-linecap: butt;
  }
</style>
