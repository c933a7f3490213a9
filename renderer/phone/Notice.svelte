<script lang="ts">
  import { line } from './line.svelte';

  const LOST =
    'Trying to reach the GM’s computer. Check that you are on the table’s Wi-Fi, and that the GM has the phones started.';
  const { notice, isConnected, stage } = $derived(line);
  const isLost = $derived(!isConnected && stage?.is !== 'refused');
</script>

<div role="status" aria-label="Notice">
  {#if notice}
    <ul class={{ trouble: notice.isTrouble }}>
      {#each notice.lines as text, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
  {#if isLost}<p class="trouble small">{LOST}</p>{/if}
</div>

<style>
  ul,
  p {
    max-height: 20dvh;
    margin-bottom: 8px;
    padding: 8px 12px;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--magic-soft);
    font-weight: 550;
  }

  .trouble {
    background: var(--danger-soft);
    font-weight: 400;
  }

  /* A line that is back within a moment is not worth a warning. */
  p {
    animation: wait 1.2s step-end;
  }

  @keyframes wait {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
</style>
