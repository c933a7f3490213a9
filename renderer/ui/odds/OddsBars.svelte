<script lang="ts">
  import type { Odds } from '../../../shared/kernel/odds/chances';
  import {
    certainty,
    chanceText,
    percentText,
    possible,
  } from '../../../shared/kernel/odds/wording';
  import { capitalised } from '../../../shared/kernel/text';

  interface Props {
    odds: Odds;
    /** The outcomes are not alternatives, so one of them alone is not thereby certain. */
    overlapping?: boolean | undefined;
  }
  const { odds, overlapping = false }: Props = $props();

  const rows = $derived(possible(odds));
  const verdict = $derived(rows.length > 1 && certainty(odds));
</script>

<ul class="small" aria-label="Odds">
  {#each rows as outcome (outcome.id)}
    <li class={{ fails: outcome.fails, succeeds: outcome.fails === false }}>
      <i style:scale="{Math.max(outcome.chance, 0.006)} 1"></i>
      <span class="clipped grow" title={outcome.label}>{outcome.label}</span>
      <b>
        {overlapping && outcome.chance < 1
          ? percentText(outcome.chance)
          : chanceText(outcome, odds)}
      </b>
    </li>
  {/each}
  {#if verdict}<li class="verdict">{capitalised(verdict)}</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(150px, 100%), 1fr));
    gap: 3px 6px;
  }

  li {
    --tone: var(--magic);
    position: relative;
    display: flex;
    gap: 8px;
    padding: 2px 8px;
    overflow: hidden;
    border-radius: 5px;
    background: color-mix(in srgb, var(--text) 6%, transparent);
  }

  .succeeds {
    --tone: var(--healthy);
  }

  .fails {
    --tone: var(--right);
  }

  .verdict {
    background: none;
    font-weight: 600;
  }

  i {
    position: absolute;
    inset: 0;
    border-bottom: 2px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 22%, transparent);
    transform-origin: left;
    transition: scale 0.25s;
  }

  span,
  b {
    position: relative;
  }

  b {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
