<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { takeOffer } from '../actions/offers';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const { rows, encounter, prompts } = $derived(view);
  const active = $derived(rows.find((row) => row.active));
  const next = $derived(rows.find(({ id }) => id === view.nextId));
  const interrupting = $derived(rows.find(({ id }) => id === view.interruptingId));
</script>

<section class="card stack" aria-label="Turn">
  {#if encounter.status === 'running'}
    <header class="cluster">
      <h2 class="grow">
        <Sentence text={active ? `${active.name}’s turn` : 'Nobody is left to take a turn'} />
      </h2>
      {#if next && next !== active}<span class="muted">
          Next: <Sentence text={next.name} />
        </span>{/if}
    </header>
    {#if active?.blocked}<p class="muted">
        {active.blocked}. Press N for the next turn.
      </p>{:else if active?.kind === 'creature'}
      <!-- These act on the selection, so a click first hands it back to whoever is up. -->
      <div class="cluster" onclickcapture={() => ui.select(active.id)}>
        <ActionButton action="cast">Cast</ActionButton>
        <ActionButton action="ready">Ready</ActionButton>
        <ActionButton action="wait">Wait</ActionButton>
      </div>
    {/if}
  {:else if rows.length === 0}
    <h2>An empty field</h2>
    <p class="muted">
      Add the party and some foes. Typing “4 gob” brings four goblins, and a stat block can be
      pasted anywhere.
    </p>
    <div class="cluster">
      <ActionButton action="add" look="primary">Add foes</ActionButton>
      <ActionButton action="newMember">New party member</ActionButton>
    </div>
  {:else if encounter.status === 'prepared'}
    <h2>Ready when you are</h2>
    {#if encounter.weight}<p>{encounter.weight}</p>{/if}
    <p class="muted">
      Starting the fight asks for everyone’s initiative. Spells and effects work before it, too.
    </p>
    <div class="cluster">
      <ActionButton action="showLibrary" keys={undefined}>Foes from the library</ActionButton>
      <ActionButton action="newMember">New party member</ActionButton>
    </div>
  {:else}
    <h2>The fight is over</h2>
    <p class="muted">The party keeps its wounds, pools and effects.</p>
    <div class="cluster">
      <ActionButton action="newEncounter">New encounter</ActionButton>
      <ActionButton action="rest">Rest the party</ActionButton>
    </div>
  {/if}

  {#if interrupting}
    <div class="prompt" onclickcapture={() => ui.select(interrupting.id)}>
      <ActionButton action="cast" compact>Cast</ActionButton>
      <span class="muted small">
        <Sentence text="{interrupting.name} is taking the readied action" />
      </span>
    </div>
  {/if}
  {#each prompts as offer (offer.actorId + offer.id)}
    <div class="prompt">
      <Button compact look={offer.urgent ? 'primary' : 'plain'} onclick={() => takeOffer(offer)}>
        <Sentence
          text={offer.actorId === active?.id ? offer.label : `${offer.actorName}: ${offer.label}`}
        />
      </Button>
      <span class="muted small">{offer.detail}</span>
    </div>
  {/each}
</section>

<style>
  section {
    gap: 8px;
  }
  .prompt {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
