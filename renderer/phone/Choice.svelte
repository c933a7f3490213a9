<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Button from '../ui/Button.svelte';
  import Sentence from '../ui/Sentence.svelte';

  interface Props extends HTMLButtonAttributes {
    label: string;
    detail?: string | undefined;
    isFirst?: boolean;
  }
  const { label, detail, isFirst = false, ...rest }: Props = $props();

  const id = $props.id();
</script>

<div>
  <Button
    once
    look={isFirst ? 'primary' : 'plain'}
    aria-label={label}
    aria-describedby={id}
    {...rest}
  >
    <b><bdi>{label}</bdi></b>
    <span {id} class={['small', { muted: !isFirst }]}><Sentence text={detail ?? ''} /></span>
  </Button>
</div>

<style>
  div > :global(button.plain),
  div > :global(button.primary) {
    display: grid;
    justify-content: stretch;
    align-content: center;
    gap: 0;
    width: 100%;
    padding-block: 7px;
  }

  /* The reason that it is barred has to stay readable. */
  div > :global(button.plain:disabled) {
    border-style: dashed;
    background: none;
    color: var(--muted);
    opacity: 1;
  }

  span {
    font-weight: 400;
  }
</style>
