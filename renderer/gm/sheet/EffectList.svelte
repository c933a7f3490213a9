<script lang="ts">
  import timerIcon from 'lucide-static/icons/timer.svg?raw';
  import crossIcon from 'lucide-static/icons/x.svg?raw';
  import type { DetailsView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { retimeEffect } from '../actions/forms';
  import { takeOffer } from '../actions/offers';
  import { run } from '../actions/perform';

  interface Props {
    details: DetailsView;
  }
  const { details }: Props = $props();

  /** A duel's ward that the duellist has anyway adds nothing, and would read as a mistake. */
  const effects = $derived(
    details.effects.filter(
      ({ name, retimable }) =>
        retimable || !details.effects.some((own) => own.retimable && own.name === name),
    ),
  );
</script>

{#if effects.length > 0}
  <ul aria-label="Effects">
    {#each effects as effect (effect.id)}
      {const { id: effectId, name, remaining, detail } = $derived(effect)}
      {const offers = $derived(details.offers.filter((offer) => offer.effectId === effectId))}
      <li>
        <div class="grow">
          <p class="small">
            <b><bdi>{name}</bdi></b>
            <span class="muted">{[remaining, detail].filter(Boolean).join(' · ')}</span>
          </p>
          {#each offers as offer (offer.id)}
            <p class="offer">
              <Button
                compact
                title={offer.blocked ?? offer.detail}
                onclick={() => takeOffer(offer)}
              >
                {offer.label.replace(`${name}: `, '')}
              </Button>
            </p>
          {/each}
        </div>
        {#if effect.retimable && !offers.some(({ endsEffect }) => endsEffect)}
          {#if effect.shared}
            <Button look="quiet" compact onclick={() => run({ type: 'endEffect', effectId })}>
              End all
            </Button>
          {/if}
          <Button
            look="quiet"
            compact
            label="Change how long {name} lasts"
            onclick={() => retimeEffect(effect)}
          >
            <Icon svg={timerIcon} size={14} />
          </Button>
          <Button
            look="quiet"
            compact
            label="End {name}"
            onclick={() => run({ type: 'endEffect', effectId, ids: [details.id] })}
          >
            <Icon svg={crossIcon} size={14} />
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 3px;
  }
  li {
    display: flex;
    align-items: center;
    padding: 2px 2px 2px 9px;
    border-radius: 7px;
    background: var(--raised);
  }
  .offer {
    margin: 3px 0;
  }
  b {
    font-weight: 600;
  }
</style>
