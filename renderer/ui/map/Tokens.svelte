<script lang="ts">
  import type { TokenView } from '../../../shared/features/board/view';
  import type { Barrier } from '../../../shared/kernel/model/map';
  import Token from './Token.svelte';
  import { labelsOf, layOut, LINE_HEIGHT, type Placed } from './token-layout';

  interface Props {
    tokens: TokenView[];
    doors: Barrier[];
    selectedIds: string[];
    scale: number;
  }
  const { tokens, doors, selectedIds, scale }: Props = $props();

  /** With fewer pixels to a square, names would bury the map, so only those who matter now have one. */
  const ALL_NAMED_FROM = 18;

  const selected = $derived(new Set(selectedIds));
  const placed = $derived(layOut(tokens));
  const typeSize = $derived(Math.min(20, Math.max(10, 0.25 * scale)) / scale);
  const labels = $derived.by(() => {
    const matters = ({ token }: Placed): boolean => token.active || selected.has(token.id);
    const others = placed.filter(
      (each) => scale >= ALL_NAMED_FROM && !matters(each) && !each.token.down,
    );
    return labelsOf(placed, [...placed.filter(matters), ...others], doors, typeSize);
  });
</script>

{#each placed as { token, spot } (token.id)}
  <Token {token} {spot} selected={selected.has(token.id)} />
{/each}
{#each labels as { id, x, y, width, height, lines } (id)}
  <g style:transform="translate({x + width / 2}px, {y}px)" font-size={typeSize}>
    <rect x={-width / 2} {width} {height} rx={0.35 * typeSize} />
    {#each lines as line, index (index)}
      <text class={{ conditions: index > 0 }} y={typeSize * (LINE_HEIGHT * index + 1)}>{line}</text>
    {/each}
  </g>
{/each}

<style>
  g {
    pointer-events: none;
    transition: transform 0.3s ease-out;
  }

  rect {
    fill: var(--ink);
    fill-opacity: 0.8;
  }

  text {
    fill: var(--chalk);
    font-weight: 500;
    text-anchor: middle;
  }

  .conditions {
    fill: #ffd9a0;
    font-weight: 400;
  }
</style>
