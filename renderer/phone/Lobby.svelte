<script lang="ts">
  import { MAX_PLAYER_NAME } from '../../shared/app/contract/phones';
  import Button from '../ui/Button.svelte';
  import Connection from './Connection.svelte';
  import { line } from './line.svelte';
  import Notice from './Notice.svelte';
  import { recall, remember } from './remembered';

  const { stage, isConnected } = $derived(line);
  let playerName = $state(recall('name') ?? '');

  function ask(id: string): void {
    remember('name', playerName);
    line.ask(id, playerName);
  }
</script>

<main>
  <header><Connection /></header>
  <div class="welcome">
    <i aria-hidden="true"></i>
    {#if stage?.is === 'choosing'}
      <h1>Who do you play?</h1>
      {#if stage.party.length === 0}<p>
          The party is empty. Ask the GM to add your character.
        </p>{/if}
    {:else if stage?.is === 'asking'}
      <h1>You have asked for <bdi>{stage.name}</bdi></h1>
      <p>Tell the GM, who lets you in.</p>
    {:else if stage?.is === 'paused'}
      <h1>The GM has paused the table</h1>
      <p>You keep your seat, and this goes on by itself.</p>
    {:else if stage?.is === 'refused'}
      <h1>This link does not lead to the table</h1>
      <p>
        It is an old one, or the GM has another campaign open. Scan the code on the GM’s screen
        again.
      </p>
    {:else}
      <h1>Finding the table…</h1>
    {/if}
  </div>
  <Notice />
  {#if stage?.is === 'choosing'}
    <label>
      <span class="muted small">Your name, so that the GM knows who asks</span>
      <input maxlength={MAX_PLAYER_NAME} autocomplete="given-name" bind:value={playerName} />
    </label>
    <ul aria-label="Party">
      {#each stage.party as { id, name, isTaken } (id)}
        <li>
          <button aria-label={name} disabled={!isConnected} onclick={() => ask(id)}>
            <bdi class="clipped">{name}</bdi>
            {#if isTaken}<span class="muted small">Has a player</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {:else if stage?.is === 'asking'}
    <Button onclick={() => line.leave()}>Pick someone else</Button>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 10px;
    max-width: 480px;
    min-height: 100dvh;
    margin: auto;
    padding: 10px 14px max(16px, env(safe-area-inset-bottom));
  }

  header {
    align-self: end;
  }

  .welcome {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 8px;
    text-align: center;
  }

  i {
    width: 130px;
    height: 130px;
    background: radial-gradient(closest-side, #fff 14%, #b79cff 34%, #8b5cf655 60%, transparent);
  }

  h1 {
    color: var(--gold);
    font-size: 1.8rem;
  }

  label {
    display: grid;
    gap: 4px;
  }

  ul {
    display: grid;
    gap: 8px;
  }

  li button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    width: 100%;
    padding: 13px 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
  }

  li bdi {
    font: 600 1.25rem var(--display);
  }

  li span {
    flex: none;
  }
</style>
