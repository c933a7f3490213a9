<script lang="ts">
  import type { FilterView } from '../../../shared/features/library/views';
  import { labelledIfNumber } from '../../../shared/kernel/text';

  interface Props {
    filters: FilterView[];
    /** The choice under each filter, or "". */
    chosen: string[];
  }
  let { filters, chosen = $bindable() }: Props = $props();
</script>

<div class="filters">
  {#each filters as { label, choices }, index (label)}
    {#if choices.length > 0}
      <select
        aria-label={label}
        value={chosen[index] ?? ''}
        onchange={(event) => (chosen[index] = event.currentTarget.value)}
      >
        <option value="">{label}: any</option>
        {#each choices as choice (choice)}<option value={choice}>
            {labelledIfNumber(label, choice)}
          </option>{/each}
      </select>
    {/if}
  {/each}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(90px, 1fr));
    gap: 6px;
  }

  select {
    padding-inline: 2px;
    font-size: 0.87rem;
    text-overflow: ellipsis;
  }
</style>
