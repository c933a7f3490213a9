<script lang="ts">
  import type { Question } from '../../../shared/kernel/model/question';

  const { cells, lit }: NonNullable<Question['grid']> = $props();
</script>

<ul aria-label="Directions">
  {#each cells as { id, label, detail } (id)}
    <li class={['small', { lit: id === lit }]}>
      <b>{detail}</b>
      {label}{#if id === lit}<span class="unseen">, rolled</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 104px));
    gap: 4px;
  }
  li {
    display: grid;
    padding: 4px;
    border-radius: 6px;
    background: var(--raised);
    text-align: center;
  }
  .lit {
    background: var(--gold-fill);
    color: var(--on-gold);
    outline: 2px solid var(--text);
  }
</style>
