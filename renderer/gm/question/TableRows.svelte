<script lang="ts">
  import { sidesOf } from '../../../shared/dice/notation';
  import { read, withFaces, type Roll } from '../../../shared/dice/roll';

  interface Props {
    roll: Roll;
    faces: string[];
  }
  const { roll, faces }: Props = $props();

  const highest = $derived(read(roll, sidesOf(roll.dice)).total);
  const rows = $derived(
    (roll.scale?.outcomes ?? []).map(({ id, label, from }, index, all) => {
      const to = (all[index + 1]?.from ?? highest + 1) - 1;
      return { id, label, range: from === to ? `${to}` : `${from}–${to}` };
    }),
  );
  const typed = $derived(faces.includes('') ? null : withFaces(roll, faces.map(Number)));
</script>

<ul class="small" aria-label="Table">
  {#each rows as { id, label, range } (id)}
    <li class={{ lit: typed?.outcome === id && typed.total <= highest }}><b>{range}</b> {label}</li>
  {/each}
</ul>

<style>
  ul {
    columns: 160px;
    color: var(--muted);
  }
  li {
    padding: 1px 6px;
    border-radius: 5px;
  }
  b {
    display: inline-block;
    min-width: 46px;
    font-variant-numeric: tabular-nums;
  }
  .lit {
    background: var(--gold-fill);
    color: var(--on-gold);
  }
</style>
