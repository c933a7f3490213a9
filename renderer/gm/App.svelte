<script lang="ts">
  import DialogHost from './dialogs/DialogHost.svelte';
  import DowntimeScreen from './downtime/DowntimeScreen.svelte';
  import EncountersScreen from './encounters/EncountersScreen.svelte';
  import FightScreen from './fight/FightScreen.svelte';
  import LibraryScreen from './library/LibraryScreen.svelte';
  import PartyScreen from './party/PartyScreen.svelte';
  import { rehearsing } from './rehearsal/rehearsing.svelte';
  import RulesScreen from './rules/RulesScreen.svelte';
  import Breakdown from './shell/Breakdown.svelte';
  import Messages from './shell/Messages.svelte';
  import Reminders from './shell/Reminders.svelte';
  import TopBar from './shell/TopBar.svelte';
  import StartScreen from './start/StartScreen.svelte';
  import { session } from './state/session.svelte';
  import { ui } from './state/ui.svelte';

  const { view, ruleset, library, start } = $derived(session);
  const rehearsed = $derived(
    rehearsing.isShown && view?.encounters.find(({ id }) => id === rehearsing.encounterId),
  );

  $effect(() => {
    if (view) void ui.refreshDetails(ui.selected?.id);
  });

  function onerror(error: unknown): void {
    console.error(error);
    // It may be the dialog that failed, and an open one takes every key.
    queueMicrotask(ui.closeDialog);
  }
</script>

<svelte:head><title>{view ? `${view.name} · Spellclock` : 'Spellclock'}</title></svelte:head>

<svelte:boundary {onerror}>
  {#if view && ruleset}
    <div class="app">
      <TopBar {view} />
      <Reminders {view} />
      {#if ui.screen === 'fight'}
        <FightScreen {view} />
      {:else if ui.screen === 'party'}
        <PartyScreen {view} />
      {:else if ui.screen === 'encounters' && rehearsed}
        {#await import('./rehearsal/RehearsalScreen.svelte') then { default: RehearsalScreen }}
          <RehearsalScreen name={rehearsed.name} />
        {/await}
      {:else if ui.screen === 'encounters'}
        <EncountersScreen {view} />
      {:else if ui.screen === 'downtime'}
        <DowntimeScreen {view} />
      {:else if ui.screen === 'rules'}
        <RulesScreen {view} {ruleset} />
      {:else if library}
        <LibraryScreen {view} {library} />
      {/if}
    </div>
  {:else if start}
    <StartScreen {start} />
  {/if}

  <DialogHost />

  {#snippet failed(_, redraw)}<Breakdown {redraw} />{/snippet}
</svelte:boundary>
<Messages />

<style>
  .app {
    display: grid;
    grid-template-rows: auto auto minmax(0, 1fr);
    height: 100vh;
  }
</style>
