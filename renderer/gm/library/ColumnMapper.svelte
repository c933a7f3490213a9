<script lang="ts">
  import type { Mapping, TableView } from '../../../shared/contract/library';

  interface Props {
    table: TableView;
    open: boolean;
    onchange: (mapping: Mapping) => void;
  }
  const { table, open, onchange }: Props = $props();

  const placed = $derived(table.columns.filter(({ holds }) => holds).length);

  /** A choice moves from any other column that had it. */
  function choose(index: number, id: string): void {
    const columns = table.columns.map(({ holds }) => (holds === id ? '' : holds));
    onchange({ kind: table.kind, columns: columns.with(index, id) });
  }

  function reveal(details: HTMLDetailsElement): void {
    if (open) details.open = true;
  }
</script>

<details {@attach reveal}>
  <summary>Columns: {placed} of {table.columns.length} placed</summary>
  <div class="columns">
    <label>
      <b>Each row is</b>
      <select
        value={table.kind}
        onchange={(event) => onchange({ kind: event.currentTarget.value as TableView['kind'] })}
      >
        <option value="creature">A creature</option>
        <option value="spell">A spell</option>
      </select>
    </label>
    {#each table.columns as { header, example, holds }, index (index)}
      <label>
        <span class="clipped">
          <b>{header || `Column ${index + 1}`}</b> <span class="muted">{example}</span>
        </span>
        <select
          class={{ muted: !holds }}
          value={holds}
          onchange={(event) => choose(index, event.currentTarget.value)}
        >
          <option value="">Left out</option>
          {#each table.choices as { id, label } (id)}<option value={id}>{label}</option>{/each}
        </select>
      </label>
    {/each}
  </div>
</details>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(165px, 1fr));
    gap: 8px;
    max-height: 210px;
    margin-top: 6px;
    padding: 3px;
    overflow-y: auto;
    font-size: 0.87rem;
  }

  label {
    display: grid;
    gap: 2px;
  }
</style>
