<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    confirm: string;
    problem: string | null;
    /** What the form adds up to so far, the headline first. */
    sums?: string[];
    onsubmit: () => unknown;
    children: Snippet;
    /** More buttons, after the one that confirms. */
    extras?: Snippet | undefined;
  }
  const { confirm, problem, sums = [], onsubmit, children, extras }: Props = $props();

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
  {#if sums.length > 0}<div class="sums" role="status">
      {#each sums as line, index (index)}<p class={{ 'muted small': index > 0 }}>{line}</p>{/each}
    </div>{/if}
  <Problem message={problem} />
  <footer class="cluster">
    <Button type="submit" look="primary" keys="Enter">{confirm}</Button>
    {@render extras?.()}
  </footer>
</form>

<style>
  .sums {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .sums p:first-child {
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
