<script lang="ts">
  import { sidesOf } from '../../../shared/dice/notation';
  import { read, withFaces, type Roll } from '../../../shared/dice/roll';

  import { banded } from '../../../shared/dice/tables';
  import { rangeText } from '../../../shared/forms/bands';

  interface Props {
    roll: Roll;
    faces: string[];
  }
  const { roll, faces }: Props = $props();

  const highest = $derived(roll.openEnded ? null : read(roll, sidesOf(roll.dice)).total);
  const rows = $derived(
    banded(
      (roll.scale?.outcomes ?? []).map(({ from = null, ...row }) => ({ ...row, from })),
      highest,
    ),
  );
  const typed = $derived(faces.includes('') ? null : withFaces(roll, faces.map(Number)));
</script>

<ul class="small" aria-label="Table">
  {#each rows as row (row.id)}
    <li class={{ lit: typed?.outcome === row.id && typed.total <= (highest ?? Infinity) }}>
      <b>{rangeText(row)}</b>
      {row.label}
    </li>
  {/each}
</ul>

<style>
  ul {
    columns: 190px;
    color: var(--muted);
  }
  li {
    padding: 1px 6px;
    border-radius: 5px;
  }
  b {
    display: inline-block;
    min-width: 58px;
    font-variant-numeric: tabular-nums;
  }
  .lit {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
</style>
