<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import { offersOf, takeOffer } from '../actions/offers';
  import Prompts from '../fight/Prompts.svelte';
  import CombatantRow from '../initiative/CombatantRow.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import Page from '../shell/Page.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const { details } = $derived(ui);
</script>

<div class="screen">
  <Page title={view.time} lead="Downtime runs on the campaign clock, and effects end as it passes.">
    {#snippet tools()}
      {#if view.encounter.status === 'running'}
        <ActionButton action="endFight" look="primary">End the fight first</ActionButton>
      {:else}
        <ActionButton action="passTime">Let time pass</ActionButton>
        <ActionButton action="rest" look="primary">Rest 8 hours</ActionButton>
      {/if}
    {/snippet}
    {#if view.encounter.status !== 'running'}<Prompts {view} onlyUrgent />{/if}
    <div class="columns">
      <ul aria-label="Party">
        {#each view.party as row (row.id)}
          <CombatantRow {row} selectedIds={ui.ids} unordered />
        {:else}
          <li class="card stack">
            <p class="muted">Downtime is for the party, and it has nobody yet.</p>
            <ActionButton action="newMember">New party member</ActionButton>
          </li>
        {/each}
      </ul>
      {#if details && view.party.length > 0}
        <section class="card stack" aria-label="Activities">
          <h2>{details.name}</h2>
          {#each offersOf(details, 'downtime') as offer (offer.id)}
            <div>
              <Button onclick={() => takeOffer(offer)}>{offer.label}</Button>
              <p class="muted small">{[offer.detail, offer.blocked].filter(Boolean).join(' · ')}</p>
            </div>
          {:else}
            <p class="muted">Nothing to do but rest. Casters have more.</p>
          {/each}
          {#if details.downtime.length > 0}
            <ul class="lines small">
              {#each details.downtime as line, index (index)}<li>{line}</li>{/each}
            </ul>
          {/if}
        </section>
      {/if}
    </div>
  </Page>
  <div class="side">
    {#key view.encounter.id}<LogPanel latest={view.log} />{/key}
  </div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr clamp(200px, 25vw, 380px);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    align-items: start;
    gap: 14px;
  }
  ul {
    display: grid;
    gap: 8px;
  }
  .lines {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  .side {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
</style>
