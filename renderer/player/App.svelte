<script lang="ts">
  import type { PlayerView } from '../../shared/app/contract/table';
  import PlayerScreen from './PlayerScreen.svelte';
  import { shown } from './shown.svelte';

  // Nobody sits at this window, so it tries again by itself with each new view.
  let undrawable = $state.raw<PlayerView | null>();

  function onerror(error: unknown): void {
    console.error(error);
    undrawable = shown.view;
  }
</script>

{#if shown.view === undrawable}
  <main><h1 class="muted">The table will be back with the next step.</h1></main>
{:else}
  <svelte:boundary {onerror}><PlayerScreen /></svelte:boundary>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100vh;
  }
</style>
