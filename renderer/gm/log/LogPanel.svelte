<script lang="ts">
  import { LOG_PAGE, type LogView } from '../../../shared/features/log/view';
  import Button from '../../ui/Button.svelte';
  import { request } from '../state/session.svelte';
  import { underHeadings } from './headings';
  import LogLines from './LogLines.svelte';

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
  <LogLines
    lines={underHeadings(lines)}
    isLive
    empty="Add a combatant, and all that happens is written here with its arithmetic."
  />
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
</style>
