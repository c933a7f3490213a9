<script lang="ts">
  import { LOG_PAGE, type LogView } from '../../../shared/features/log/view';
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { request } from '../state/session.svelte';
  import { underHeadings } from './headings';

  interface Props {
    /** Newest first. */
    latest: LogView[];
  }
  const { latest }: Props = $props();

  // Earlier pages are added on request, and dropped with the next change.
  let lines = $derived(latest);
  let hasEarlier = $derived(latest.length === LOG_PAGE);

  async function showEarlier(): Promise<void> {
    const result = await request('earlierLog', { before: lines.at(-1)?.key ?? 0 });
    if (!result.ok) return;
    lines = [...lines, ...result.value];
    hasEarlier = result.value.length === LOG_PAGE;
  }
</script>

<!-- What scrolls has to be reachable by keys. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Log" tabindex="0">
  <h2 class="eyebrow">Log</h2>
  <ol aria-live="polite">
    {#each underHeadings(lines) as { key, text, tone, details, byHand, player } (key)}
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
        Add a combatant, and all that happens is written here with its arithmetic.
      </li>
    {/each}
  </ol>
  {#if hasEarlier}<Button compact onclick={showEarlier}>Show earlier</Button>{/if}
</section>

<style>
  section {
    padding: 14px;
    overflow-y: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: strict;
  }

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
    font-size: 0.85rem;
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
