<script lang="ts">
  import crossIcon from 'lucide-static/icons/x.svg?raw';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';
  import Sentence from './Sentence.svelte';
  import { tabStops } from './tab-stops';

  interface Props {
    title: string;
    subtitle?: string | undefined;
    wide?: boolean;
    /** Takes nearly all of the window, for an editor with panes. */
    full?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, subtitle, wide = false, full = false, onclose, children }: Props = $props();

  let panel: HTMLDialogElement;

  /** `showModal` would restyle the whole page on opening and on closing, which costs half a frame. */
  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const first =
      dialog.querySelector<HTMLElement>('input:not([hidden]), select, [type=submit]') ?? dialog;
    first.focus();
    if (first instanceof HTMLInputElement) first.select();
    return () => {
      // After the rest of the page has caught up, since focusing lays it out.
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body)
          opener.focus();
      });
    };
  }

  /** Tab goes round the dialog, also from a focus that was lost with a control that has gone. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onclose();
    if (event.key !== 'Tab') return;
    const stops = tabStops(panel);
    const [entry, exit] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
    const { activeElement } = document;
    if (activeElement !== exit && activeElement !== panel && panel.contains(activeElement)) return;
    event.preventDefault();
    entry?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div class="backdrop" role="presentation" onmousedown={(event) => event.preventDefault()}></div>

<dialog
  bind:this={panel}
  open
  class={{ wide, full }}
  aria-modal="true"
  aria-label={title}
  tabindex="-1"
  {@attach show}
>
  <div class="heading">
    <h2><Sentence text={title} /></h2>
    {#if subtitle}<p class="muted small"><Sentence text={subtitle} /></p>{/if}
  </div>
  {@render children()}
  <span class="close">
    <Button look="quiet" label="Close" onclick={onclose}><Icon svg={crossIcon} size={18} /></Button>
  </span>
</dialog>

<style>
  dialog {
    position: fixed;
    z-index: 3;
    top: 0;
    display: flex;
    overflow: auto;
    outline: none;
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
  .full {
    width: min(1240px, 96vw);
    height: min(900px, 96vh);
    max-height: none;
    margin-top: 2vh;
  }
  .backdrop {
    position: fixed;
    z-index: 3;
    inset: 0;
    background: #08091099;
  }
  .heading {
    display: grid;
    gap: 3px;
    padding-right: 32px;
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
  }
  @media (height < 560px) {
    dialog {
      gap: 8px;
      max-height: 96vh;
      margin-top: 2vh;
      padding-block: 14px;
    }
    .close {
      top: 8px;
    }
  }
</style>
