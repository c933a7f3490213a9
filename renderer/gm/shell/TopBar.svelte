<script lang="ts">
  import dicesIcon from 'lucide-static/icons/dices.svg?raw';
  import houseIcon from 'lucide-static/icons/house.svg?raw';
  import mapIcon from 'lucide-static/icons/map.svg?raw';
  import redoIcon from 'lucide-static/icons/redo-2.svg?raw';
  import phoneIcon from 'lucide-static/icons/smartphone.svg?raw';
  import tvIcon from 'lucide-static/icons/tv-minimal.svg?raw';
  import undoIcon from 'lucide-static/icons/undo-2.svg?raw';
  import type { CampaignView } from '../../../shared/app/contract/views';
  import { capitalised } from '../../../shared/kernel/text';
  import Icon from '../../ui/Icon.svelte';
  import { history } from '../state/history.svelte';
  import { ui, type Screen } from '../state/ui.svelte';
  import ActionButton from './ActionButton.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const SCREENS: Screen[] = ['fight', 'party', 'encounters', 'downtime', 'rules', 'library'];
  const isFighting = $derived(view.encounter.status === 'running');
</script>

<header>
  <ActionButton action="closeCampaign" look="quiet" label="Start screen">
    <Icon svg={houseIcon} size={18} />
  </ActionButton>
  <h1 title={view.name}>{view.name}</h1>
  <nav class="grow" aria-label="Screens">
    {#each SCREENS as screen (screen)}
      <button
        aria-current={ui.screen === screen ? 'page' : undefined}
        onclick={() => (ui.screen = screen)}
      >
        {capitalised(screen)}
      </button>
    {/each}
  </nav>
  <div class="tools">
    <p class="round">{isFighting ? `Round ${view.encounter.round}` : view.time}</p>
    <ActionButton
      action="undo"
      label="Undo"
      title="Undo: {history.labelFor('undo') ?? 'nothing yet'}"
      disabled={!history.labelFor('undo')}
    >
      <Icon svg={undoIcon} size={18} />
    </ActionButton>
    <ActionButton
      action="redo"
      label="Redo"
      title="Redo: {history.labelFor('redo') ?? 'nothing yet'}"
      disabled={!history.labelFor('redo')}
    >
      <Icon svg={redoIcon} size={18} />
    </ActionButton>
    <ActionButton action="map" label="Map" title="Map (M)" aria-pressed={ui.showsMap}>
      <Icon svg={mapIcon} size={18} />
    </ActionButton>
    <ActionButton action="players" label="Player window" title="Player window (P)">
      <Icon svg={tvIcon} size={18} />
    </ActionButton>
    <ActionButton action="phones" label="Phones" title="The players’ phones (J)">
      <Icon svg={phoneIcon} size={18} />
    </ActionButton>
    <ActionButton action="roll" label="Roll dice"><Icon svg={dicesIcon} size={18} /></ActionButton>
    <ActionButton action="palette">Command</ActionButton>
    <ActionButton action="nextTurn" look="primary">
      {isFighting ? 'Next turn' : 'Start fight'}
    </ActionButton>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 9px 14px 9px 10px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  h1 {
    /* A long name takes a second line before any of it is cut off. */
    display: -webkit-box;
    max-width: max(110px, 100vw - 1200px);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.05;
    margin-right: 10px;
    font-size: 1.35rem;
  }
  nav {
    display: flex;
    min-width: max-content;
  }
  nav button {
    padding: 7px 10px;
    color: var(--muted);
  }
  nav button:hover,
  nav button[aria-current] {
    color: var(--text);
  }
  nav button[aria-current] {
    box-shadow: 0 2px var(--gold);
  }
  .tools {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-left: auto;
  }
  .round {
    margin-right: 8px;
    font: 600 1.2rem var(--display);
    white-space: nowrap;
  }
  /* A second line would cost a small window a row of the order, so the bar closes up first. */
  @media (width < 1560px) {
    header {
      column-gap: 4px;
      padding-block: 6px;
    }
    h1 {
      max-width: max(110px, 100vw - 975px);
      margin-right: 12px;
      font-size: 1.15rem;
    }
    nav button {
      padding-inline: 7px;
    }
    .tools {
      gap: 4px;
    }
    .tools > :global(.plain .keys) {
      display: none;
    }
    .round {
      font-size: 1.05rem;
    }
  }
  @media (width < 1280px) {
    h1 {
      font-size: 0.95rem;
    }
  }

  @media (width < 1080px) {
    h1 {
      max-width: calc(100vw - 520px);
    }
    .tools {
      width: 100%;
    }
    .round {
      margin-inline: 7px auto;
    }
  }
</style>
