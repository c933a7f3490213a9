<script lang="ts">
  import type { TableMapping, TableView } from '../../../shared/features/library/views';

  interface Props {
    table: TableView;
    open: boolean;
    onchange: (mapping: TableMapping) => void;
  }
  const { table, open, onchange }: Props = $props();

  const { sheet, headless } = $derived(table);
  const kind = $derived(table.kind ?? undefined);
  /** Runs ahead of the table, which comes back only once the file has been read again. */
  let chosen = $derived(table.columns.map(({ holds }) => holds));
  const placed = $derived(table.columns.filter(({ holds }) => holds).length);

  /** A choice moves from any other column that had it. */
  function choose(index: number, id: string): void {
    chosen = chosen.map((other) => (other === id ? '' : other)).with(index, id);
    onchange({ kind, headless, columns: chosen });
  }

  function reveal(details: HTMLDetailsElement): void {
    if (open) details.open = true;
  }
</script>

<details {@attach reveal}>
  <summary>
    {sheet === null ? 'Columns' : `Columns of “${sheet}”`}: {placed} of {table.columns.length} placed
  </summary>
  <div class="columns">
    <label>
      <b>Each row is</b>
      <select
        value={kind ?? ''}
        onchange={(event) =>
          onchange({ headless, kind: event.currentTarget.value as TableMapping['kind'] })}
      >
        {#if !kind}<option value="" disabled>Choose…</option>{/if}
        <option value="creature">A creature</option>
        <option value="spell">A spell</option>
      </select>
    </label>
    <label>
      <b>The first row is</b><select
        value={headless ? 'data' : 'header'}
        onchange={() =>
          onchange({ kind, headless: !headless, ...(placed > 0 && { columns: chosen }) })}
      >
        <option value="header">The header</option><option value="data">Like the rest</option>
      </select>
    </label>
    {#each kind ? table.columns : [] as { header, example }, index (index)}
      <label>
        <span class="clipped">
          <b>{header}</b> <span class="muted">{example}</span>
        </span>
        <select
          class={{ muted: !chosen[index] }}
          value={chosen[index]}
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
