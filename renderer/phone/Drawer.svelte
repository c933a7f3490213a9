<script lang="ts">
  import crossIcon from 'lucide-static/icons/x.svg?raw';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** These two stay in sight, under what scrolls. */
    upshot?: Snippet;
    footer?: Snippet;
  }
  const { title, onclose, children, upshot, footer }: Props = $props();

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    // The focus would otherwise go to the first field, and bring the keyboard up over it all.
    dialog.focus();
  }
</script>

<!-- A tap beside it closes it, as Escape does. -->
<dialog
  aria-label={title}
  tabindex="-1"
  {onclose}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose()}
  {@attach show}
>
  <h2><bdi>{title}</bdi></h2>
  <div class="body">{@render children()}</div>
  <div class="upshot">{@render upshot?.()}</div>
  <div class="foot">
    <Button label="Close" onclick={onclose}><Icon svg={crossIcon} size={20} /></Button>
    {@render footer?.()}
  </div>
</dialog>

<style>
  dialog {
    inset: auto 0 0;
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 560px;
    max-height: 88dvh;
    margin-inline: auto;
    padding: 0;
    border: 0;
    border-radius: 18px 18px 0 0;
    outline: 0;
    background: var(--panel);
    color: inherit;
    animation: rise 0.2s ease-out;
  }

  dialog::backdrop {
    background: #0009;
  }

  h2 {
    padding: 14px 14px 6px;
  }

  .body {
    display: grid;
    grid-auto-rows: max-content;
    gap: 6px;
    padding: 4px 14px 8px;
    overflow-y: auto;
  }

  .upshot:has(:global(p)) {
    flex: none;
    padding: 6px 14px;
    border-top: 1px solid var(--line);
  }

  .foot {
    display: flex;
    gap: 8px;
    padding: 8px 14px max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }

  .foot > :global(button) {
    min-width: 52px;
    height: 52px;
  }

  .foot > :global(button:last-child) {
    flex: 1;
    font-size: 1.1rem;
  }

  @keyframes rise {
    from {
      translate: 0 40px;
    }
  }
</style>
