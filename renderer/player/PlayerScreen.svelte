<script lang="ts">
  import maximizeIcon from 'lucide-static/icons/maximize.svg?raw';
  import { FULL_SCREEN_CHANNEL } from '../../shared/app/contract/channels';
  import Button from '../ui/Button.svelte';
  import DuelScene from '../ui/duel/DuelScene.svelte';
  import Icon from '../ui/Icon.svelte';
  import Board from '../ui/map/Board.svelte';
  import OrderRow from '../ui/OrderRow.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import GatheringSpell from './GatheringSpell.svelte';
  import JoinCard from './JoinCard.svelte';
  import { shown } from './shown.svelte';

  const { view } = $derived(shown);
  const up = $derived(view?.rows.find(({ turn }) => turn === 'now'));
  const next = $derived(view?.rows.find(({ turn }) => turn === 'next'));
  const casters = $derived(view?.rows.filter(({ spell }) => spell) ?? []);

  /** The page's own full screen could not leave one that the window was opened in. */
  function toggleFullScreen(): void {
    window.dispatchEvent(new Event(FULL_SCREEN_CHANNEL));
  }
</script>

<svelte:window
  ondblclick={toggleFullScreen}
  onkeydown={({ key, code, repeat }) =>
    !repeat && (key === 'F11' || code === 'KeyF') && toggleFullScreen()}
/>

<main>
  <header>
    <h1 class="clipped"><Sentence text={up ? `${up.name}’s turn` : 'Spellclock'} /></h1>
    {#if next}<p class="muted clipped">Next: <Sentence text={next.name} /></p>{/if}
    <span class="grow"></span>
    {#if view?.round}<p class="round">Round {view.round}</p>{/if}
    <Button look="quiet" label="Full screen" onclick={toggleFullScreen}>
      <Icon svg={maximizeIcon} size={20} />
    </Button>
  </header>

  {#if view && view.rows.length > 0}
    <!-- A list that scrolls has to be reachable by keys. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class="order" aria-label="Initiative" tabindex="0">
      {#each view.rows as row, index (index)}<OrderRow {row} />{/each}
    </ol>
    <div class={['stage', { shared: view.map || view.duels.length > 1 }]}>
      {#each view.duels as duel, index (index)}
        <section class="card duel" aria-label="Duel of {duel.left.name} and {duel.right.name}">
          <DuelScene {duel} />
        </section>
      {/each}
      {#if casters.length > 0 && view.duels.length === 0}
        <ul class="casters" aria-label="Spells under way">
          {#each casters as { name, spell }, index (index)}
            {#if spell}<GatheringSpell {name} {spell} />{/if}
          {/each}
        </ul>
      {/if}
      {#if view.map}<div class="map"><Board board={view.map} /></div>{/if}
      <ol class="log" aria-label="Log">
        {#each view.log.slice(0, view.map ? 2 : undefined) as { text, tone }, index (index)}<li
            class={['clipped', tone]}
          >
            <Sentence {text} />
          </li>{/each}
      </ol>
    </div>
  {:else}
    <p class="waiting muted">The table is being set.</p>
  {/if}
  {#if shown.invitation}<JoinCard invitation={shown.invitation} />{/if}
</main>

<style>
  /* Everything is sized in rem, so the same layout fills a laptop or a television. */
  :global(:root:root) {
    font-size: max(14px, min(1.5vw, 2.67vh));
  }

  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 20rem) minmax(0, 1fr);
    gap: 0.7rem 1rem;
    height: 100vh;
    padding: 0.8rem 1.2rem;
    user-select: none;
  }

  header {
    display: flex;
    grid-column: span 2;
    align-items: baseline;
    gap: 1.2rem;
    font-size: 1.3rem;
  }

  h1 {
    color: var(--gold);
    font-size: 2.5rem;
  }

  .round {
    flex: none;
    font: 600 1.7rem var(--display);
  }

  .order {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    overflow-y: auto;
    scrollbar-width: none;
  }

  .stage {
    --scene-height: 50vh;
    --verdict-size: 3rem;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.6rem;
    min-height: 0;
  }

  .shared {
    --scene-height: 32vh;
    --verdict-size: 2.4rem;
  }

  .duel {
    flex: none;
    padding-block: 0.2rem;
    overflow: clip;
    background: radial-gradient(60% 75% at 50% 50%, #7c4dff33, transparent), var(--panel);
  }

  .casters {
    --glow-size: 9rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 2rem;
  }

  .shared .casters {
    --glow-size: 3.6rem;
  }

  .map {
    position: relative;
    flex: 1;
    overflow: hidden;
  }

  .log {
    flex: none;
    color: var(--muted);
    font-size: 1.1rem;
    text-align: center;
  }

  .log :first-child {
    color: var(--text);
    font-size: 1.3rem;
  }

  .waiting {
    grid-column: span 2;
    place-self: center;
    font: 2rem var(--display);
  }
</style>
