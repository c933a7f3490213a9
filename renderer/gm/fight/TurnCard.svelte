<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Sentence from '../../ui/Sentence.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ui } from '../state/ui.svelte';
  import Prompts from './Prompts.svelte';
  import TurnSheet from './TurnSheet.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const { rows, encounter, turn } = $derived(view);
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
      {#if active?.kind === 'creature' && !active.blocked}
        <!-- These act on the selection, so a click first hands it back to whoever is up. -->
        <div class="cluster" onclickcapture={() => ui.select(active.id)}>
          <ActionButton action="cast" compact>Cast</ActionButton>
          <ActionButton action="ready" compact>Ready</ActionButton>
          <ActionButton action="wait" compact>Wait</ActionButton>
        </div>
      {/if}
    </header>
    {#if active?.blocked}<p class="muted">{active.blocked}. Press N for the next turn.</p>{/if}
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
      <ActionButton action="surprise">Surprise round</ActionButton>
      <ActionButton action="showLibrary" keys={undefined}>Foes from the library</ActionButton>
      <ActionButton action="newMember">New party member</ActionButton>
    </div>
  {:else}
    <h2>The fight is over</h2>
    {#if encounter.aftermath.length > 0}
      <ul aria-label="Aftermath">
        {#each encounter.aftermath as line, index (index)}<li>{line}</li>{/each}
      </ul>
    {/if}
    <p class="muted">The party keeps its wounds, pools and effects.</p>
    <div class="cluster">
      <ActionButton action="newEncounter">New encounter</ActionButton>
      <ActionButton action="rest">Rest the party</ActionButton>
    </div>
  {/if}

  {#if interrupting}
    <div class="prompt" onclickcapture={() => ui.select(interrupting.id)}>
      <ActionButton action="attack" compact>Attack</ActionButton>
      <ActionButton action="cast" compact>Cast</ActionButton>
      <span class="muted small">
        <Sentence text="{interrupting.name} is taking the readied action" />
      </span>
    </div>
  {/if}
  <Prompts {view} />
  {#if turn}<TurnSheet {turn} canAct={!active?.blocked} />{/if}
  {#if encounter.notes}<p class="notes muted small">{encounter.notes}</p>{/if}
</section>

<style>
  section {
    gap: 8px;
  }
  .notes {
    white-space: pre-wrap;
  }

  .prompt {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
