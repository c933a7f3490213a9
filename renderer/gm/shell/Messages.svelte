<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { ui } from '../state/ui.svelte';
</script>

<aside class="stack" aria-label="Messages">
  {#each ui.alerts as { text, kind } (text)}
    <div class={['alert', { trouble: kind !== 'news' }]} role="alert">
      <p class="grow">{text}</p>
      <Button compact onclick={() => ui.dismiss(text)}>Dismiss</Button>
    </div>
  {/each}
  <div role="status">
    {#if ui.notice}<p class="notice"><Sentence text={ui.notice} /></p>{/if}
  </div>
</aside>

<style>
  aside {
    position: fixed;
    z-index: 2;
    bottom: 18px;
    left: 50%;
    align-items: center;
    gap: 6px;
    width: 70vw;
    font-weight: 500;
    translate: -50%;
    pointer-events: none;
  }

  .alert,
  .notice {
    padding: 9px 16px;
    border-radius: var(--radius);
  }

  .alert {
    display: flex;
    align-items: center;
    gap: 14px;
    border: 1px solid var(--gold);
    background: var(--panel);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .trouble {
    border-color: var(--danger);
    background: var(--danger-soft);
  }

  .notice {
    background: var(--text);
    color: var(--page);
  }
</style>
