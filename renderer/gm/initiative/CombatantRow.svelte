<script lang="ts">
  import hourglassIcon from 'lucide-static/icons/hourglass.svg?raw';
  import type { Snippet } from 'svelte';
  import type { HTMLLiAttributes } from 'svelte/elements';
  import type { RowView } from '../../../shared/app/contract/views';
  import Chip from '../../ui/Chip.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { scrolledIntoView } from '../../ui/scrolling';
  import { setInitiative } from '../actions/forms';
  import { perform } from '../actions/perform';
  import { ui } from '../state/ui.svelte';

  interface Props extends HTMLLiAttributes {
    row: RowView;
    selectedIds: readonly string[];
    /** For a list that is not a turn order, and so shows no count. */
    unordered?: boolean;
    tools?: Snippet;
  }
  const { row, selectedIds, unordered = false, tools, ...rest }: Props = $props();

  const selected = $derived(selectedIds.includes(row.id));
  const isLastSelected = $derived(selectedIds.at(-1) === row.id);
  const share = $derived(Math.max(0, Math.min(1, row.hp / row.maxHp)));

  function onclick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if (shiftKey) ui.extendTo(row.id);
    else if (ctrlKey || metaKey) ui.toggle(row.id);
    else ui.select(row.id);
  }
</script>

<li
  class={[row.side, row.health, { selected, waiting: row.delaying }]}
  data-combatant={row.name}
  data-hidden={row.hidden ? '' : undefined}
  aria-current={row.active && !unordered ? 'true' : undefined}
  {@attach isLastSelected && scrolledIntoView('nearest')}
  {...rest}
>
  {#if !unordered}
    <button
      class="count"
      aria-label="Count {row.initiative ?? 'not rolled'}: change it for {row.name}"
      onclick={() => setInitiative(row)}
    >
      {#if row.delaying}<Icon svg={hourglassIcon} size={19} />{:else}{row.initiative ?? '–'}{/if}
    </button>
  {/if}
  <div class="body grow">
    <div class="top">
      <span class="who grow">
        <button
          class="name clipped"
          aria-pressed={selected}
          {onclick}
          ondblclick={() => perform('sheet')}
        >
          {row.name}<span class="unseen">{row.side === 'party' ? ', party' : ', foe'}</span>
        </button>
        <span class="defense muted small">{row.defense}</span>
      </span>
      {#if row.kind === 'creature'}
        <span class="hp">
          <span>
            {row.hp}{#if row.temporary > 0}<b>+{row.temporary}</b>{/if} / {row.maxHp}
          </span>
          <span class="bar">
            <i class={{ hurt: share <= 0.5, grave: share <= 0.25 }} style:scale="{share} 1"></i>
          </span>
        </span>
      {/if}
    </div>
    {#if row.chips.length > 0}
      <div class="chips">
        {#each row.chips as chip, index (index)}<Chip {...chip} />{/each}
      </div>
    {/if}
  </div>
  {#if tools}<div class="tools cluster">{@render tools()}</div>{/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 50px;
    padding: 7px 12px 7px 5px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
    scroll-margin: 8px;
  }
  li:hover {
    background: var(--hover);
  }
  li[aria-current] {
    background: var(--gold-soft);
    box-shadow: inset 4px 0 var(--gold);
  }
  .selected {
    border-color: var(--text);
  }
  .waiting,
  .dead {
    background: none;
    outline: 1px dashed var(--line-strong);
    outline-offset: -1px;
  }
  .dead .name {
    color: var(--muted);
    text-decoration: line-through;
  }
  .count,
  .tools {
    position: relative;
    z-index: 1;
    flex: none;
  }
  .count {
    display: grid;
    place-items: center;
    min-width: 42px;
    height: 34px;
    border-radius: 7px;
    font: 600 1.45rem var(--display);
  }
  .party .count {
    color: var(--left);
  }
  .dead .count {
    color: var(--muted);
  }
  .count:hover {
    background: var(--panel);
  }
  .body {
    display: grid;
    gap: 5px;
  }
  .body:first-child {
    padding-inline: 9px;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 7px;
  }
  .name {
    font-weight: 600;
  }
  /* The whole row selects, though only the name is a button. */
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 7px;
  }
  .hp {
    display: grid;
    flex: none;
    justify-items: end;
    gap: 1px;
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }
  .hp b {
    color: var(--left);
  }
  .bar {
    width: clamp(52px, 5.6vw, 84px);
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }
  .bar i {
    display: block;
    height: 100%;
    background: var(--healthy);
    transform-origin: left;
    transition: scale 0.35s;
  }
  .bar .hurt {
    background: var(--gold);
  }
  .bar .grave {
    background: var(--right);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 5px;
  }

  /* Twelve rows have to fit on a laptop. */
  @media (height < 900px) {
    li {
      min-height: 34px;
      padding-block: 2px;
    }

    .count {
      height: 28px;
      font-size: 1.3rem;
    }

    .body {
      gap: 0;
    }

    .hp {
      gap: 0;
      line-height: 1.2;
    }

    .bar {
      height: 3px;
    }

    .chips {
      gap: 2px 4px;
      margin-block: 1px;
      line-height: 1.2;
    }
  }
</style>
