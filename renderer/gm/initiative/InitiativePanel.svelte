<script lang="ts">
  import type { CampaignView, RowView } from '../../../shared/app/contract/views';
  import type { Side } from '../../../shared/kernel/model/combatant';
  import { run } from '../actions/perform';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ui } from '../state/ui.svelte';
  import { inBands, type Band } from './bands';
  import CombatantRow from './CombatantRow.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const SIDES: Record<Side, string> = { party: 'the party', foes: 'foes' };

  let lastBands: Band[] = [];
  const bands = $derived.by(() => (lastBands = inBands(ui.rows, ui.ids, lastBands)));

  let dragged: RowView | null = null;

  function dropOn(target: RowView): void {
    if (!dragged || dragged.id === target.id) return;
    const side = ui.rows.indexOf(dragged) > ui.rows.indexOf(target) ? 'before' : 'after';
    run({ type: 'move', id: dragged.id, side, otherId: target.id });
    // A row that goes to another band is drawn anew, and may never hear that its drag has ended.
    dragged = null;
  }
</script>

<div class="panel">
  <header>
    <h2 class="eyebrow clipped grow">{view.encounter.name}</h2>
    {#if view.encounter.status === 'running'}
      <ActionButton action="endFight" look="quiet" compact>End fight</ActionButton>
    {/if}
  </header>
  <div class="scroll">
    <div role="list" aria-label="Initiative">
      {#each bands as { rows, selectedIds }, index (index)}
        <ol role="none" style:--rows={rows.length}>
          {#each rows as row (row.id)}
            <CombatantRow
              {row}
              {selectedIds}
              role="listitem"
              draggable="true"
              ondragstart={() => (dragged = row)}
              ondragend={() => (dragged = null)}
              ondragover={(event) => event.preventDefault()}
              ondrop={() => dropOn(row)}
            />
          {/each}
        </ol>
      {/each}
    </div>
    <ActionButton action="add">Add combatants</ActionButton>
  </div>
  <footer class="cluster small muted">
    {#each Object.entries(SIDES) as [Side, string][] as [side, words] (side)}
      <label>
        <input
          type="checkbox"
          checked={view.dice[side] === 'auto'}
          onchange={(event) =>
            run({ type: 'setDice', side, mode: event.currentTarget.checked ? 'auto' : 'ask' })}
        />
        Roll for {words}
      </label>
    {/each}
  </footer>
</div>

<style>
  .panel {
    --row: 50px;
    --row-gap: 6px;

    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    height: 42px;
    padding: 4px 10px 0 14px;
  }
  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    padding: 2px 14px 14px;
    /* An opaque list is cheaper to scroll. */
    background: var(--panel);
    contain: strict;
    overflow-y: auto;
  }
  ol {
    display: grid;
    gap: var(--row-gap);
  }
  ol + ol {
    margin-top: var(--row-gap);
    content-visibility: auto;
    contain-intrinsic-height: auto
      calc(var(--rows) * (var(--row) + var(--row-gap)) - var(--row-gap));
  }

  footer {
    column-gap: 12px;
    padding: 9px 14px;
    border-top: 1px solid var(--line);
  }
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  @media (height < 900px) {
    .panel {
      --row: 34px;
      --row-gap: 3px;
    }
  }
</style>
