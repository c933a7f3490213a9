<script lang="ts">
  import type { Report } from '../../../shared/features/rehearsal/report';
  import { shareText } from '../../../shared/features/rehearsal/wording';
  import { counted } from '../../../shared/kernel/text';

  interface Props {
    report: Report;
  }
  const { report }: Props = $props();

  const MOST_LABELS = 18;
  const columns = $derived(
    report.rounds.map((each) => ({ ...each, all: each.partyWins + each.foesWin + each.undecided })),
  );
  const tallest = $derived(Math.max(1, ...columns.map(({ all }) => all)));
  const labelStep = $derived(columns.length > MOST_LABELS ? 5 : 1);
  const share = (count: number): string => shareText(count / report.runs);
  const height = (count: number): string => `${(100 * count) / tallest}%`;
</script>

<section class="card" aria-label="How long it lasts">
  <h3>How long it lasts</h3>
  <p class="cluster muted small">
    <span class="grow">In rounds. The tallest is {share(tallest)} of the runs.</span>
    <span aria-hidden="true">
      <i class="key party"></i> Party wins <i class="key foes"></i> Foes win{#if report.undecided > 0}&nbsp;<i
          class="key undecided"
        ></i> Undecided{/if}
    </span>
  </p>
  <ol>
    {#each columns as { rounds, all, partyWins, foesWin, undecided } (rounds)}
      {const words = $derived(
        `${counted(rounds, 'round')}: ${share(all)} of the runs, and the party wins ${share(partyWins)}`,
      )}
      <li title={words} aria-hidden={all === 0}>
        <span class="unseen">{words}</span>
        <div class="column">
          <i class="undecided" style:height={height(undecided)}></i>
          <i class="foes" style:height={height(foesWin)}></i>
          <i class="party" style:height={height(partyWins)}></i>
        </div>
        <span class="label muted small" aria-hidden="true">
          {rounds % labelStep === 0 ? rounds : ''}
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  h3 {
    font: 600 1.15rem var(--display);
  }
  ol {
    display: flex;
    flex: 1;
    gap: 2px;
    min-height: 130px;
    margin-top: 10px;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 1fr 20px / minmax(0, 1fr);
    max-width: 64px;
  }
  .column {
    display: flex;
    flex-direction: column;
    justify-content: end;
    border-bottom: 1px solid var(--line-strong);
  }
  .label {
    display: flex;
    justify-content: center;
    white-space: nowrap;
  }
  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-left: 8px;
    border-radius: 2px;
  }
  .party {
    background: var(--left);
  }
  .foes {
    background: var(--foes-hatch);
  }
  .undecided {
    background: var(--line-strong);
  }
</style>
