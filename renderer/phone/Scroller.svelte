<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    children: Snippet;
  }
  const { label, children }: Props = $props();
</script>

<!-- What scrolls has to be reachable by keys. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={label} tabindex="0">{@render children()}</section>

<style>
  section {
    display: grid;
    align-content: start;
    grid-auto-rows: max-content;
    gap: 10px;
    padding: 10px;
    overflow-y: auto;
    outline-offset: -2px;
  }
</style>
