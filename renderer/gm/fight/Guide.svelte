<script lang="ts">
  import crossIcon from 'lucide-static/icons/x.svg?raw';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { run } from '../actions/perform';

  interface Props {
    steps: string[];
  }
  const { steps }: Props = $props();
</script>

<section class="card" aria-labelledby="guide">
  <header class="cluster">
    <h2 id="guide" class="eyebrow grow">Try this</h2>
    <Button
      look="quiet"
      compact
      label="Close the note"
      onclick={() => run({ type: 'dismissGuide' })}
    >
      <Icon svg={crossIcon} size={15} />
    </Button>
  </header>
  <ol>
    {#each steps as step (step)}<li>{step}</li>{/each}
  </ol>
</section>

<style>
  section {
    padding-top: 8px;
    border-color: var(--magic-soft);
    background: color-mix(in srgb, var(--magic-soft) 35%, var(--panel));
  }
  h2 {
    color: var(--magic);
  }
  ol {
    display: grid;
    gap: 4px;
    padding-left: 20px;
    list-style: decimal;
  }
</style>
