<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    subtitle?: string | undefined;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, subtitle, wide = false, onclose, children }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('input, select, [type=submit]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<dialog class={{ wide }} aria-label={title} oncancel={onclose} {@attach show}>
  <header>
    <h2>{title}</h2>
    {#if subtitle}<p class="muted small">{subtitle}</p>{/if}
  </header>
  {@render children()}
  <span class="close">
    <Button look="quiet" label="Close" onclick={onclose}><X size={18} /></Button>
  </span>
</dialog>

<style>
  dialog[open] {
    display: flex;
  }
  dialog {
    flex-direction: column;
    gap: 14px;
    width: min(560px, 94vw);
    max-height: 86vh;
    margin: 7vh auto auto;
    padding: 18px 20px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--panel);
    color: inherit;
    box-shadow: 0 24px 70px #0007;
  }
  .wide {
    width: min(780px, 94vw);
  }
  dialog::backdrop {
    background: #08091099;
  }
  header {
    display: grid;
    gap: 3px;
    padding-right: 32px;
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
  }
</style>
