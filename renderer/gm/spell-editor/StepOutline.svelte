<script lang="ts">
  import downIcon from 'lucide-static/icons/arrow-down.svg?raw';
  import outIcon from 'lucide-static/icons/arrow-left.svg?raw';
  import inIcon from 'lucide-static/icons/arrow-right.svg?raw';
  import upIcon from 'lucide-static/icons/arrow-up.svg?raw';
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import undoIcon from 'lucide-static/icons/undo-2.svg?raw';
  import { tick } from 'svelte';
  import type { Direction } from '../../../shared/actions/editing/moving';
  import type { OutlineRow } from '../../../shared/actions/editing/outline';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    onenter: () => unknown;
    onmove: () => void;
  }
  const { editing, onenter, onmove }: Props = $props();

  const MOVES: { direction: Direction; key: string; label: string; icon: string }[] = [
    { direction: 'up', key: 'ArrowUp', label: 'Move up', icon: upIcon },
    { direction: 'down', key: 'ArrowDown', label: 'Move down', icon: downIcon },
    { direction: 'out', key: 'ArrowLeft', label: 'Move out', icon: outIcon },
    { direction: 'in', key: 'ArrowRight', label: 'Move under the step above', icon: inIcon },
  ];

  const rows = $derived(editing.rows);
  const faulty = $derived(new Set(editing.preview?.faults.map(({ path }) => path.join('.'))));
  let list: HTMLElement;

  const current = (): HTMLElement | null => list.querySelector('[aria-current="true"]');

  export async function focus(): Promise<void> {
    await tick();
    current()?.focus();
  }

  $effect(() => {
    if (editing.key) current()?.scrollIntoView({ block: 'nearest' });
  });

  function step(by: number): void {
    const stops = rows.filter(({ is }) => is !== 'heading');
    const next = stops[stops.findIndex(({ key }) => key === editing.key) + by];
    if (next) editing.path = next.path;
  }

  /** The focus returns to the list, since the button may have become disabled. */
  function doing(change: () => void): void {
    change();
    onmove();
    void focus();
  }

  function changeFor({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): (() => void) | null {
    const move = altKey && MOVES.find((each) => each.key === key);
    if (move) return () => editing.move(move.direction);
    if (key === 'ArrowUp' || key === 'ArrowDown') return () => step(key === 'ArrowUp' ? -1 : 1);
    if (key === 'Delete' || key === 'Backspace') return () => editing.remove();
    return key === 'z' && (ctrlKey || metaKey) ? () => editing.undo() : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const change = changeFor(event);
    if (!change) return;
    event.preventDefault();
    doing(change);
  }

  /** A click on a step leaves the focus here, for the keys that move it. */
  function choose(row: OutlineRow, { detail: clicks }: MouseEvent): void {
    editing.path = row.path;
    if (row.is === 'end' || clicks === 0) onenter();
    else onmove();
  }
</script>

<section class="outline" aria-label="Steps">
  <div class="cluster tools">
    {#each MOVES as { direction, label, icon } (direction)}
      <Button
        compact
        {label}
        disabled={!editing.canMove(direction)}
        onclick={() => doing(() => editing.move(direction))}
      >
        <Icon svg={icon} size={15} />
      </Button>
    {/each}
    <span class="grow"></span>
    <Button
      compact
      label="Duplicate the step"
      disabled={!editing.step}
      onclick={() => doing(() => editing.duplicate())}
    >
      <Icon svg={copyIcon} size={15} />
    </Button>
    <Button
      compact
      label="Remove the step"
      disabled={!editing.step}
      onclick={() => doing(() => editing.remove())}
    >
      <Icon svg={trashIcon} size={15} />
    </Button>
    <Button
      compact
      label="Undo the last change"
      disabled={!editing.canUndo}
      onclick={() => doing(() => editing.undo())}
    >
      <Icon svg={undoIcon} size={15} />
    </Button>
  </div>
  <ol bind:this={list}>
    {#each rows as row (row.key)}
      {const isCurrent = $derived(row.key === editing.key)}
      <li style:--depth={Math.min(row.depth, 10)}>
        {#if row.is === 'heading'}
          <p class="heading small">{row.label}</p>
        {:else}
          <button
            type="button"
            class={[row.is, { faulty: faulty.has(row.key) }]}
            tabindex={isCurrent ? 0 : -1}
            aria-current={isCurrent}
            aria-label={row.is === 'end' ? row.label : undefined}
            onclick={(event) => choose(row, event)}
            {onkeydown}
          >
            {#if row.is === 'end'}
              <span class="muted small">+ Add a step</span>
            {:else}
              <b>{row.number}. {row.label}</b>
              {#if faulty.has(row.key)}
                <span class="fault small">Needs mending</span>
              {:else}
                <span class="muted small clipped">
                  {editing.preview?.sentences[row.number - 1]}
                </span>
              {/if}
            {/if}
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  <p class="muted small">↑ ↓ select · Enter fills in · Alt+arrows move</p>
</section>

<style>
  .outline {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .tools {
    gap: 4px;
  }
  ol {
    flex: 1;
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }
  li {
    padding-left: calc(var(--depth) * 14px);
    background: repeating-linear-gradient(
        to right,
        transparent 0 8px,
        var(--line) 8px 9px,
        transparent 9px 14px
      )
      0 0 / calc(var(--depth) * 14px) 100% no-repeat;
  }
  .heading {
    padding: 3px 8px 0;
    color: var(--magic);
    font-weight: 600;
  }
  button {
    display: grid;
    width: 100%;
    min-height: 24px;
    padding: 2px 8px;
    border-radius: 7px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--raised);
  }
  button[aria-current='true'] {
    background: var(--hover);
    box-shadow: inset 3px 0 var(--gold);
  }
  button.faulty {
    background: var(--danger-soft);
  }
  .fault {
    color: var(--danger);
  }
  b {
    font-weight: 500;
  }
</style>
