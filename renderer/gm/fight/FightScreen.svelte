<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import DuelStage from '../duel/DuelStage.svelte';
  import InitiativePanel from '../initiative/InitiativePanel.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import MapPanel from '../map/MapPanel.svelte';
  import QuestionPanel from '../question/QuestionPanel.svelte';
  import SheetPanel from '../sheet/SheetPanel.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ui } from '../state/ui.svelte';
  import Guide from './Guide.svelte';
  import SpellClock from './SpellClock.svelte';
  import TurnCard from './TurnCard.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const map = $derived(ui.showsMap ? view.map : null);
  const isMapFree = $derived(map !== null && !view.question && view.duels.length === 0);
  let middle: HTMLElement;

  // In a low window a question scrolls the map away. It comes back, unless there is an orb to watch.
  $effect(() => {
    if (isMapFree) middle.scrollTo(0, 0);
  });
</script>

<main class={{ wide: map && ui.isMapWide }}>
  <InitiativePanel {view} />
  <div class={['middle', { mapped: map, calm: view.duels.length === 0 }]} bind:this={middle}>
    {#if map}{#key view.encounter.id}<MapPanel {map} />{/key}{/if}
    <div class="stack stage">
      {#each view.duels as duel (duel.id)}<DuelStage {duel} />{/each}
      {#if view.mapRulings.length > 0}
        <div class="ruling small">
          <p class="grow"><b>From the map.</b> {view.mapRulings.join('. ')}.</p>
          <ActionButton action="overruleMap" compact>Overrule</ActionButton>
        </div>
      {/if}
      {#if view.question}
        {#key view.question.id}<QuestionPanel open={view.question} />{/key}
      {:else}
        <TurnCard {view} />
      {/if}
      {#if view.guide.length > 0}<Guide steps={view.guide} />{/if}
      <SpellClock clock={view.spellClock} />
    </div>
  </div>
  <div class={['side', { sheetless: !ui.details }]}>
    {#if ui.details}<SheetPanel details={ui.details} folded />{/if}
    {#key view.encounter.id}<LogPanel latest={view.log} />{/key}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(250px, 27vw, 400px) 1fr clamp(250px, 25vw, 380px);
  }
  .wide {
    grid-template-columns: clamp(250px, 27vw, 400px) 1fr;
  }

  .wide .side {
    display: none;
  }

  .wide .mapped.calm {
    --map-share: 80%;
    grid-template-rows: minmax(220px, 4fr) minmax(0, 1fr);
  }

  .middle {
    contain: strict;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }

  .mapped {
    --scene-height: 13vh;
    --verdict-size: 1.5rem;
    grid-template-rows: minmax(220px, 9fr) minmax(0, 11fr);
  }

  .mapped.calm {
    --map-share: 65%;
    grid-template-rows: minmax(220px, 2fr) minmax(0, 1fr);
  }

  .mapped > :global(section) {
    margin: 10px 16px 0;
  }

  .stage {
    padding: 14px 16px;
    overflow-y: auto;
    overflow-anchor: none;
  }

  .mapped .stage {
    gap: 8px;
    margin-top: 8px;
    padding-top: 0;
  }

  .ruling {
    display: flex;
    align-items: center;
    gap: 10px;
    padding-left: 16px;
  }
  .side {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-rows: fit-content(58%);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .side.sheetless {
    grid-template-rows: none;
  }
  /* Too low to share out: the map keeps a usable size, and scrolls with what is under it. */
  @media (height < 780px) {
    .mapped {
      --scene-height: 130px;
      display: flex;
      flex-direction: column;
      overflow-anchor: none;
      overflow-y: auto;
    }

    .mapped > :global(section) {
      /* The next card's heading always shows. */
      flex: 0 0 min(100% - 60px, max(370px, var(--map-share, 56%)));
    }

    .mapped .stage {
      flex: 1 0 auto;
      overflow-y: visible;
    }

    .mapped .ruling,
    .mapped .stage > :global([aria-label='Question']) {
      order: -1;
    }
  }

  @media (width < 880px) {
    main {
      /* The top of the sheet and the log shows, so that the GM knows to scroll to them. */
      grid-template: calc(100% - 42px) 100% / 270px 1fr;
      overflow-anchor: none;
      overflow-y: auto;
    }

    .side {
      grid-template: minmax(0, 1fr) / 1fr 1fr;
      grid-column: span 2;
      border: 0;
      border-top: 1px solid var(--line);
    }
  }
</style>
