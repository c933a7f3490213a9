<script lang="ts">
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { run } from '../actions/perform';
  import CombatantRow from '../initiative/CombatantRow.svelte';
  import SheetPanel from '../sheet/SheetPanel.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import Page from '../shell/Page.svelte';
  import { ui } from '../state/ui.svelte';
  import PartyTable from './PartyTable.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();
</script>

<div class="screen">
  <Page wide title="Party" lead="Wounds, pools and effects carry from fight to fight.">
    {#snippet tools()}
      <ActionButton action="newMember" look="primary">New party member</ActionButton>
    {/snippet}
    <PartyTable {view} />
    <ul aria-label="Party">
      {#each view.party as row (row.id)}
        <CombatantRow {row} selectedIds={ui.ids} unordered>
          {#snippet tools()}
            {#if !row.present}
              <Button compact onclick={() => run({ type: 'joinEncounter', id: row.id })}>
                Join the encounter
              </Button>
            {/if}
            <Button
              look="quiet"
              once
              label="Delete {row.name}"
              onclick={() => run({ type: 'deleteMember', id: row.id })}
            >
              <Icon svg={trashIcon} size={16} />
            </Button>
          {/snippet}
        </CombatantRow>
      {:else}
        <li class="card muted">
          Nobody yet. Add each player’s character once, and they join every new encounter.
        </li>
      {/each}
    </ul>
  </Page>
  {#if ui.details}<div class="side"><SheetPanel details={ui.details} /></div>{/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr auto;
  }
  ul {
    display: grid;
    gap: 8px;
  }
  .side {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    width: clamp(280px, 32vw, 460px);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
