<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { ImportPreview } from '../../../shared/contract/library';
  import { counted } from '../../../shared/text';
  import Chip from '../../ui/Chip.svelte';
  import type { Chip as ChipView } from '../../../shared/model/status';

  interface Props {
    preview: ImportPreview;
    replaces: boolean;
  }
  const { preview, replaces }: Props = $props();

  const ROW_HEIGHT = 30;
  const ROWS_IN_VIEW = 7;
  const WARNINGS_SHOWN = 500;

  const { rows, warnings } = $derived(preview);
  const standings = $derived<Record<ImportPreview['rows'][number]['standing'], ChipView>>({
    new: { text: 'New', tone: 'magic' },
    replaces: replaces
      ? { text: 'Replaces the library’s', tone: 'warning' }
      : { text: 'Skipped', tone: 'plain' },
    same: { text: 'In the library already', tone: 'plain' },
  });
</script>

{#if rows.length > 0}
  <div class="rows" style:height="{Math.min(rows.length, ROWS_IN_VIEW) * ROW_HEIGHT}px">
    <VList role="list" aria-label="What was read" tabindex={0} data={rows} itemSize={ROW_HEIGHT}>
      {#snippet children({ name, detail, standing })}
        <div class="row" role="listitem" style:height="{ROW_HEIGHT}px">
          <b class="clipped" dir="auto">{name}</b>
          <span class="muted small clipped grow">{detail}</span>
          <Chip {...standings[standing]} />
        </div>
      {/snippet}
    </VList>
  </div>
{/if}
{#if warnings.length > 0}
  <details open={warnings.length <= 3}>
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
    padding: 0 10px;
  }

  ul {
    margin-top: 6px;
    padding-left: 18px;
    list-style: disc;
  }
</style>
