<script lang="ts">
  import type { Report } from '../../../shared/features/rehearsal/report';
  import { leaningText, unusedLines } from '../../../shared/features/rehearsal/wording';

  interface Props {
    report: Report;
  }
  const { report }: Props = $props();
</script>

<section class="card stack" aria-label="How it was played">
  <h3>What was not used</h3>
  <p>{leaningText(report) ?? 'There is no spell or ability here that a rehearsal cannot use.'}</p>
  {#if report.unused.length > 0}
    <ul class="small">
      {#each unusedLines(report) as { who, text }, index (index)}<li>
          <b>{who}.</b> <span class="muted">{text}</span>
        </li>{/each}
    </ul>
  {/if}
  <h3>The tactics</h3>
  <ul class="muted small">
    {#each report.tactics as line, index (index)}<li>{line}</li>{/each}
  </ul>
</section>

<style>
  section {
    gap: 6px;
  }
  h3 {
    font: 600 1.15rem var(--display);
  }
  h3:not(:first-child) {
    margin-top: 10px;
  }
  ul {
    display: grid;
    gap: 4px;
  }
</style>
