<script lang="ts">
  import orderIcon from 'lucide-static/icons/list-ordered.svg?raw';
  import mapIcon from 'lucide-static/icons/map.svg?raw';
  import sheetIcon from 'lucide-static/icons/scroll-text.svg?raw';
  import duelIcon from 'lucide-static/icons/zap.svg?raw';
  import type { SeatView } from '../../shared/app/contract/seat';
  import Icon from '../ui/Icon.svelte';
  import Actions from './Actions.svelte';
  import CharacterPage from './CharacterPage.svelte';
  import DuelPage from './DuelPage.svelte';
  import Header from './Header.svelte';
  import { line } from './line.svelte';
  import MapPage from './MapPage.svelte';
  import Notice from './Notice.svelte';
  import Question from './Question.svelte';
  import TablePage from './TablePage.svelte';

  interface Props {
    view: SeatView;
  }
  const { view }: Props = $props();

  const ICONS = { Duel: duelIcon, Table: orderIcon, Map: mapIcon, Sheet: sheetIcon };
  type Page = keyof typeof ICONS;

  const { table, question } = $derived(view);
  const duel = $derived(view.duel && table.duels[view.duel.index]);
  const isDuelling = $derived(Boolean(duel));
  const pages = $derived(
    (Object.keys(ICONS) as Page[]).filter(
      (page) => (page !== 'Duel' || isDuelling) && (page !== 'Map' || table.map),
    ),
  );
  // A duel takes the screen as it begins, and gives it back when it has gone.
  let chosen = $derived<Page>(isDuelling ? 'Duel' : 'Table');
  const page = $derived(pages.includes(chosen) ? chosen : 'Table');
</script>

<div class="seat">
  <Header {view} />
  <main>
    {#if page === 'Duel' && duel && view.duel}
      <DuelPage {duel} ownEnd={view.duel.end} />
    {:else if page === 'Map' && table.map}
      <MapPage board={table.map} mover={view.mover} ownName={view.nameAtTable} />
    {:else if page === 'Sheet'}
      <CharacterPage character={view.character} />
    {:else}
      <TablePage {table} />
    {/if}
  </main>
  <footer>
    <Notice />
    <fieldset disabled={!line.isConnected}>
      {#if question}
        {#key JSON.stringify(question)}<Question {question} />{/key}
      {:else}
        <Actions {view} />
      {/if}
    </fieldset>
    <nav aria-label="Pages">
      {#each pages as name (name)}
        <button aria-current={page === name ? 'page' : undefined} onclick={() => (chosen = name)}>
          <Icon svg={ICONS[name]} size={20} />{name}
        </button>
      {/each}
    </nav>
  </footer>
</div>

<style>
  /* What is read is at the top, and all that is pressed is at the bottom, under the thumb. */
  .seat {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    max-width: 560px;
    height: 100dvh;
    margin: auto;
  }

  main {
    position: relative;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }

  footer {
    padding: 0 10px env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  footer > :global(:first-child) {
    margin-top: 8px;
  }

  nav {
    display: flex;
  }

  nav button {
    display: grid;
    flex: 1;
    justify-items: center;
    padding: 5px 0;
    color: var(--muted);
    font-size: 0.8rem;
  }

  nav button[aria-current] {
    color: var(--gold);
    font-weight: 650;
  }
</style>
