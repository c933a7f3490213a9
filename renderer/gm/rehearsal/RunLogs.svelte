<script lang="ts">
  import type { VariantNews } from '../../../shared/features/rehearsal/news';
  import Button from '../../ui/Button.svelte';
  import LogLines from '../log/LogLines.svelte';

  interface Props {
    logs: VariantNews['logs'];
  }
  const { logs }: Props = $props();

  const RUNS = { typical: 'A typical run', worst: 'The worst run' };
  let shown = $state<keyof typeof RUNS>('typical');

  // A turn in which nothing happened needs no heading.
  const lines = $derived(
    (logs?.[shown] ?? []).filter(
      ({ tone }, index, all) =>
        tone !== 'turn' || !['turn', 'round', undefined].includes(all[index + 1]?.tone),
    ),
  );
</script>

<section class="card stack" aria-label="Runs to read">
  <header class="cluster">
    <h3 class="grow">Read a run</h3>
    {#each ['typical', 'worst'] as const as run (run)}
      <Button
        compact
        look={shown === run ? 'primary' : 'plain'}
        aria-pressed={shown === run}
        onclick={() => (shown = run)}
      >
        {RUNS[run]}
      </Button>
    {/each}
  </header>
  {#key shown}
    <!-- What scrolls has to be reachable by keys. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="log" role="group" aria-label={RUNS[shown]} tabindex="0">
      <LogLines {lines} empty="The logs come when the rehearsal ends or is stopped." />
    </div>
  {/key}
</section>

<style>
  h3 {
    font: 600 1.15rem var(--display);
  }
  .log {
    flex: 1;
    min-height: 380px;
    padding-right: 8px;
    overflow-y: auto;
    contain: strict;
  }
</style>
