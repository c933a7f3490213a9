<script lang="ts">
  import { MAX_MAP_SIDE } from '../../../shared/kernel/model/map';
  import type { Fitting } from './fitting.svelte';

  interface Props {
    fitting: Fitting;
  }
  const { fitting }: Props = $props();

  const NUMBERS = [
    ['across', 'Width', 'The picture’s width in squares', 0.05],
    ['left', 'Right', 'Shift right', 0.02],
    ['top', 'Down', 'Shift down', 0.02],
  ] as const;
</script>

<label>
  Squares in the box
  <input type="number" min="1" max={MAX_MAP_SIDE} bind:value={fitting.squares} />
</label>
{#each NUMBERS as [key, label, title, step] (key)}
  <label {title}>
    {label}
    <input
      class="decimal"
      type="number"
      {step}
      value={fitting.fit[key]}
      onchange={({ currentTarget: { valueAsNumber } }) => fitting.adjust({ [key]: valueAsNumber })}
    />
  </label>
{/each}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-left: 4px;
    color: var(--muted);
    font-size: 0.87rem;
  }

  label input[type='number'] {
    width: 3.3em;
    min-height: 28px;
    padding: 0 0 0 5px;
    color: var(--text);
  }

  label input.decimal {
    width: 4.9em;
  }
</style>
