<script lang="ts">
  import slidersIcon from 'lucide-static/icons/sliders-horizontal.svg?raw';
  import { marginText, meanText, shareText } from '../../../shared/features/rehearsal/wording';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Variant } from './rehearsing.svelte';
  import { rehearsing } from './rehearsing.svelte';
  import WinBar from './WinBar.svelte';

  interface Props {
    variant: Variant;
    onedit: () => void;
  }
  const { variant, onedit }: Props = $props();

  const { title, report, problem } = $derived(variant);
  const waiting = $derived(
    rehearsing.isRunning ? 'Setting the scene…' : 'It was stopped before the first run.',
  );
</script>

<section class="card stack" aria-label="Verdict">
  <header class="cluster">
    <h3 class="eyebrow grow">{title}</h3>
    <Button compact onclick={onedit}>
      <Icon svg={slidersIcon} size={14} /> Foes, rest and tactics
    </Button>
  </header>
  <p class={['sentence', { muted: !report && !problem }]}>
    {problem ?? report?.verdict ?? waiting}
  </p>
  {#if report}
    {const { runs, partyWins, foesWin, undecided } = $derived(report)}
    <div>
      <div class="ends">
        <p class="party"><b>{shareText(partyWins / runs)}</b> the party wins</p>
        {#if undecided > 0}<p class="muted"><b>{shareText(undecided / runs)}</b> undecided</p>{/if}
        <p class="foes">the foes win <b>{shareText(foesWin / runs)}</b></p>
      </div>
      <WinBar {report} />
    </div>
    <div class="ends muted">
      <p>The bracket is the margin of error: {marginText(report)}.</p>
      <p>
        Someone drops in {shareText(report.someoneDrops)}{#if report.someoneDies > 0}, and dies in {shareText(
            report.someoneDies,
          )}{/if}
        · {meanText(report.meanRounds)} rounds on average
      </p>
    </div>
    {#each report.warnings as warning, index (index)}<p class="warning">{warning}</p>{/each}
  {/if}
</section>

<style>
  section {
    gap: 8px;
    padding: 16px 24px 20px;
  }
  .sentence {
    font: 600 2rem / 1.2 var(--display);
    text-wrap: balance;
  }
  .ends {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 20px;
    margin-bottom: 4px;
    font-variant-numeric: tabular-nums;
  }
  b {
    font-size: 1.5rem;
  }
  .party {
    color: var(--left);
  }
  .foes {
    color: var(--right);
  }
  .warning {
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--gold-soft);
    color: var(--gold);
  }
</style>
