<script lang="ts">
  import PlayerScreen from './PlayerScreen.svelte';
  import { shown } from './shown.svelte';

  let redraw: (() => void) | null = null;

  function onerror(error: unknown, reset: () => void): void {
    console.error(error);
    redraw = reset;
  }

  // Nobody sits at this window, so it tries again by itself with each new view.
  $effect(() => {
    if (shown.view && redraw) queueMicrotask(redraw);
    redraw = null;
  });
</script>

<svelte:boundary {onerror}>
  <PlayerScreen />
  {#snippet failed()}
    <main><h1 class="muted">The table will be back with the next step.</h1></main>
  {/snippet}
</svelte:boundary>

<style>
  main {
    display: grid;
    place-items: center;
    height: 100vh;
  }
</style>
