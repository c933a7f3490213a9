<script lang="ts">
  import backIcon from 'lucide-static/icons/arrow-left.svg?raw';
  import { grouped } from '../../../shared/kernel/text';
  import { MOST_VARIANTS } from '../../../shared/features/rehearsal/limits';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Page from '../shell/Page.svelte';
  import { ui } from '../state/ui.svelte';
  import { editRuns, editVariant } from './forms';
  import { rehearsing } from './rehearsing.svelte';
  import ReportCharts from './ReportCharts.svelte';
  import ReportNotes from './ReportNotes.svelte';
  import RunLogs from './RunLogs.svelte';
  import VariantCard from './VariantCard.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    name: string;
  }
  const { name }: Props = $props();

  const { variants, chosen, runs, isRunning, isStale } = $derived(rehearsing);
  const variant = $derived(variants[chosen]);
  const playable = $derived(variants.filter(({ problem }) => !problem));
  const played = $derived(playable.reduce((sum, { report }) => sum + (report?.runs ?? 0), 0));
  const wanted = $derived(playable.length * runs);

  function runOrStop(): void {
    if (isRunning) rehearsing.stop();
    else void ui.report(rehearsing.startAfresh());
  }
</script>

<Page
  title={name}
  lead="A rehearsal plays a copy of the fight many times, by your rules. The campaign stays as it is."
  wide
>
  {#snippet tools()}
    <Button
      look="quiet"
      onclick={() => (rehearsing.isShown = false)}
      {@attach (button: HTMLElement) => button.focus()}
    >
      <Icon svg={backIcon} size={16} /> All encounters
    </Button>
    <Button onclick={editRuns}>Runs and seed</Button>
    <Button
      disabled={variants.length >= MOST_VARIANTS}
      onclick={() => editVariant(variants.length)}
    >
      Add a variant
    </Button>
    <Button look={isRunning || isStale ? 'primary' : 'plain'} onclick={runOrStop}>
      {isRunning ? 'Stop' : 'Rehearse again'}
    </Button>
  {/snippet}

  <div class="progress small">
    <progress aria-label="Runs played" value={played} max={wanted || 1} class={{ isRunning }}
    ></progress>
    <span class="muted">
      {#if isRunning || played < wanted}{isRunning ? '' : 'Stopped at'}
        {grouped(played)} of {grouped(wanted)} runs
      {:else}{grouped(played)} {played === 1 ? 'run' : 'runs'}{/if}
    </span>
  </div>
  <!-- Figures that change five times a second would drown a screen reader, so it is told the last. -->
  <p class="unseen" role="status">
    {isRunning ? 'Rehearsing.' : (variant?.problem ?? variant?.report?.verdict ?? '')}
  </p>
  {#if isStale}<p class="stale">
      The campaign has changed since these runs. Press Rehearse again to weigh it as it is now.
    </p>{/if}

  {#if variant}<Verdict {variant} onedit={() => editVariant(chosen)} />{/if}
  {#if variants.length > 1}
    <ul class="variants" aria-label="Variants">
      {#each variants as each, place (place)}<VariantCard
          variant={each}
          {place}
          first={place > 0 ? variants[0]?.report : null}
        />{/each}
    </ul>
  {/if}
  {#if variant?.report}
    <ReportCharts report={variant.report} />
    <div class="pair">
      <RunLogs logs={variant.logs} />
      <ReportNotes report={variant.report} />
    </div>
  {/if}
</Page>

<style>
  .progress {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-block: -8px;
    font-variant-numeric: tabular-nums;
  }
  progress {
    flex: 1;
    height: 4px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    border-radius: 2px;
    background: var(--line);
  }
  progress::-webkit-progress-value {
    border-radius: 2px;
    background: var(--line-strong);
  }
  .isRunning::-webkit-progress-value {
    background: var(--gold);
  }
  .stale {
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--gold-soft);
    color: var(--gold);
  }
  .variants {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
    gap: 12px;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    gap: 18px;
  }
</style>
