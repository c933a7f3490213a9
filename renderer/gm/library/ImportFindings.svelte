<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type {
    ImportChoices,
    ImportPreview,
    PreviewRow,
  } from '../../../shared/features/library/views';
  import type { Chip as ChipView } from '../../../shared/kernel/model/status';
  import { counted } from '../../../shared/kernel/text';
  import Chip from '../../ui/Chip.svelte';

  interface Props {
    preview: ImportPreview;
    choices: ImportChoices;
  }
  const { preview, choices }: Props = $props();

  const ROW_HEIGHT = 32;
  const CAST_HEIGHT = 20;
  const TALLEST = 300;
  const NOTES_OPEN = 12;
  const WARNINGS_SHOWN = 500;

  const { rows, warnings } = $derived(preview);
  const standings = $derived<Record<PreviewRow['standing'], ChipView>>({
    new: { text: 'New', tone: 'magic' },
    replaces: choices.replaces
      ? { text: 'Replaces the library’s', tone: 'warning' }
      : { text: 'Skipped', tone: 'plain' },
    same: { text: 'In the library already', tone: 'plain' },
    renewed: { text: 'Takes up these spells', tone: 'magic' },
    deleted: choices.deletes
      ? { text: 'Deleted', tone: 'danger' }
      : { text: 'Kept', tone: 'plain' },
  });
  const height = $derived(
    rows.reduce(
      (sum, { fights, casts }) => sum + ROW_HEIGHT + (fights.length + casts.length) * CAST_HEIGHT,
      0,
    ),
  );
</script>

{#if rows.length > 0}
  <div class="rows" style:height="{Math.min(height, TALLEST)}px">
    <VList role="list" aria-label="What was read" tabindex={0} data={rows}>
      {#snippet children({ name, detail, standing, fights, casts })}
        <div role="listitem">
          <div class="row" style:height="{ROW_HEIGHT}px">
            <b class="clipped" dir="auto">{name}</b>
            <span class="muted small clipped grow" title={detail}>{detail}</span>
            <Chip {...standings[standing]} />
          </div>
          {#each [...fights, ...casts] as cast, index (index)}
            <p class="cast small" style:line-height="{CAST_HEIGHT}px">{cast}</p>
          {/each}
        </div>
      {/snippet}
    </VList>
  </div>
{/if}
{#if warnings.length > 0}
  <details open={warnings.length <= NOTES_OPEN}>
    <summary>Not read, or only in part: {counted(warnings.length, 'note')}</summary>
    <ul class="small">
      {#each warnings.slice(0, WARNINGS_SHOWN) as warning, index (index)}<li>{warning}</li>{/each}
      {#if warnings.length > WARNINGS_SHOWN}<li>
          And {warnings.length - WARNINGS_SHOWN} more.
        </li>{/if}
    </ul>
  </details>
{/if}

<style>
  .rows {
    flex: none;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  [role='listitem'] {
    padding: 0 10px;
    box-shadow: 0 -1px var(--line);
  }

  .cast {
    position: relative;
    top: -4px;
    padding-left: 24px;
    text-indent: -12px;
    overflow-wrap: anywhere;
  }

  ul {
    margin-top: 6px;
    padding-left: 18px;
    list-style: disc;
  }
</style>
