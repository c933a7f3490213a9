<script lang="ts">
  import { isMac } from './platform';

  interface Props {
    /** In Electron's accelerator notation. */
    keys: string;
  }
  const { keys }: Props = $props();

  const text = $derived(
    keys
      .replace('CmdOrCtrl', isMac ? '⌘' : 'Ctrl')
      .replace(/\bUp/, '↑')
      .replace('Down', '↓')
      .replaceAll('+', ' '),
  );
</script>

<kbd>{text}</kbd>

<style>
  kbd {
    flex: none;
    padding: 0 5px;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-bottom-width: 2px;
    border-radius: 5px;
    font: 600 0.75rem/1.45 var(--body);
    white-space: nowrap;
  }
</style>
