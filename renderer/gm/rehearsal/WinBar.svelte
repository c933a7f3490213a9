<script lang="ts">
  import type { Report } from '../../../shared/features/rehearsal/report';
  import { marginText, shareText } from '../../../shared/features/rehearsal/wording';

  interface Props {
    report: Report;
    compact?: boolean;
  }
  const { report, compact = false }: Props = $props();

  const {
    runs,
    partyWins,
    foesWin,
    undecided,
    winInterval: [low, high],
  } = $derived(report);
  const percent = (share: number): string => `${100 * share}%`;
</script>

<div
  class={['bar', { compact }]}
  role="img"
  aria-label="The party wins {shareText(partyWins / runs)}: {marginText(
    report,
  )}. The foes win {shareText(foesWin / runs)}."
>
  <div class="track">
    <i class="party" style:width={percent(partyWins / runs)}></i>
    <i class="undecided" style:width={percent(undecided / runs)}></i>
    <i class="foes" style:width={percent(foesWin / runs)}></i>
  </div>
  <i class="margin" style:left={percent(low)} style:width={percent(high - low)}></i>
</div>

<style>
  .bar {
    position: relative;
    padding-bottom: 13px;
  }
  .track {
    display: flex;
    height: 30px;
    overflow: hidden;
    border-radius: 8px;
  }
  .compact .track {
    height: 12px;
    border-radius: 4px;
  }
  .party {
    background: var(--left);
  }
  .undecided {
    background: var(--line-strong);
  }
  .foes {
    background: var(--foes-hatch);
  }
  .margin {
    position: absolute;
    bottom: 0;
    min-width: 4px;
    height: 9px;
    border-inline: 2px solid var(--text);
    background: linear-gradient(var(--text), var(--text)) center / 100% 2px no-repeat;
  }
</style>
