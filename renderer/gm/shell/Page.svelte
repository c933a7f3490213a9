<script lang="ts">
  import type { Snippet } from 'svelte';
  import QuestionPanel from '../question/QuestionPanel.svelte';
  import { session } from '../state/session.svelte';

  interface Props {
    title: string;
    lead: string;
    wide?: boolean;
    tools?: Snippet;
    children: Snippet;
  }
  const { title, lead, wide = false, tools, children }: Props = $props();
</script>

<main>
  <div class={['stack', { wide }]}>
    <header class="cluster">
      <div class="heading">
        <h2>{title}</h2>
        <p class="muted">{lead}</p>
      </div>
      {#if tools}<div class="cluster">{@render tools()}</div>{/if}
    </header>
    {#if session.view?.question}{#key session.view.question.id}<QuestionPanel
          open={session.view.question}
        />{/key}{/if}
    {@render children()}
  </div>
</main>

<style>
  main {
    padding: 24px;
    overflow-y: auto;
  }
  .stack {
    gap: 18px;
    max-width: 920px;
    margin-inline: auto;
  }
  .wide {
    max-width: 1340px;
  }
  header {
    row-gap: 10px;
  }
  .heading {
    flex: 1 1 300px;
  }
  h2 {
    font-size: 1.7rem;
  }
</style>
