<script lang="ts">
  import { pointsPath, segmentsPath, squaresPath } from '../../ui/map/drawing';
  import Patch from '../../ui/map/Patch.svelte';
  import Stroke from '../../ui/map/Stroke.svelte';
  import { TINTS } from '../../ui/map/tints';
  import Token from '../../ui/map/Token.svelte';
  import { squareAt } from './gestures';
  import type { Pen } from './pen.svelte';
  import { worksOnCorners } from './tools';

  // What the tool in hand shows on top of the map.

  interface Props {
    pen: Pen;
    scale: number;
  }
  const { pen, scale }: Props = $props();

  const { sketch, cursor, caught, door, tool } = $derived(pen);
  const rings = $derived(
    (caught ?? [])
      .map(({ x, y, size }) => `M${x} ${y + size / 2}a${size / 2} ${size / 2} 0 1 1 0 .01z`)
      .join(''),
  );
</script>

{#if door}<Stroke d={segmentsPath([door.line])} tint="plain" width={6} />{/if}
{#if cursor && tool !== 'move' && !worksOnCorners(tool)}
  <Stroke d={squaresPath([squareAt(cursor)])} tint="plain" width={1} />
{/if}
{#if sketch}
  {const { tint, squares = [], line = [], marked = [], dot, ghost } = $derived(sketch)}
  <Patch {squares} {tint} />
  <Stroke d={segmentsPath(marked)} {tint} width={5} />
  <Stroke d={pointsPath(line)} {tint} width={3} />
  <Stroke d={rings} tint="plain" width={2.5} />
  {#if dot}<circle cx={dot.x} cy={dot.y} r={5 / scale} fill={TINTS[tint]} />{/if}
  {#if ghost}<Token token={ghost} ghost />{/if}
{/if}

<style>
  circle {
    stroke: var(--ink);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
</style>
