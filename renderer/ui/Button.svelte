<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Keys from './Keys.svelte';

  interface Props extends HTMLButtonAttributes {
    look?: 'plain' | 'primary' | 'quiet';
    compact?: boolean;
    keys?: string | undefined;
    /** For a button that shows only an icon. */
    label?: string;
    /** The second half of a double click does nothing, as it would reach whatever comes next. */
    once?: boolean;
  }
  const {
    look = 'plain',
    compact = false,
    once = false,
    keys,
    label,
    children,
    ...rest
  }: Props = $props();

  function dropSecondClick(event: MouseEvent): void {
    if (!once || event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<button
  type="button"
  class={[look, { compact, icon: label }]}
  aria-label={label}
  title={label}
  onclickcapture={dropSecondClick}
  {...rest}
>
  {@render children?.()}
  {#if keys}<span class="keys" aria-hidden="true"><Keys {keys} /></span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 7px;
    max-width: 100%;
    min-height: 34px;
    padding: 4px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 500;
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .keys {
    display: flex;
    flex: none;
  }
  .compact {
    min-height: 28px;
    padding: 2px 9px;
    font-size: 0.87rem;
  }
  .icon {
    padding-inline: 6px;
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .primary {
    border-color: transparent;
    background: var(--gold-fill);
    color: var(--on-gold);
    font-weight: 600;
  }
  button.primary:hover:enabled {
    background: color-mix(in srgb, var(--gold-fill) 85%, white);
  }
</style>
