<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  interface Props extends ComponentProps<typeof Button> {
    accept?: string;
    onfile: (file: File) => unknown;
  }
  const { accept, onfile, ...rest }: Props = $props();

  let input: HTMLInputElement;

  function onchange(): void {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again counts as a change.
    input.value = '';
    if (file) onfile(file);
  }
</script>

<Button {...rest} onclick={() => input.click()} />
<input bind:this={input} type="file" hidden {accept} {onchange} />
