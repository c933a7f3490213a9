<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { takeOffer } from '../actions/offers';

  interface Props {
    view: CampaignView;
    /** Leaves out those that are about the field, such as who is in an area. */
    onlyUrgent?: boolean;
  }

  const { view, onlyUrgent = false }: Props = $props();
  const prompts = $derived(view.prompts.filter(({ urgent }) => urgent || !onlyUrgent));
  const activeId = $derived(view.rows.find(({ active }) => active)?.id);
</script>

{#each prompts as offer (offer.actorId + offer.id)}
  <div class="prompt">
    <Button compact look={offer.urgent ? 'primary' : 'plain'} onclick={() => takeOffer(offer)}>
      <Sentence
        text={offer.actorId === activeId ? offer.label : `${offer.actorName}: ${offer.label}`}
      />
    </Button>
    <span class="muted small">{offer.detail}</span>
  </div>
{/each}

<style>
  .prompt {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
