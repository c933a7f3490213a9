<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { line } from './line.svelte';
  import Lobby from './Lobby.svelte';
  import Seat from './Seat.svelte';

  const { view } = $derived(line);
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  {#if view}<Seat {view} />{:else}<Lobby />{/if}

  {#snippet failed()}
    <main class="card stack">
      <h1>This page has stumbled</h1>
      <p>Your seat is safe.</p>
      <Button look="primary" onclick={() => location.reload()}>Load it again</Button>
    </main>
  {/snippet}
</svelte:boundary>
