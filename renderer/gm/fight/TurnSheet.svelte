<script lang="ts">
  import type { OfferView, TurnView } from '../../../shared/app/contract/views';
  import Passage from '../library/Passage.svelte';
  import TurnOffers from './TurnOffers.svelte';

  interface Props {
    turn: TurnView;
    canAct: boolean;
  }

  const { turn, canAct }: Props = $props();
  const ofKind = (kind: OfferView['kind']): OfferView[] =>
    turn.offers.filter((offer) => offer.kind === kind);
  let showsStatBlock = $state(false);
</script>

{#if canAct}
  <TurnOffers heading="Attacks" action="attack" offers={ofKind('attack')} />
  <TurnOffers heading="Abilities and items" action="ability" offers={ofKind('ability')} />
  <TurnOffers heading="Spells" action="cast" offers={ofKind('spell')} />
{/if}
<div role="group" aria-label="At a glance">
  <h3 class="eyebrow">At a glance</h3>
  <p class="cluster">
    {#each turn.figures as { label, value, detail } (label)}
      <span title={detail}><span class="muted">{label}</span> <b>{value}</b></span>
    {/each}
  </p>
  {#if turn.defences.length > 0}<p>{turn.defences.join(' · ')}</p>{/if}
</div>
{#if turn.statBlock}
  <details class="small" bind:open={showsStatBlock}>
    <summary>Stat block</summary>
    {#if showsStatBlock}<Passage text={turn.statBlock} />{/if}
  </details>
{/if}

<style>
  .cluster {
    gap: 0 14px;
  }
</style>
