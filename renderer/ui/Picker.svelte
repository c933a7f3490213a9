<script lang="ts">
  import type { Snippet } from 'svelte';
  import Keys from './Keys.svelte';
  import type { PickerItem } from './picker';
  import Problem from './Problem.svelte';
  import Sentence from './Sentence.svelte';

  interface Props {
    typed: string;
    label: string;
    placeholder: string;
    items: PickerItem[];
    empty?: string;
    problem?: string | null | undefined;
    children?: Snippet;
  }
  let {
    typed = $bindable(),
    label,
    placeholder,
    items,
    empty = 'Nothing matches.',
    problem,
    children,
  }: Props = $props();

  /** Past this, typing is quicker than scrolling. */
  const MOST_SHOWN = 100;

  const id = $props.id();
  let moved = $state(0);
  const shown = $derived(items.slice(0, MOST_SHOWN));
  const current = $derived(Math.min(moved, shown.length - 1));

  function onkeydown(event: KeyboardEvent): void {
    const isInBox = event.target instanceof HTMLInputElement;
    if (event.key === 'Enter' && isInBox) {
      event.preventDefault();
      items[current]?.pick();
    }
    if ((event.key === 'ArrowDown' || event.key === 'ArrowUp') && event.target === box) {
      event.preventDefault();
      moved = (current + (event.key === 'ArrowDown' ? 1 : shown.length - 1)) % (shown.length || 1);
      document.getElementById(`${id}-${moved}`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  /** A click leaves the focus in the box, so that typing goes on after it. */
  function keepFocus(event: MouseEvent): void {
    event.preventDefault();
  }

  let box: HTMLInputElement;
</script>

<div class="picker" role="presentation" {onkeydown}>
  <input
    bind:this={box}
    bind:value={typed}
    oninput={() => (moved = 0)}
    role="combobox"
    aria-label={label}
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={items.length > 0 ? `${id}-${current}` : undefined}
    aria-invalid={Boolean(problem)}
    {placeholder}
  />
  <Problem message={problem} />
  <div class="scroll">
    <div {id} role="listbox" aria-label="Matches">
      {#each shown as item, index (item.id)}
        <button
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === current}
          onmousedown={keepFocus}
          onclick={item.pick}
        >
          <span class="grow">
            <span class="label clipped"><Sentence text={item.label} /></span>
            {#if item.detail}<span class="muted small">{item.detail}</span>{/if}
          </span>
          {#if item.warning}<span class="warning small">{item.warning}</span>{/if}
          {#if item.keys}<Keys keys={item.keys} />{/if}
        </button>
      {/each}
    </div>
    {#if items.length === 0}<p class="muted">{empty}</p>{/if}
    {@render children?.()}
  </div>
</div>

<style>
  .picker,
  .scroll {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
  }
  .scroll {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  input[role='combobox'] {
    padding: 9px 12px;
    font-size: 1.1rem;
  }
  [role='listbox'] {
    flex: none;
    max-height: var(--picker-height, 42vh);
    overflow-y: auto;
  }
  button {
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    padding: 6px 10px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--raised);
  }
  button[aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--gold);
  }
  .label {
    display: block;
    font-weight: 500;
  }
  .warning {
    max-width: 40%;
    color: var(--gold);
    text-align: right;
  }
</style>
