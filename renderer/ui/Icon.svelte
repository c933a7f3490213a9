<script lang="ts">
  interface Props {
    /** One of Lucide's files. Its own components take a quarter of the time that a fight takes to draw. */
    svg: string;
    size: number;
  }
  const { svg, size }: Props = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- It is a file of the build, never a user's text. -->
<span aria-hidden="true" style:--size="{size}px">{@html svg}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }

  span > :global(svg) {
    width: var(--size);
    height: var(--size);
  }
</style>
