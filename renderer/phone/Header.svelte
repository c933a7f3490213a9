<script lang="ts">
  import type { SeatView } from '../../shared/app/contract/seat';
  import Chip from '../ui/Chip.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import Connection from './Connection.svelte';
  import { headlineOf } from './headline';

  interface Props {
    view: SeatView;
  }
  const { view }: Props = $props();

  const BUZZ_MILLISECONDS = 120;
  const { name, hitPoints, chips } = $derived(view.character);
  const { now, max, temporary } = $derived(hitPoints);
  const { text, detail, isCalling } = $derived(headlineOf(view));

  $effect(() => {
    // Not every phone can, and none may before its first touch.
    if (isCalling && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(BUZZ_MILLISECONDS);
  });
</script>

<svelte:head><title>{isCalling ? 'Your go' : name} · Spellclock</title></svelte:head>

<header class={{ isCalling }}>
  <div class="own">
    <b class="clipped"><bdi>{name}</bdi></b>
    <span class="grow small points">{now} / {max}{temporary > 0 ? ` + ${temporary}` : ''} hp</span>
    <Connection />
  </div>
  <div class="turn" aria-live="polite">
    <h1 class="clipped"><Sentence {text} /></h1>
    {#if view.table.round}<span class="small round">Round {view.table.round}</span>{/if}
    <p class="clipped"><Sentence text={detail} /></p>
  </div>
  {#if chips.length > 0}
    <p class="cluster">
      {#each chips as chip, index (index)}<Chip {...chip} />{/each}
    </p>
  {/if}
  <span class="bar" aria-hidden="true">
    <i class={{ low: now * 2 <= max }} style:scale="{Math.min(1, Math.max(0, now / max))} 1"></i>
  </span>
</header>

<style>
  header {
    position: relative;
    display: grid;
    gap: 2px;
    padding: 8px 14px 11px;
    background: var(--panel);
    transition: background 0.3s;
  }

  .isCalling {
    background: var(--gold-soft);
  }

  .own {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .points {
    flex: 1 0 auto;
    font-variant-numeric: tabular-nums;
  }

  .turn {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    gap: 0 10px;
  }

  h1 {
    font-size: 1.55rem;
  }

  .isCalling h1 {
    color: var(--gold);
  }

  .turn p {
    grid-column: span 2;
    min-height: 1.4em;
  }

  .bar,
  i {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--line);
  }

  i {
    background: var(--healthy);
    transform-origin: left;
    transition: scale 0.5s;
  }

  .low {
    background: var(--danger);
  }
</style>
