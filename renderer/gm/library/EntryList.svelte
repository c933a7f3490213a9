<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { LibraryView } from '../../../shared/features/library/views';
  import { counted } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import { browsing } from './browsing.svelte';
  import Filters from './Filters.svelte';

  interface Props {
    filters: LibraryView['filters'];
    /** Enter in the search box. */
    onenter: () => void;
  }
  const { filters, onenter }: Props = $props();

  const KINDS = [
    ['creature', 'Creatures'],
    ['spell', 'Spells'],
  ] as const;
  const ROW_HEIGHT = 34;

  const { rows, selected, elsewhere } = $derived(browsing);
  const otherKind = $derived(browsing.kind === 'spell' ? 'creature' : 'spell');
  const position = $derived(selected ? rows.indexOf(selected) : -1);
  let box: HTMLInputElement;
  let list = $state<VListHandle>();

  $effect(() => list?.scrollToIndex(position, { align: 'nearest' }));

  /** Its button goes, and the next keys are for the list. */
  function showOtherKind(): void {
    browsing.turnTo(otherKind);
    box.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }[event.key];
    if (event.key === 'Enter') onenter();
    if (by === undefined) return;
    event.preventDefault();
    browsing.select(rows[Math.max(0, Math.min(rows.length - 1, position + by))]?.key ?? '');
  }
</script>

<div class="panel stack">
  <div class="cluster">
    {#each KINDS as [kind, label] (kind)}
      <Button
        look={browsing.kind === kind ? 'primary' : 'plain'}
        aria-pressed={browsing.kind === kind}
        onclick={() => browsing.turnTo(kind)}
      >
        {label}
      </Button>
    {/each}
    <span class="muted small grow count" role="status">{counted(rows.length, browsing.kind)}</span>
  </div>
  <input
    bind:this={box}
    role="combobox"
    aria-label="Search the library"
    aria-expanded={rows.length > 0}
    aria-controls="entries"
    aria-activedescendant={position < 0 ? undefined : `entry-${position}`}
    placeholder="Search"
    data-passes-undo
    bind:value={browsing.search}
    oninput={() => browsing.select('')}
    {onkeydown}
    {@attach (input) => input.focus()}
  />
  <Filters filters={filters[browsing.kind]} bind:chosen={browsing.choices} />
  {#if browsing.narrowedTo}
    <p class="cluster small">
      <span class="grow muted">Showing what was just imported</span>
      <Button compact onclick={() => browsing.showAll(browsing.kind)}>Show all</Button>
    </p>
  {/if}
  {#if elsewhere > 0}
    <p class="cluster small">
      <span class="grow muted">
        {counted(elsewhere, `${otherKind} matches`, `${otherKind}s match`)}
      </span>
      <Button compact onclick={showOtherKind}>Show {otherKind}s</Button>
    </p>
  {:else if rows.length === 0}
    <p class="muted">Nothing matches. Try fewer letters or filters, or import it.</p>
  {/if}
  {#if rows.length > 0}
    <div class="grow rows">
      <VList
        bind:this={list}
        id="entries"
        role="listbox"
        aria-label="Library"
        tabindex={0}
        {onkeydown}
        data={rows}
        itemSize={ROW_HEIGHT}
      >
        {#snippet children({ key, name, detail }, index)}
          <button
            id="entry-{index}"
            role="option"
            tabindex="-1"
            aria-selected={index === position}
            style:height="{ROW_HEIGHT}px"
            onclick={() => browsing.select(key)}
          >
            <span class="clipped" dir="auto">{name}</span>
            <span class="muted small clipped detail">{detail}</span>
          </button>
        {/snippet}
      </VList>
    </div>
  {/if}
</div>

<style>
  .panel {
    gap: 8px;
    padding: 14px;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }

  .count {
    min-width: max-content;
    text-align: right;
  }

  .rows {
    min-height: 0;
  }

  [role='option'] {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    padding: 0 10px;
    border-radius: 7px;
  }

  [role='option']:hover {
    background: var(--raised);
  }

  [role='option'][aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--gold);
  }

  .detail {
    flex: 1;
    text-align: right;
  }
</style>
