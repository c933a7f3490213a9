<script lang="ts">
  import type { PlayerView } from '../../shared/app/contract/table';
  import DuelScene from '../ui/duel/DuelScene.svelte';
  import OrderRow from '../ui/OrderRow.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import Scroller from './Scroller.svelte';

  interface Props {
    table: PlayerView;
  }
  const { table }: Props = $props();

  const { rows, duels, log } = $derived(table);
</script>

<div class="page">
  <Scroller label="The table">
    {#each duels as duel, index (index)}
      <section class="card duel" aria-label="Duel of {duel.left.name} and {duel.right.name}">
        <DuelScene {duel} />
      </section>
    {/each}
    <ol class="order" aria-label="Initiative">
      {#each rows as row, index (index)}<OrderRow {row} />{/each}
    </ol>
  </Scroller>
  {#if log.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="log small" aria-label="Log" tabindex="0">
      {#each log as { text }, index (index)}<li><Sentence {text} /></li>{/each}
    </ol>
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template-rows: minmax(0, 1fr) fit-content(20%);
  }

  .order {
    --row-size: 1rem;
    display: grid;
    gap: 4px;
  }

  .duel {
    --verdict-size: 1.1rem;
    padding: 4px 8px;
    overflow: clip;
    font-size: 0.8rem;
  }

  .log {
    padding: 5px 14px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    color: var(--muted);
    outline-offset: -2px;
  }

  .log :first-child {
    color: var(--text);
  }
</style>
