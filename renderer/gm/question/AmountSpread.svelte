<script lang="ts">
  import { sidesOf } from '../../../shared/kernel/dice/notation';
  import { read, type Roll } from '../../../shared/kernel/dice/roll';
  import { totalsOf, type Typed } from '../../../shared/kernel/odds/readings';
  import { percentText } from '../../../shared/kernel/odds/wording';

  interface Props {
    roll: Roll;
    typed: Typed;
    charted: boolean;
  }
  const { roll, typed, charted }: Props = $props();

  /** More totals than this would be bars thinner than a pixel. */
  const MOST_BARS = 300;

  const sides = $derived(sidesOf(roll.dice));
  const least = $derived(
    read(
      roll,
      sides.map((_, die) => typed[die] ?? 1),
    ).total,
  );
  const most = $derived(
    read(
      roll,
      sides.map((top, die) => typed[die] ?? top),
    ).total,
  );
  const totals = $derived(charted && most - least < MOST_BARS ? totalsOf(roll, typed) : []);
  const peak = $derived(Math.max(...totals.map(({ chance }) => chance)));
  const isFlat = $derived(sides.filter((_, die) => !typed[die]).length === 1);
  const middle = $derived(
    isFlat ? `${percentText(1 / (most - least + 1))} each` : `${(least + most) / 2} on average`,
  );
</script>

<div class="spread small muted" role="group" aria-label="Odds">
  {#if totals.length > 1}
    <div class="bars" aria-hidden="true">
      {#each totals as { value, chance } (value)}
        <i style:height="{(chance / peak) * 100}%" title="{value}: {percentText(chance)}"></i>
      {/each}
    </div>
  {/if}
  <span>{least === most ? `Makes ${least}` : `${least} to ${most}, ${middle}`}</span>
</div>

<style>
  .spread {
    display: flex;
    align-items: end;
    gap: 10px;
  }

  .bars {
    display: flex;
    flex: 0 1 300px;
    align-items: end;
    height: 26px;
  }

  i {
    flex: 1;
    min-height: 1px;
    background: color-mix(in srgb, var(--magic) 55%, transparent);
    box-shadow: inset -1px 0 var(--panel);
  }

  i:hover {
    background: var(--magic);
  }
</style>
