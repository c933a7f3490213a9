<script lang="ts">
  import type { Square } from '../../../shared/kernel/model/map';
  import { outlinePath, squaresPath } from './drawing';
  import Stroke from './Stroke.svelte';
  import { type Tint, TINTS } from './tints';

  // Some squares, tinted and outlined.

  interface Props {
    squares: readonly Square[];
    tint: Tint;
    name?: string;
    dashes?: string;
  }
  const { squares, tint, name, dashes }: Props = $props();
</script>

{#if squares.length > 0}
  <path d={squaresPath(squares)} fill={TINTS[tint]} fill-opacity="0.33" data-area={name}>
    {#if name}<title>{name}</title>{/if}
  </path>
  <Stroke d={outlinePath(squares)} {tint} {dashes} />
{/if}
