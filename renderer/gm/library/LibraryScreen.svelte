<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import type { LibraryView, PageView } from '../../../shared/features/library/views';
  import Problem from '../../ui/Problem.svelte';
  import QuestionPanel from '../question/QuestionPanel.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { request } from '../state/session.svelte';
  import { browsing } from './browsing.svelte';
  import EntryList from './EntryList.svelte';
  import EntryPage from './EntryPage.svelte';
  import Placing from './Placing.svelte';

  interface Props {
    view: CampaignView;
    library: LibraryView;
  }
  const { view, library }: Props = $props();

  const { selected } = $derived(browsing);
  let page = $state.raw<PageView | null>(null);
  let placing = $state<Placing>();

  $effect(() => {
    const row = selected;
    if (!row) return;
    // The page follows a frame behind the list, so that it never holds up a letter of a search.
    const frame = requestAnimationFrame(async () => {
      const result = await request('libraryPage', { key: row.key });
      if (row === selected) page = result.ok ? result.value : null;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<main>
  {#key browsing.imported}<EntryList
      filters={library.filters}
      onenter={() => placing?.place()}
    />{/key}
  <div class="stack middle">
    <div class="cluster">
      <ActionButton action="import">Import</ActionButton>
      <ActionButton action={browsing.kind === 'spell' ? 'newSpell' : 'newCreature'}>
        New {browsing.kind}
      </ActionButton>
      <ActionButton action="exportLibrary">Export</ActionButton>
      <p class="hint muted small">Or paste a stat block, or drop a file, anywhere in the window.</p>
    </div>
    <Problem message={library.problem} />
    {#if view.question}{#key view.question.id}<QuestionPanel open={view.question} />{/key}{/if}
    {#if page && selected}{#key page.key}<EntryPage {page} />{/key}{/if}
  </div>
  {#if selected}<Placing bind:this={placing} {view} row={selected} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(220px, 27vw, 400px) 1fr clamp(190px, 23vw, 300px);
  }

  .middle {
    contain: strict;
    padding: 14px 16px;
    overflow-y: auto;
  }

  @media (height < 560px) {
    .hint {
      display: none;
    }
  }
</style>
