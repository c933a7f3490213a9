<script lang="ts">
  import { ACTIONS } from '../../../shared/app/contract/actions';
  import type { OfferView } from '../../../shared/app/contract/views';
  import Keys from '../../ui/Keys.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { selectedTargets } from '../actions/fighting';
  import { takeOffer } from '../actions/offers';
  import { perform } from '../actions/perform';
  import { ui } from '../state/ui.svelte';

  interface Props {
    heading: string;
    /** The action whose key lists them all. */
    action: 'attack' | 'cast' | 'ability';
    offers: OfferView[];
  }

  const { heading, action, offers }: Props = $props();
  const MOST_TILES = 12;

  // Of a long list of spells, those that cannot be cast now would only be in the way.
  const allowed = $derived(action === 'cast' ? offers.filter(({ blocked }) => !blocked) : offers);
  const shown = $derived(
    allowed.length > 0 && offers.length <= MOST_TILES ? offers : allowed.slice(0, MOST_TILES - 1),
  );

  /** An action works on whoever is selected, who need not be the one whose turn it is. */
  function listAll(): void {
    if (offers[0]) ui.select(offers[0].actorId);
    perform(action);
  }
</script>

{#if offers.length > 0}
  <div role="group" aria-label={heading}>
    <h3 class="eyebrow">{heading} <Keys keys={ACTIONS[action].keys} /></h3>
    <div class="offers">
      {#each shown as offer (offer.id)}
        <button
          class={[
            offer.kind,
            { blocked: offer.blocked, long: offer.kind === 'attack' && offer.detail.length > 44 },
          ]}
          title={offer.detail}
          onclick={() => takeOffer(offer, selectedTargets(offer.actorId))}
        >
          <b><Sentence text={offer.label} /></b>
          <span class="detail small">{offer.blocked ?? offer.brief ?? offer.detail}</span>
        </button>
      {/each}
      {#if shown.length > 0 && shown.length < offers.length}
        <button class="rest" onclick={listAll}>
          <b>And {offers.length - shown.length} more</b>
          <span class="detail small">{ACTIONS[action].keys} lists them all</span>
        </button>
      {/if}
    </div>
    {#if shown.length === 0}
      <p class="muted small">{offers[0]?.blocked}. Press {ACTIONS[action].keys} for all of them.</p>
    {/if}
  </div>
{/if}

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-bottom: 4px;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 6px;
  }

  button {
    display: grid;
    align-content: start;
    padding: 5px 10px 5px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }

  button:hover {
    background: var(--hover);
  }

  .attack {
    --accent: var(--right);
  }

  .spell {
    --accent: var(--magic);
  }

  .ability {
    --accent: var(--gold);
  }

  .blocked,
  .rest {
    --accent: var(--line-strong);
    color: var(--muted);
  }

  .long {
    grid-column: 1 / -1;
  }

  .detail {
    display: -webkit-box;
    overflow: hidden;
    color: var(--muted);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p {
    margin-top: 4px;
  }
</style>
