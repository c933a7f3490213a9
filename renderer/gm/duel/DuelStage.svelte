<script lang="ts">
  import type { DuelView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import { pushText } from '../../ui/duel/commentary';
  import DuelScene from '../../ui/duel/DuelScene.svelte';
  import { takeOffer } from '../actions/offers';

  interface Props {
    duel: DuelView;
  }
  const { duel }: Props = $props();

  const PUSHES_SHOWN = 8;
  const spent = $derived(duel.ending !== null);
</script>

<section
  class={['card', { 'foe-first': duel.isFoeFirst }]}
  aria-label="Duel of {duel.left.name} and {duel.right.name}"
>
  <header class="cluster">
    <h2>Feedback loop</h2>
    <p class="muted grow clipped">{duel.cause}</p>
    {#if !spent}<p class="muted">
        At stake: <b>{duel.stakes.dice}d6</b> and <b>{duel.stakes.feet} ft</b>
      </p>{/if}
  </header>

  <DuelScene {duel} />

  <footer class="cluster">
    <ol class="cluster small" aria-label="Pushes so far">
      {#each duel.pushes.slice(-PUSHES_SHOWN) as push, index (index)}
        <li class={push.toward}>{pushText(push)}</li>
      {:else}
        {#if !spent}<li class="none">The orb moves at the start of either duellist’s turn.</li>{/if}
      {/each}
    </ol>
    <div class="offers">
      {#each duel.offers as offer (offer.id)}
        <Button look="quiet" compact onclick={() => takeOffer(offer)}>{offer.label}</Button>
      {/each}
    </div>
  </footer>
</section>

<style>
  section {
    flex: none;
    padding-bottom: 8px;
    overflow: clip;
    background: radial-gradient(60% 75% at 50% 50%, #7c4dff2b, transparent), var(--panel);
    animation: arrive 0.5s ease-out;
  }

  header {
    align-items: baseline;
    column-gap: 12px;
  }
  header b {
    color: var(--text);
  }
  ol {
    gap: 4px;
  }
  li {
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--raised);
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }
  li.right {
    color: var(--left-end);
  }
  li.left {
    color: var(--right-end);
  }
  li.none {
    padding: 0;
    background: none;
  }
  .offers {
    margin-left: auto;
  }
  @media (height < 560px) {
    footer li.none,
    header .grow {
      display: none;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
</style>
