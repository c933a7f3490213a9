<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Preview } from '../../shared/kernel/rules/offer';
  import Button from './Button.svelte';
  import Forecasts from './odds/Forecasts.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    confirm: string;
    problem: string | null;
    preview?: Preview | null;
    onsubmit: () => unknown;
    children: Snippet;
    /** More buttons, after the one that confirms. */
    extras?: Snippet | undefined;
  }
  const { confirm, problem, preview, onsubmit, children, extras }: Props = $props();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }

  /** Enter confirms from a drop-down too, as it does from any other field. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    onsubmit();
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="stack body" role="presentation" {onkeydown}>{@render children()}</div>
  {#if preview}
    <div class="sums" role="status">
      {#each preview.lines as line, index (index)}<p class={{ 'muted small': index > 0 }}>
          {line}
        </p>{/each}
      {#if preview.forecasts.length > 0}<Forecasts forecasts={preview.forecasts} />{/if}
    </div>
  {/if}
  <Problem message={problem} />
  <footer class="cluster">
    <Button type="submit" look="primary" keys="Enter">{confirm}</Button>
    {@render extras?.()}
  </footer>
</form>

<style>
  .sums {
    display: grid;
    gap: 3px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .sums > p:first-child {
    font-weight: 600;
  }
  form {
    min-height: 0;
  }
  .body {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
