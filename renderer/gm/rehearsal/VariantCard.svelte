<script lang="ts">
  import closeIcon from 'lucide-static/icons/x.svg?raw';
  import type { Report } from '../../../shared/features/rehearsal/report';
  import { differenceText, meanText, shareText } from '../../../shared/features/rehearsal/wording';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { rehearsing, type Variant } from './rehearsing.svelte';
  import WinBar from './WinBar.svelte';

  interface Props {
    variant: Variant;
    place: number;
    /** What it is compared with. */
    first: Report | null | undefined;
  }
  const { variant, place, first }: Props = $props();

  const { title, report, problem } = $derived(variant);
  const isChosen = $derived(rehearsing.chosen === place);
  const difference = $derived(report && first && differenceText(report, first));
</script>

<li class={['card', { isChosen }]}>
  <div class="heading">
    <button
      type="button"
      class="title grow"
      aria-pressed={isChosen}
      onclick={() => (rehearsing.chosen = place)}
    >
      {title}
    </button>
    <span class="remove">
      <Button
        look="quiet"
        compact
        label="Remove the variant {title}"
        onclick={() => rehearsing.remove(place)}
      >
        <Icon svg={closeIcon} size={14} />
      </Button>
    </span>
  </div>
  {#if report}
    <p>
      <b>{shareText(report.winChance)}</b> wins {#if difference}<span class="muted">
          ({difference})
        </span>{/if}
    </p>
    <WinBar {report} compact />
    <dl class="small">
      <dt>Someone drops</dt>
      <dd>{shareText(report.someoneDrops)}</dd>
      {#if !report.isDeathUnknown}<dt>Someone dies</dt>
        <dd>{shareText(report.someoneDies)}</dd>{/if}
      <dt>Rounds</dt>
      <dd>{meanText(report.meanRounds)}</dd>
    </dl>
  {:else}
    <p class="muted small">{problem ?? 'No runs yet.'}</p>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 4px;
    font-variant-numeric: tabular-nums;
  }
  .isChosen {
    border-color: var(--gold);
    box-shadow: inset 0 4px var(--gold);
  }
  .heading {
    display: flex;
    flex: 1;
    align-items: start;
  }
  .title {
    padding-top: 4px;
    font-weight: 600;
  }
  .title::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
  }
  .remove {
    z-index: 2;
  }
  b {
    color: var(--left);
    font-size: 1.5rem;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
  }
  dt {
    color: var(--muted);
  }
  dd {
    text-align: end;
  }
</style>
