<script lang="ts">
  import type { Invitation } from '../../shared/app/contract/table';

  const { code }: Pick<Invitation, 'code'> = $props();

  /** A camera needs this many light squares all round. */
  const QUIET = 4;
  const side = $derived(code.length + 2 * QUIET);
  const path = $derived(
    code.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="{-QUIET} {-QUIET} {side} {side}" role="img" aria-label="QR code of the join link">
  <path d={path} />
</svg>

<style>
  /* Dark on light in both themes, since not every camera reads the reverse. */
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
</style>
