<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { history } from '../state/history.svelte';
  import { request, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    /** Draws the window again. */
    redraw: () => void;
  }
  const { redraw }: Props = $props();

  async function goBack(first?: Promise<unknown>): Promise<void> {
    await first;
    ui.screen = 'fight';
    redraw();
  }
</script>

<main>
  <div class="card stack" role="alert">
    <h1>This screen could not be drawn</h1>
    <p class="muted">
      The fault is Spellclock’s, and every step so far is saved. If it comes back, undo the last
      step.
    </p>
    <div class="cluster">
      <Button look="primary" onclick={() => goBack()} {@attach (button) => button.focus()}>
        {session.view ? 'Back to the fight' : 'Try again'}
      </Button>
      {#if session.view}
        <Button
          disabled={!history.labelFor('undo')}
          onclick={() => goBack(ui.report(history.travel('undo')))}
        >
          Undo the last step
        </Button>
        <Button onclick={() => goBack(ui.report(request('closeCampaign', {})))}>
          Start screen
        </Button>
      {/if}
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100vh;
  }
  .card {
    max-width: 520px;
    padding: 24px;
  }
</style>
