<script lang="ts">
  import type { PlayerRow } from '../../shared/app/contract/table';
  import { capitalised } from '../../shared/kernel/text';
  import Chip from './Chip.svelte';
  import { scrolledIntoView } from './scrolling';

  interface Props {
    row: PlayerRow;
  }
  const { row }: Props = $props();

  const { name, side, turn, standing, hitPoints, chips, spell } = $derived(row);
</script>

<li
  class={[side, standing]}
  data-combatant={name}
  aria-current={turn === 'now' ? 'true' : undefined}
  {@attach turn === 'now' && scrolledIntoView('center')}
>
  <p class="top">
    <b class="clipped">{name}</b>
    {#if turn === 'next'}<span class="next small">Next</span>{/if}
    <span class="health">
      {hitPoints ? `${hitPoints.now} / ${hitPoints.max}` : capitalised(standing ?? '')}
    </span>
  </p>
  {#if spell || chips.length > 0}
    <p class="chips">
      {#if spell}<Chip text="Casting {spell.name}" tone="magic" />{/if}
      {#each chips as chip, index (index)}<Chip {...chip} />{/each}
    </p>
  {/if}
</li>

<style>
  li {
    padding: 0.25rem 0.7rem;
    border-radius: var(--radius);
    background: var(--raised);
  }

  li[aria-current] {
    background: var(--gold-soft);
    box-shadow: inset 0.3rem 0 var(--gold);
  }

  .top {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    font-size: var(--row-size, 1.2rem);
  }

  .party b {
    color: var(--left);
  }

  .down b {
    color: var(--muted);
    text-decoration: line-through;
  }

  .next {
    flex: none;
    color: var(--gold);
  }

  .health {
    flex: none;
    margin-left: auto;
    color: var(--healthy);
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }

  .hurt .health {
    color: var(--gold);
  }

  .bloodied .health,
  .down .health {
    color: var(--danger);
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    padding-bottom: 0.1rem;
  }
</style>
