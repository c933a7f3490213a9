<script lang="ts">
  import ellipsisIcon from 'lucide-static/icons/ellipsis.svg?raw';
  import flaskIcon from 'lucide-static/icons/flask-round.svg?raw';
  import tentIcon from 'lucide-static/icons/flame-kindling.svg?raw';
  import sparklesIcon from 'lucide-static/icons/sparkles.svg?raw';
  import swordIcon from 'lucide-static/icons/sword.svg?raw';
  import type { SeatOffer, SeatView } from '../../shared/app/contract/seat';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Choice from './Choice.svelte';
  import Drawer from './Drawer.svelte';
  import { line } from './line.svelte';
  import OfferDrawer from './OfferDrawer.svelte';

  interface Props {
    view: SeatView;
  }
  const { view }: Props = $props();

  const GROUPS: { name: string; icon: string; kinds: SeatOffer['kind'][] }[] = [
    { name: 'Attacks', icon: swordIcon, kinds: ['attack'] },
    { name: 'Spells', icon: sparklesIcon, kinds: ['spell'] },
    { name: 'Abilities', icon: flaskIcon, kinds: ['ability'] },
    { name: 'Downtime', icon: tentIcon, kinds: ['downtime'] },
    { name: 'More', icon: ellipsisIcon, kinds: ['turn', 'ready', 'other', 'rare'] },
  ];

  const { offers, canEndTurn } = $derived(view);
  const groups = $derived(
    GROUPS.map((group) => ({
      ...group,
      offers: offers
        .filter(({ kind, isUrgent }) => group.kinds.includes(kind) && !isUrgent)
        .toSorted(
          (first, second) => Number(first.blocked !== null) - Number(second.blocked !== null),
        ),
    })).filter((group) => group.offers.length > 0),
  );
  let openName = $state<string | null>(null);
  let takenId = $state<string | null>(null);
  const open = $derived(groups.find(({ name }) => name === openName));
  const taken = $derived(offers.find(({ id }) => id === takenId));
  const ending = new Submission();

  // What has gone from under a drawer does not come back with the next turn.
  $effect(() => {
    if (!open) openName = null;
    if (!taken) takenId = null;
  });

  function take({ id }: SeatOffer): void {
    [openName, takenId] = [null, id];
  }
</script>

<div class="actions">
  {#each offers.filter(({ isUrgent }) => isUrgent) as offer (offer.id)}
    <Choice
      label={offer.label}
      detail={offer.blocked ?? offer.detail}
      isFirst={!offer.blocked}
      disabled={offer.blocked !== null}
      onclick={() => take(offer)}
    />
  {/each}
  {#if groups.length > 0}
    <div class="groups">
      {#each groups as { name, icon } (name)}
        <Button aria-haspopup="dialog" onclick={() => (openName = name)}>
          <Icon svg={icon} size={21} />{name}
        </Button>
      {/each}
    </div>
  {/if}
  {#if canEndTurn}
    <Button look="primary" once onclick={() => ending.run(() => line.play({ type: 'nextTurn' }))}>
      End turn
    </Button>
  {/if}
</div>

{#if taken}
  {#key takenId}<OfferDrawer offer={taken} onclose={() => (takenId = null)} />{/key}
{:else if open}
  <Drawer title={open.name} onclose={() => (openName = null)}>
    {#each open.offers as offer (offer.id)}
      <Choice
        label={offer.label}
        detail={offer.blocked ?? offer.detail}
        disabled={offer.blocked !== null}
        onclick={() => take(offer)}
      />
    {/each}
  </Drawer>
{/if}

<style>
  .actions {
    display: grid;
    gap: 6px;
  }

  .groups {
    display: flex;
    gap: 6px;
  }

  .groups > :global(button.plain) {
    flex: 1;
    flex-direction: column;
    gap: 1px;
    padding: 7px 0 5px;
    font-size: 0.85rem;
  }
</style>
