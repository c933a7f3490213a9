<script lang="ts">
  import type { LogView } from '../../../shared/features/log/view';
  import Sentence from '../../ui/Sentence.svelte';

  interface Props {
    lines: LogView[];
    /** What to say while there are none. */
    empty: string;
    /** New lines are read out. */
    isLive?: boolean;
  }
  const { lines, empty, isLive = false }: Props = $props();
</script>

<ol aria-live={isLive ? 'polite' : undefined}>
  {#each lines as { key, text, tone, details, byHand, player } (key)}
    <li class={tone}>
      <p>
        <Sentence {text} />{#if byHand}<span class="ruling small">GM</span>{/if}
        {#if player}<span class="ruling small">{player}’s phone</span>{/if}
      </p>
      {#each details as detail, index (index)}<p class="muted small">
          <Sentence text={detail} />
        </p>{/each}
    </li>
  {:else}
    <li class="muted">
      {empty}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 7px;
    margin: 8px 0;
  }
  .magic > :first-child {
    color: var(--magic);
  }
  .danger > :first-child {
    color: var(--danger);
  }
  .turn p,
  .round p {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .turn p::after,
  .round p::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  .turn {
    color: var(--muted);
    font-size: 0.87rem;
  }
  .round {
    font: 600 1.05rem var(--display);
  }
  .ruling {
    margin-left: 6px;
    padding: 0 5px;
    border-radius: 4px;
    background: var(--gold-soft);
    color: var(--gold);
    white-space: nowrap;
  }
</style>
