<script lang="ts">
  import type { CampaignView, PartyTableView } from '../../../shared/app/contract/views';
  import { request } from '../state/session.svelte';

  interface Props {
    view: CampaignView;
  }

  const { view }: Props = $props();
  let table = $state.raw<PartyTableView | null>(null);

  $effect(() => {
    if (view.party.length === 0) table = null;
    else void request('partyTable', {}).then((result) => result.ok && (table = result.value));
  });
</script>

{#if table}
  <div class="card">
    <table aria-label="The whole party">
      <thead>
        <tr class="muted small">
          <th scope="col">Name</th>
          {#each table.columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { id, name, cells } (id)}
          <tr>
            <th scope="row">{name}</th>
            {#each cells as cell, index (index)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .card {
    flex: none;
    padding: 6px 10px;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 5px 6px;
    text-align: center;
  }

  td:not(:last-child) {
    white-space: nowrap;
  }

  thead th {
    font-weight: 500;
  }

  th:first-child {
    text-align: start;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
