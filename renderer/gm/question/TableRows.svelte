<script lang="ts">
  import { sidesOf } from '../../../shared/kernel/dice/notation';
  import { read, type Roll } from '../../../shared/kernel/dice/roll';
  import { rangeText } from '../../../shared/kernel/forms/bands';
  import type { Odds } from '../../../shared/kernel/odds/chances';
  import { certainty, chanceText, possible } from '../../../shared/kernel/odds/wording';
  import { banded } from '../../../shared/kernel/rules/tables';
  import { capitalised } from '../../../shared/kernel/text';

  interface Props {
    roll: Roll;
    odds: Odds;
  }
  const { roll, odds }: Props = $props();

  const highest = $derived(roll.openEnded ? null : read(roll, sidesOf(roll.dice)).total);
  const rows = $derived(
    banded(
      (roll.scale?.outcomes ?? []).map(({ from = null, ...row }) => ({ ...row, from })),
      highest,
    ),
  );
  const isSettled = $derived(possible(odds).length === 1);
  const verdict = $derived(!isSettled && certainty(odds));
</script>

<ul class="small" aria-label="Odds">
  {#each odds as outcome, index (outcome.id)}
    {const row = $derived(rows[index])}
    <li class={{ lit: isSettled && outcome.chance > 0, out: outcome.chance === 0 }}>
      <i style:scale="{outcome.chance} 1"></i>
      <b>
        {row && (row.from ?? -Infinity) <= (row.to ?? Infinity) ? rangeText(row) : `${row?.from}+`}
      </b>
      <span class="clipped grow" title={outcome.label}>{outcome.label}</span>
      {#if outcome.chance > 0}<b class="chance">{chanceText(outcome, odds)}</b>{/if}
    </li>
  {/each}
</ul>
{#if verdict}<p class="small"><b>{capitalised(verdict)}</b></p>{/if}

<style>
  ul {
    columns: 215px;
  }

  li {
    position: relative;
    display: flex;
    gap: 6px;
    margin-bottom: 2px;
    padding: 1px 6px;
    overflow: hidden;
    border-radius: 5px;
    break-inside: avoid;
  }

  i {
    position: absolute;
    inset: 0;
    border-bottom: 2px solid var(--magic);
    background: color-mix(in srgb, var(--magic) 22%, transparent);
    transform-origin: left;
    transition: scale 0.25s;
  }

  li > :not(i) {
    position: relative;
  }

  b {
    flex: none;
    min-width: 58px;
    font-variant-numeric: tabular-nums;
  }

  .chance {
    min-width: 0;
  }

  .out {
    color: var(--muted);
  }

  .lit {
    background: var(--gold-fill);
    color: var(--on-gold);
  }

  .lit i {
    display: none;
  }
</style>
