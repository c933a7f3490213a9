<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { SpellListView } from '../../../shared/features/library/views';
  import { counted } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import { passes } from './filtering';
  import Filters from './Filters.svelte';

  interface Props {
    list: SpellListView;
    problem: string | null;
    ongive: (keys: string[]) => unknown;
    onback: () => void;
  }
  const { list, problem, ongive, onback }: Props = $props();

  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

  /** Ticks outlast a change of filter, so that several levels are one step. */
  const ticked = new SvelteSet<string>();
  let chosen = $state<string[]>([]);
  let focusedKey = $state('');

  const known = $derived(new Set(list.known));
  const shown = $derived.by(() => {
    const choices = [...chosen];
    return list.rows.filter((row) => passes(row, choices));
  });
  const open = $derived(shown.map(({ key }) => key).filter((key) => !known.has(key)));
  const isAllTicked = $derived(open.length > 0 && open.every((key) => ticked.has(key)));
  /** The list is one stop for Tab, and the arrows move within it. */
  const tabStop = $derived(open.includes(focusedKey) ? focusedKey : open[0]);

  function tick(keys: string[], isOn: boolean): void {
    for (const key of keys) ticked[isOn ? 'add' : 'delete'](key);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const boxes = [...event.currentTarget.querySelectorAll<HTMLElement>('input:enabled')];
    const now = boxes.findIndex((box) => box === event.target);
    boxes[Math.max(0, Math.min(boxes.length - 1, now + by))]?.focus();
  }
</script>

<DialogForm
  confirm="Add {counted(ticked.size, 'spell')}"
  {problem}
  onsubmit={() => ongive([...ticked])}
>
  <div {@attach (filters) => filters.querySelector('select')?.focus()}>
    <Filters filters={list.filters} bind:chosen />
  </div>
  <div class="stack ticks" role="presentation" {onkeydown}>
    <label class="cluster all">
      <input
        type="checkbox"
        checked={isAllTicked}
        disabled={open.length === 0}
        onchange={(event) => tick(open, event.currentTarget.checked)}
      />
      All {shown.length} shown
    </label>
    <div class="rows" role="group" aria-label="Spells">
      {#each shown as { key, name, detail } (key)}
        <label class="row">
          <input
            type="checkbox"
            tabindex={key === tabStop ? 0 : -1}
            checked={known.has(key) || ticked.has(key)}
            disabled={known.has(key)}
            onfocus={() => (focusedKey = key)}
            onchange={(event) => tick([key], event.currentTarget.checked)}
          />
          <span class="grow clipped" dir="auto">{name}</span>
          <span class="muted small">{known.has(key) ? 'On the sheet' : detail}</span>
        </label>
      {:else}
        <p class="muted">Nothing matches. Try fewer filters.</p>
      {/each}
    </div>
  </div>
  {#snippet extras()}<Button onclick={onback}>Type names</Button>{/snippet}
</DialogForm>

<style>
  .ticks {
    gap: 6px;
    min-height: 0;
  }
  .all {
    gap: 10px;
    padding: 0 10px 8px;
    border-bottom: 1px solid var(--line);
    font-weight: 500;
  }
  .rows {
    height: 42vh;
    overflow-y: auto;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 10px;
    border-radius: var(--radius);
  }
  .row:hover,
  .row:focus-within {
    background: var(--raised);
  }
  input:disabled {
    opacity: 0.5;
  }
</style>
