<script lang="ts" module>
  export interface Bar {
    /** Of the whole track. */
    share: number;
    text: string;
    tone: 'party' | 'foes' | 'gold' | 'danger' | 'healthy' | 'magic';
  }
  export interface Row {
    name: string;
    /** One for each column, and several where a column has several things to show. */
    cells: Bar[][];
  }
</script>

<script lang="ts">
  interface Props {
    title: string;
    note?: string;
    columns: string[];
    rows: Row[];
    /** Stands in for a chart with no rows. */
    empty?: string;
  }
  const { title, note, columns, rows, empty }: Props = $props();
</script>

<!-- It is a table, so that a screen reader has the figures with their names. -->
<section class="card" aria-label={title}>
  <h3>{title}</h3>
  {#if note}<p class="muted small">{note}</p>{/if}
  {#if rows.length > 0}
    <table>
      <thead>
        <tr>
          <th scope="col" class="name"><span class="unseen">Who</span></th>
          {#each columns as column (column)}<th scope="col" class="muted small">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { name, cells }, row (row)}
          <tr>
            <th scope="row" class="clipped" title={name}>{name}</th>
            {#each cells as bars, column (column)}
              <td>
                {#each bars as { share, text, tone }, index (index)}
                  <div class="bar small">
                    <i class={tone} style:width="{100 * Math.min(1, share)}%"></i><span
                      class="clipped"
                    >
                      {text}
                    </span>
                  </div>
                {/each}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted empty">{empty}</p>
  {/if}
</section>

<style>
  h3 {
    font: 600 1.15rem var(--display);
  }
  table {
    width: 100%;
    margin-top: 6px;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    font-weight: 500;
    text-align: start;
  }
  .name {
    width: 28%;
  }
  td,
  thead th {
    padding: 2px 0 2px 8px;
  }
  .bar {
    position: relative;
    display: flex;
    padding: 3px 8px;
    overflow: hidden;
    border-radius: 5px;
    background: color-mix(in srgb, var(--text) 6%, transparent);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  .bar + .bar {
    margin-top: 2px;
  }
  span {
    position: relative;
  }
  /* Bars that glided to each new figure would take a fifth of two cores from the runs. */
  i {
    position: absolute;
    inset: 0 auto 0 0;
    border-bottom: 3px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 28%, transparent);
  }
  .party {
    --tone: var(--left);
  }
  .foes,
  .danger {
    --tone: var(--right);
  }
  .gold {
    --tone: var(--gold);
  }
  .healthy {
    --tone: var(--healthy);
  }
  .magic {
    --tone: var(--magic);
  }
  .empty {
    margin-top: 8px;
  }
</style>
