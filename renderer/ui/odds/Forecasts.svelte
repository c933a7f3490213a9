<script lang="ts">
  import type { Forecast } from '../../../shared/kernel/odds/chances';
  import { oddsText } from '../../../shared/kernel/odds/wording';
  import { capitalised } from '../../../shared/kernel/text';
  import OddsBars from './OddsBars.svelte';

  interface Props {
    forecasts: Forecast[];
  }
  const { forecasts }: Props = $props();
</script>

<div class="forecasts">
  {#each forecasts as { title, odds, note, chosen, overlapping }, index (index)}
    {const heading = $derived(title || capitalised(oddsText(odds)))}
    <div
      class={['forecast', { chosen, framed: chosen !== undefined }]}
      role="group"
      aria-label={heading}
    >
      <p class="clipped">
        <b>{heading}</b>{#if chosen}<span class="unseen">, chosen</span>{/if}
      </p>
      <OddsBars {odds} {overlapping} />
      {#if note}<p class="muted small">{note}</p>{/if}
    </div>
  {/each}
</div>

<style>
  .forecasts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(160px, 100%), 1fr));
    gap: 8px;
  }

  .forecast {
    display: grid;
    align-content: start;
    gap: 4px;
  }

  .framed {
    padding: 5px 6px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .chosen {
    border-color: var(--gold);
    outline: 1px solid var(--gold);
  }

  b {
    font-weight: 600;
  }
</style>
