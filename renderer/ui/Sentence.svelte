<!--
  English that may have names in it. Left alone, right-to-left words draw the numbers, punctuation
  and names that follow them to their other side.
-->
<script lang="ts" module>
  const LETTER = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]`;
  const COPY_NUMBER = String.raw`(?: \d+\b)?`;
  const RIGHT_TO_LEFT = new RegExp(`(${LETTER}+(?:[ \u200c-]+${LETTER}+)*${COPY_NUMBER})`);
  /** Embeddings, overrides and isolates: one left open in a name turns the rest of the line round. */
  const CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
</script>

<script lang="ts">
  interface Props {
    text: string;
  }
  const { text }: Props = $props();

  const parts = $derived(text.replace(CONTROLS, '').split(RIGHT_TO_LEFT));
</script>

{#if parts.length === 1}
  {parts[0]}
{:else}
  <span>
    {#each parts as part, index (index)}{#if index % 2}<bdi>{part}</bdi>{:else}{part}{/if}{/each}
  </span>
{/if}
