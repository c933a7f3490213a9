<script lang="ts">
  import { send, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { pieces } from './rollables';

  interface Props {
    text: string;
  }
  const { text }: Props = $props();

  async function roll(formula: string): Promise<void> {
    if (await ui.report(send({ type: 'roll', formula })))
      ui.notify(session.view?.log[0]?.text ?? '');
  }
</script>

{#each pieces(text) as { text: part, formula }, index (index)}
  {#if formula}<button title="Roll {formula}" onclick={() => roll(formula)}>
      {part}
    </button>{:else}{part}{/if}
{/each}

<style>
  button {
    border-radius: 3px;
    color: var(--gold);
    font-weight: 600;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }

  button:hover {
    background: var(--gold-soft);
  }
</style>
